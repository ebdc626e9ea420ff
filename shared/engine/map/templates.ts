import {
  along,
  boxAround,
  circle,
  cornersOf,
  distance,
  endsOf,
  inPolygon,
  inSteps,
  type Point,
  projected,
  strip,
} from '../../geometry/shapes';
import type { Grid } from '../../model/campaign/map';
import type { Body } from './distance';
import { overhangOf, paceOf, pixelsIn } from './grid';
import { Obstacles } from './sight';

export const TEMPLATE_SHAPES = ['circle', 'square', 'cone', 'line'] as const;

export interface Template {
  readonly shape: (typeof TEMPLATE_SHAPES)[number];
  /** A circle's radius, a square's side, or the length of a cone or line. */
  readonly feet: number;
  /** At the far end of a cone, which is otherwise as wide as it is long; or of a line, otherwise 5. */
  readonly widthFeet?: number;
  /** A line that meets a wall glances off it for the rest of its length, or comes straight `back`. */
  readonly rebounds?: boolean | 'back' | undefined;
}

/** A circle or square lies around `origin`. A cone or line starts there, and points at `aim`. */
export interface Lie {
  readonly origin: Point;
  readonly aim: Point;
}

/** One piece of a template, which spreads from its origin. A line has one more for each rebound. */
interface Part {
  readonly origin: Point;
  readonly outline: Point[];
}

const LINE_FEET = 5;
/** In pixels: enough that a token exactly on the edge is inside. */
const EDGE = 0.5;
const MOST_REBOUNDS = 12;
const RAYS = 240;
const OPEN_GROUND = new Obstacles([]);

export function isAimed({ shape }: Template): boolean {
  return shape === 'cone' || shape === 'line';
}

function endOf({ origin, aim }: Lie, length: number): Point {
  const towards = distance(origin, aim) > 0 ? aim : { x: origin.x + 1, y: origin.y };
  return along(origin, towards, length / distance(origin, towards));
}

/** The whole of a template, with no wall in its way. */
export function outlineOf(grid: Grid, { shape, feet, widthFeet }: Template, origin: Point, aim: Point): Point[] {
  const length = pixelsIn(grid, feet) + EDGE;
  if (shape === 'circle') return circle(origin, length * 1.003);
  if (shape === 'square') return cornersOf(boxAround([origin], length / 2));
  const width = pixelsIn(grid, widthFeet ?? (shape === 'cone' ? feet : LINE_FEET)) + EDGE;
  const corners = strip(origin, endOf({ origin, aim }, length), width);
  return shape === 'cone' ? [origin, ...corners.slice(1, 3)] : corners;
}

function partsOf(grid: Grid, template: Template, lie: Lie, obstacles: Obstacles): Part[] {
  const { shape, feet, widthFeet = LINE_FEET, rebounds } = template;
  if (shape !== 'line') return [{ origin: lie.origin, outline: outlineOf(grid, template, lie.origin, lie.aim) }];
  const parts: Part[] = [];
  for (let from = lie.origin, to = endOf(lie, pixelsIn(grid, feet) + EDGE); parts.length <= MOST_REBOUNDS;) {
    const hit = obstacles.firstHit(from, to);
    const stop = hit ? along(from, to, Math.max(0, hit.share - EDGE / distance(from, to))) : to;
    parts.push({ origin: from, outline: strip(from, stop, pixelsIn(grid, widthFeet) + EDGE) });
    if (!hit || !rebounds) break;
    const wall = endsOf(hit.wall);
    const mirror = rebounds === 'back' ? along(from, to, hit.share) : along(...wall, projected(to, ...wall).share);
    [from, to] = [stop, along(to, mirror, 2)];
  }
  return parts;
}

/** What a template covers once walls have stopped it. */
export function outlinesOf(grid: Grid, template: Template, lie: Lie, obstacles: Obstacles): Point[][] {
  return partsOf(grid, template, lie, obstacles).map(({ origin, outline }) => {
    const { width, height } = boxAround(outline);
    return inSteps([...outline, ...outline.slice(0, 1)], (2 * (width + height)) / RAYS || 1).map((point) =>
      along(origin, point, obstacles.firstHit(origin, point)?.share ?? 1),
    );
  });
}

/**
 * The tokens with their centre, or any square that they fill, inside the area and not behind a wall. A cone or line
 * spares its source on the way out. One that a rebound crosses again is listed again.
 */
export function caughtIn<Placed extends Body>(
  grid: Grid,
  template: Template,
  lie: Lie,
  tokens: readonly Placed[],
  obstacles = OPEN_GROUND,
): Placed[] {
  return partsOf(grid, template, lie, obstacles).flatMap(({ origin, outline }, rebounds) =>
    tokens.filter(({ at, squares }) => {
      const overhang = overhangOf(grid, squares);
      const isSource = Math.max(Math.abs(at.x - origin.x), Math.abs(at.y - origin.y)) < overhang + paceOf(grid) / 4;
      if (isAimed(template) && rebounds === 0 && isSource) return false;
      const body = overhang > 0 ? cornersOf(boxAround([at], overhang)) : [];
      return [at, ...body].some((point) => inPolygon(outline, point) && obstacles.isClear(origin, point));
    }),
  );
}
