import { grouped } from '@shared/base/words';
import type { FogArea } from '@shared/commands/map-fog';
import { abreastIn, feetIn, gridThrough, snapToCorner, snapToGrid, snapToken } from '@shared/engine/map/grid';
import { obstaclesOn } from '@shared/engine/map/plan';
import { caughtIn, isAimed, type Lie, outlinesOf } from '@shared/engine/map/templates';
import { tokensOn } from '@shared/engine/map/tokens';
import { along, boxAround, circle, cornersOf, distance, type Point } from '@shared/geometry/shapes';
import { rulesOf } from '@shared/rules/registry';
import { send } from '../../state/requests';
import { useView } from '../../state/view';
import { drawStroke } from './drawing';
import { type Stroke, type StrokeResult, takeTool, type ToolContext, useToolbox } from './tool';

export const SQUARES_TO_ALIGN = 3;
const BRUSH_SQUARES = 0.75;

/** In feet, and in the game's own terms where those differ. */
export function describeLength({ campaign, map }: ToolContext, pixels: number): string {
  const feet = Math.round(feetIn(map.grid, pixels));
  const words = rulesOf(campaign).movement.describeDistance(feet);
  return /\d/.test(words) ? words : `${words} (${grouped(feet)} ft)`;
}

function revealStroke({ map, toolbox }: ToolContext, { from, to, path, dragged }: Stroke): StrokeResult {
  const reveal = (area: FogArea) => (): void => send({ type: 'map/reveal', id: map.id, area, hide: toolbox.hiding });
  if (toolbox.fogShape === 'Brush') {
    const radius = map.grid.size * BRUSH_SQUARES;
    return { line: [from, ...path], lineWidth: 2 * radius, finish: reveal({ kind: 'brush', path: [...path], radius }) };
  }
  if (!dragged) return { finish: reveal({ kind: 'room', at: from }) };
  const ends = [from, to].map((end) =>
    toolbox.snap && map.grid.kind === 'square' ? snapToCorner(map.grid, end, 2) : end,
  );
  const corners = toolbox.fogShape === 'Lasso' ? [from, ...path] : cornersOf(boxAround(ends));
  return { shapes: [corners], finish: reveal({ kind: 'shape', corners }) };
}

export function lieOf({ campaign, map, toolbox: { template, snap } }: ToolContext, stroke: Stroke): Lie {
  const { grid } = map;
  const pressed = isAimed(template) ? stroke.from : stroke.to;
  const snapped =
    grid.kind === 'square' && !isAimed(template)
      ? snapToCorner(grid, pressed, 2)
      : snapToken(grid, pressed, 1 / abreastIn(grid));
  const obstacles = obstaclesOn(campaign, map);
  if (!snap) return { origin: pressed, aim: stroke.to };
  // Snapping must not carry it onto a wall, or through one.
  const hit = obstacles.firstHit(pressed, snapped);
  return { origin: hit ? along(pressed, snapped, hit.share * 0.9) : snapped, aim: stroke.to };
}

function templateStroke(toolContext: ToolContext, stroke: Stroke): StrokeResult {
  const { campaign, map, toolbox } = toolContext;
  const [lie, obstacles] = [lieOf(toolContext, stroke), obstaclesOn(campaign, map)];
  const tokens = tokensOn(rulesOf(campaign), campaign, map);
  const living = tokens.filter(({ creature, side }) => creature.hp > 0 || side === 'party');
  const crossed = caughtIn(map.grid, toolbox.template, lie, living, obstacles).map(({ id }) => id);
  const selected = [...new Set(crossed)];
  const twice = selected.filter((id) => crossed.indexOf(id) !== crossed.lastIndexOf(id));
  return {
    shapes: outlinesOf(map.grid, toolbox.template, lie, obstacles),
    words: `${selected.length} inside${twice.length > 0 ? `, ${twice.length} also hit by the rebound` : ''}`,
    finish: () => {
      useToolbox.setState({ laid: stroke, crossedTwice: twice });
      useView.setState({ selected });
    },
  };
}

export function resultOfStroke(toolContext: ToolContext, stroke: Stroke): StrokeResult {
  const { map, toolbox } = toolContext;
  const { from, to, dragged } = stroke;
  switch (toolbox.tool) {
    case 'Move': {
      const corners = cornersOf(boxAround([from, to]));
      const inside = ({ x, y }: Point): boolean => (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;
      const selected = tokensOn(rulesOf(toolContext.campaign), toolContext.campaign, map).flatMap(({ id, at }) =>
        inside(at) ? id : [],
      );
      return { shapes: [corners], finish: () => useView.setState({ selected }) };
    }
    case 'Reveal':
      return revealStroke(toolContext, stroke);
    case 'Measure': {
      const [start, end] = toolbox.snap ? [snapToGrid(map.grid, from), snapToGrid(map.grid, to)] : [from, to];
      const finish = (): void => useToolbox.setState({ laid: dragged ? stroke : null });
      return { line: [start, end], words: describeLength(toolContext, distance(start, end)), finish };
    }
    case 'Template':
      return templateStroke(toolContext, stroke);
    case 'Draw':
      return drawStroke(toolContext, stroke);
    case 'Align': {
      const grid = gridThrough(map.grid.kind, from, to, SQUARES_TO_ALIGN);
      const look = map.grid.kind.startsWith('hex')
        ? { line: [from, to] }
        : { shapes: [cornersOf(boxAround([from, to]))] };
      return dragged ? { ...look, finish: () => send({ type: 'map/edit', id: map.id, grid }) } : {};
    }
    case 'Place party':
      return {
        shapes: [circle(to, map.grid.size)],
        finish: () => {
          send({ type: 'map/place-party', id: map.id, at: to });
          takeTool('Move');
        },
      };
  }
}
