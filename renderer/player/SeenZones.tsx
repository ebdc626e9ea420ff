import '../canvas/zones.css';
import type { ReactElement } from 'react';
import { eachRun, type Region } from '@shared/geometry/region';
import type { SeenZone } from '@shared/player-view/zones';
import { toScreen, type Viewport } from '../canvas/camera';
import { classes } from '../ui/classes';

/** In cells. */
function pathOf({ top, rows }: Region): string {
  const strips: string[] = [];
  rows.forEach((runs, row) => eachRun(runs, (from, to) => strips.push(`M${from} ${top + row}H${to}v1H${from}z`)));
  return strips.join('');
}

interface Props {
  readonly zones: readonly SeenZone[];
  readonly cell: number;
  readonly viewport: Viewport;
}

export function SeenZones({ zones, cell, viewport }: Props): ReactElement | null {
  if (zones.length === 0) return null;
  const { x, y } = toScreen(viewport, { x: 0, y: 0 });
  const scale = cell * viewport.scale;
  return (
    // The blur hides the steps between cells.
    <svg className="map-layer map-zones" style={{ filter: `blur(${scale / 2}px)` }}>
      {zones.map(({ region, isWall, harm }, index) => (
        <path
          key={index}
          className={classes(isWall && 'wall', harm)}
          d={pathOf(region)}
          transform={`translate(${x} ${y}) scale(${scale})`}
        />
      ))}
    </svg>
  );
}
