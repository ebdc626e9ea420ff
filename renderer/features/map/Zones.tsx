import '../../canvas/zones.css';
import type { ReactElement } from 'react';
import { tableMap } from '@shared/engine/map/tokens';
import { zonesOn } from '@shared/engine/map/zones';
import { boxAround, middleOf } from '@shared/geometry/shapes';
import { toScreen, type Viewport } from '../../canvas/camera';
import { classes } from '../../ui/classes';
import type { ToolContext } from './tool';

/** The walls and clouds that spells have left on the map. */
export function Zones({
  toolContext,
  viewport,
}: {
  toolContext: ToolContext;
  viewport: Viewport;
}): ReactElement | null {
  const { campaign, map } = toolContext;
  const zones = tableMap(campaign)?.id === map.id ? zonesOn(campaign, map) : [];
  if (zones.length === 0) return null;
  return (
    <svg className="map-layer map-zones">
      {zones.map(({ id, name, outline, wall, harm }) => (
        <g key={id} className={classes(wall && 'wall', harm)}>
          <polygon points={outline.map((point) => Object.values(toScreen(viewport, point)).join(',')).join(' ')} />
          <text {...toScreen(viewport, middleOf(boxAround(outline)))}>{name}</text>
        </g>
      ))}
    </svg>
  );
}
