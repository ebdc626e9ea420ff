import { z } from 'zod';
import { InputError } from '../../base/errors';
import { grouped } from '../../base/words';
import { roundToHundredths } from '../../engine/map/floors';
import { plainGrid } from '../../engine/map/grid';
import {
  along,
  clipped,
  distance,
  inBox,
  type Point,
  type Size,
  type Wall,
  wallBetween,
  wholeOf,
} from '../../geometry/shapes';
import { MOST_WALLS, type NewFeature } from '../../model/campaign/map';
import { figure, filePoint, list, type MapProblem, type MapReading, readable, required, squareFor } from './draft';

const count = figure.pipe(z.number().positive());
/** Some exporters write a point as a pair. */
const point = z.union([filePoint, z.tuple([figure, figure]).transform(([x, y]) => ({ x, y }))]);
const fileSchema = z.object({
  resolution: z.object({ map_origin: point.nullish(), map_size: z.object({ x: count, y: count }) }),
  line_of_sight: list,
  objects_line_of_sight: list,
  portals: list,
  lights: list,
});
const portalSchema = z.object({ bounds: z.tuple([point, point]), closed: z.boolean().nullish() });
const lightSchema = z.object({ position: point, range: figure.pipe(z.number().min(0)) });

/**
 * The file measures in squares from the corner of the whole drawing, of which the picture may be a part. The picture's
 * own size sets the scale, since `pixels_per_grid` is wrong once someone has shrunk it.
 */
export function readUniversalVtt(json: unknown, name: string, picture: Size | null): MapReading {
  const file = required(fileSchema, json);
  const { x: columns, y: rows } = file.resolution.map_size;
  const origin = file.resolution.map_origin ?? { x: 0, y: 0 };
  const square = picture ? picture.width / columns : squareFor(columns, rows);
  const { width, height } = picture ?? { width: Math.ceil(columns * square), height: Math.ceil(rows * square) };
  const whole = wholeOf({ width, height });
  const placed = ({ x, y }: Point): Point => ({
    x: roundToHundredths((x - origin.x) * square),
    y: roundToHundredths(((y - origin.y) * height) / rows),
  });
  const problems: MapProblem[] = [];
  if (Math.abs(height / square - rows) > 0.5)
    problems.push({
      where: 'image',
      message: 'The picture is not the shape of its grid; the walls follow the picture',
    });

  const walls: Wall[] = [];
  for (const key of ['line_of_sight', 'objects_line_of_sight'] as const) {
    for (const line of readable(z.array(point), file[key], key, problems)) {
      line.map(placed).forEach((to, index, corners) => {
        const from = corners[index - 1] ?? to;
        const wall = distance(from, to) > 0 && clipped(wallBetween(from, to), whole);
        if (wall) walls.push(wall);
      });
    }
  }
  if (walls.length > MOST_WALLS) throw new InputError(`it has ${grouped(walls.length)} walls, and 50,000 is the most`);

  const doors = readable(portalSchema, file.portals, 'portals', problems).flatMap(
    ({ bounds, closed }): NewFeature[] => {
      const [from, to] = [placed(bounds[0]), placed(bounds[1])];
      // Dungeondraft writes `closed: false` for a portal that lets light through, and has no other mark for a window.
      const style = closed === false ? 'window' : 'door';
      return inBox(whole, along(from, to, 0.5), 1) ? [{ kind: 'door', from, to, style }] : [];
    },
  );
  const lights = readable(lightSchema, file.lights, 'lights', problems).flatMap(({ position, range }): NewFeature[] => {
    const at = placed(position);
    return inBox(whole, at, 1)
      ? [{ kind: 'light', at, radius: roundToHundredths(Math.min(range * square, width + height)) }]
      : [];
  });
  const features = [...doors, ...lights];
  return {
    format: 'Universal VTT',
    draft: { name, width, height, grid: plainGrid(square), plan: { walls }, features, rooms: [] },
    problems,
  };
}
