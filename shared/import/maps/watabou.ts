import { z } from 'zod';
import { InputError } from '../../base/errors';
import { inReadingOrder } from '../../base/words';
import { withFloorAdded, rotunda } from '../../engine/map/floors';
import { plainGrid } from '../../engine/map/grid';
import { type Box, boxAround, cornersOf, inBox, middleOf, type Point } from '../../geometry/shapes';
import type { Door, NewFeature } from '../../model/campaign/map';
import {
  doorAcross,
  figure,
  filePoint,
  list,
  type MapProblem,
  type MapReading,
  nameFrom,
  readable,
  required,
  squareFor,
} from './draft';

const MOST_RECTS = 5000;
const OPENING = 0;
const text = z.string().nullish();
const extent = figure.pipe(z.number().positive());
const fileSchema = z.object({
  title: text,
  story: text,
  rects: list,
  doors: list,
  notes: list,
  columns: list,
  water: list,
});
const rectSchema = filePoint.extend({ w: extent, h: extent, rotunda: z.boolean().nullish() });
const doorSchema = filePoint.extend({ dir: filePoint, type: figure.default(1) });
const noteSchema = z.object({ text: z.string(), ref: z.union([z.string(), z.number()]).nullish(), pos: filePoint });

/** By the generator's number for each. Any other is a plain door. */
const DOORWAYS: Readonly<Record<number, Partial<Door> | 'up' | 'down'>> = {
  [OPENING]: { style: 'arch' },
  2: { style: 'arch' },
  3: 'up',
  4: { style: 'portcullis' },
  5: { locked: true },
  6: { hidden: true },
  7: { locked: true, note: 'Barred.' },
  8: 'down',
  9: { style: 'arch', note: 'Steps.' },
};

/** Watabou's One Page Dungeon: rectangles of floor in squares, of which each doorway is one. */
export function readWatabou(json: unknown, fileName: string): MapReading {
  const file = required(fileSchema, json);
  const problems: MapProblem[] = [];
  const rects = readable(rectSchema, file.rects, 'rects', problems);
  if (rects.length === 0) throw new InputError('it has no rooms');
  if (rects.length > MOST_RECTS) throw new InputError('it has over 5,000 rooms and passages');
  const bounds = boxAround(
    rects.flatMap(({ x, y, w, h }) => cornersOf({ x, y, width: w, height: h })),
    1,
  );
  const size = squareFor(bounds.width, bounds.height);
  const placed = ({ x, y }: Point): Point => ({ x: (x - bounds.x) * size, y: (y - bounds.y) * size });
  const boxAt = (corner: Point, w = 1, h = 1): Box => ({ ...placed(corner), width: w * size, height: h * size });

  const floors = rects.map((rect) => {
    const box = boxAt(rect, rect.w, rect.h);
    return rect.rotunda ? rotunda(box, size) : cornersOf(box);
  });
  const chambers = rects.filter(({ w, h }) => w > 1 && h > 1).map((rect) => boxAt(rect, rect.w, rect.h));
  // The generator also lists a bare opening at every bend and fork of a corridor, where there is nothing to draw.
  const doorways = readable(doorSchema, file.doors, 'doors', problems).filter(
    (door) => door.type !== OPENING || chambers.some((box) => inBox(box, middleOf(boxAt(door)), size)),
  );
  const features = doorways.map(({ dir, type, ...square }): NewFeature => {
    const at = middleOf(boxAt(square));
    const doorway = DOORWAYS[type] ?? {};
    if (typeof doorway === 'object') return { ...doorAcross(at, dir.x !== 0, size), ...doorway };
    // The way in points into the dungeon, so its stairs lead the other way.
    const turns = Math.round(Math.atan2(dir.y, dir.x) / (Math.PI / 2)) + (doorway === 'up' ? 6 : 4);
    return { kind: 'stairs', at, way: doorway, turns: turns % 4 };
  });
  const name = file.title?.trim().slice(0, 200) || fileName;
  if (file.story?.trim())
    features.push({
      kind: 'label',
      at: { x: (bounds.width * size) / 2, y: size / 2 },
      text: name,
      note: file.story,
      hidden: true,
    });

  const rooms = readable(noteSchema, file.notes, 'notes', problems)
    .map(({ text, ref, pos }, index) => {
      const number =
        String(ref ?? '')
          .trim()
          .slice(0, 8) || String(index + 1);
      return { number, name: nameFrom(text, `Room ${number}`), secrets: text, at: placed(pos) };
    })
    .sort((a, b) => inReadingOrder(a.number, b.number));
  const water = readable(filePoint, file.water, 'water', problems).map((square) => cornersOf(boxAt(square)));
  const pillars = readable(filePoint, file.columns, 'columns', problems).map(placed);
  return {
    format: 'Watabou One Page Dungeon',
    draft: {
      name,
      width: Math.ceil(bounds.width * size),
      height: Math.ceil(bounds.height * size),
      grid: plainGrid(size),
      plan: { floors: withFloorAdded([], floors), water: withFloorAdded([], water), pillars },
      features,
      rooms,
    },
    problems,
  };
}
