import { along, boxAround, circle, cornersOf, distance, inPolygon, type Point, strip } from '../../geometry/shapes';
import type { Grid } from '../../model/campaign/map';
import { pixelsIn } from './grid';

export const TEMPLATE_SHAPES = ['circle', 'square', 'cone', 'line'] as const;

export interface Template {
  readonly shape: (typeof TEMPLATE_SHAPES)[number];
  /** A circle's radius, a square's side, or the length of a cone or line. */
  readonly feet: number;
  /** At the far end of a cone, which is otherwise as wide as it is long; or of a line, otherwise 5. */
  readonly widthFeet?: number;
}

const LINE_FEET = 5;
/** In pixels: enough that a token exactly on the edge is inside. */
const EDGE = 0.5;

export function isAimed({ shape }: Template): boolean {
  return shape === 'cone' || shape === 'line';
}

/** A circle or square lies around `origin`. A cone or line starts there, and points at `aim`. */
export function outlineOf(grid: Grid, { shape, feet, widthFeet }: Template, origin: Point, aim: Point): Point[] {
  const length = pixelsIn(grid, feet) + EDGE;
  if (shape === 'circle') return circle(origin, length * 1.003);
  if (shape === 'square') return cornersOf(boxAround([origin], length / 2));
  const towards = distance(origin, aim) > 0 ? aim : { x: origin.x + 1, y: origin.y };
  const end = along(origin, towards, length / distance(origin, towards));
  const corners = strip(origin, end, pixelsIn(grid, widthFeet ?? (shape === 'cone' ? feet : LINE_FEET)) + EDGE);
  return shape === 'cone' ? [origin, ...corners.slice(1, 3)] : corners;
}

/** The tokens with their centre, or any square that they fill, inside the area. A cone or line spares its source. */
export function caughtIn<Placed extends { at: Point; squares: number }>(
  grid: Grid,
  template: Template,
  { origin, aim }: { origin: Point; aim: Point },
  tokens: readonly Placed[],
): Placed[] {
  const outline = outlineOf(grid, template, origin, aim);
  return tokens.filter(({ at, squares }) => {
    if (isAimed(template) && distance(at, origin) < grid.size / 4) return false;
    const body = squares > 1 ? cornersOf(boxAround([at], ((squares - 1) * grid.size) / 2)) : [];
    return [at, ...body].some((point) => inPolygon(outline, point));
  });
}
