import { useMemo } from 'react';
import { fogOf, partySight, regionIn } from '@shared/engine/map/fog';
import { besideWalls } from '@shared/engine/map/plan';
import type { Token } from '@shared/engine/map/tokens';
import { rulesOf } from '@shared/rules/registry';
import { type VisibleArea, COARSENESS } from '../../canvas/FogLayer';
import { seenThrough, type Viewport } from '../../canvas/camera';
import type { DragPositions } from './draggables';
import type { ToolContext } from './tool';

/** The referee sees through the fog, which only shades what the players lack. */
export const SHADE = { unknown: 0.55, remembered: 0.28 };

/** What the players know. During a drag it is what they would know, worked out only as far as the screen shows it. */
export function useVisibleAreas(
  { campaign, map }: ToolContext,
  tokens: readonly Token[],
  places: DragPositions,
  viewport: Viewport,
): VisibleArea[] {
  const dragViewport = Object.keys(places).length > 0 ? viewport : null;
  const { cell, explored, revealed } = fogOf(campaign, map);
  const sightCell = dragViewport ? Math.max(cell, COARSENESS / dragViewport.scale) : cell;
  const sight = useMemo(() => {
    const moved = tokens.map((token) => {
      const to = places[token.id];
      return to ? { ...token, at: besideWalls(campaign, map, token.at, to) } : token;
    });
    return partySight(
      rulesOf(campaign),
      campaign,
      map,
      moved,
      dragViewport ? { box: seenThrough(dragViewport), cell: sightCell } : undefined,
    );
  }, [campaign, map, tokens, places, dragViewport, sightCell]);
  return useMemo(
    () => [
      { region: regionIn(explored), cell, darkness: SHADE.remembered },
      { region: regionIn(revealed), cell, darkness: 0 },
      { region: sight, cell: sightCell, darkness: 0 },
    ],
    [explored, revealed, cell, sight, sightCell],
  );
}
