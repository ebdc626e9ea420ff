import { perRecord } from '@shared/base/memo';
import { gridLines } from '@shared/engine/map/grid';
import { placeOf } from '@shared/engine/map/plan';
import { type Box, boxAround, circle, cornersOf, inBox, type Wall } from '@shared/geometry/shapes';
import type { Feature, Grid, Plan } from '@shared/model/campaign/map';
import { type Ground, reachOf } from '@shared/player-view/tiles';
import { paintFeature } from './features';
import { fillShape, INKS, type Pen, strokeWalls, WALL_WIDTH } from './pen';

const SMALLEST_DRAWN_SQUARE = 6;
const SMALLEST_DRAWN_HEX = 14;

interface Painting extends Ground {
  readonly image: CanvasImageSource | null;
  readonly features: readonly Feature[];
  /** Whether this is the referee's copy. */
  readonly secrets: boolean;
  /** The colour of whatever is not floor. */
  readonly rock?: string;
}

const pathOf = perRecord((polygons: Plan['floors']) => {
  const path = new Path2D();
  for (const ring of polygons.flat()) {
    ring.forEach(([x, y], index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
    path.closePath();
  }
  return path;
});

export function wallsAcross(walls: readonly Wall[], box: Box, margin: number): Wall[] {
  const { x, y, width, height } = boxAround(cornersOf(box), margin);
  return walls.filter(
    ([x1, y1, x2, y2]) =>
      Math.max(x1, x2) >= x && Math.min(x1, x2) <= x + width && Math.max(y1, y2) >= y && Math.min(y1, y2) <= y + height,
  );
}

function paintPlan(pen: Pen, { map, plan }: Painting, box: Box, rock: string): void {
  const square = map.grid.size;
  const floor = pathOf(plan.floors);
  if (!map.picture) {
    pen.fillStyle = rock;
    pen.fillRect(0, 0, map.width, map.height);
  }
  pen.fillStyle = INKS.floor;
  pen.fill(floor, 'evenodd');
  if (plan.water.length > 0) {
    pen.save();
    pen.clip(floor, 'evenodd');
    pen.fillStyle = INKS.water;
    pen.fill(pathOf(plan.water), 'evenodd');
    pen.restore();
  }
  Object.assign(pen, { strokeStyle: INKS.ink, lineWidth: square * WALL_WIDTH, lineJoin: 'miter', miterLimit: 2 });
  pen.stroke(floor);
  if (!map.picture) strokeWalls(pen, wallsAcross(plan.walls, box, square), INKS.ink, square * WALL_WIDTH);
  for (const at of plan.pillars) if (inBox(box, at, square)) fillShape(pen, circle(at, square / 7), INKS.ink);
}

/** The part of a map that lies in `box`, with a pen that already works in the map's pixels. */
export function paintGround(pen: Pen, painting: Painting, box: Box): void {
  const { map, image, features, secrets, rock = INKS.rock } = painting;
  const options = { square: map.grid.size, secrets, rock, onPicture: map.picture !== null };
  if (image) pen.drawImage(image, 0, 0, map.width, map.height);
  paintPlan(pen, painting, box, rock);
  for (const feature of features)
    if (feature.kind === 'label' || inBox(box, placeOf(feature), reachOf(feature, options.square)))
      paintFeature(pen, feature, options);
}

/** `scale` is screen pixels to one of the map's, so that the lines stay thin. */
export function paintGrid(pen: Pen, grid: Grid, box: Box, scale: number, colour = '#10202e48'): void {
  if (grid.size * scale < (grid.kind === 'square' ? SMALLEST_DRAWN_SQUARE : SMALLEST_DRAWN_HEX)) return;
  if (box.width <= 0 || box.height <= 0) return;
  pen.save();
  pen.beginPath();
  pen.rect(box.x, box.y, box.width, box.height);
  pen.clip();
  strokeWalls(pen, gridLines(grid, box), colour, 1 / scale);
  pen.restore();
}
