import { z } from 'zod';
import { InputError } from '../../base/errors';
import { capitalised } from '../../base/words';
import { withFloorAdded } from '../../engine/map/floors';
import { plainGrid } from '../../engine/map/grid';
import { passageTo, shapedFloor } from '../../engine/map/shaped-room';
import { type Box, boxAround, cornersOf, inBox, middleOf, type Point } from '../../geometry/shapes';
import type { NewFeature } from '../../model/campaign/map';
import {
  doorAcross,
  figure,
  list,
  type MapProblem,
  type MapReading,
  nameFrom,
  readable,
  required,
  squareFor,
} from './draft';

/** What each bit of a cell means, unless the file says otherwise. */
const BITS = {
  room: 2,
  corridor: 4,
  arch: 1 << 16,
  door: 1 << 17,
  locked: 1 << 18,
  trapped: 1 << 19,
  secret: 1 << 20,
  portcullis: 1 << 21,
  stair_down: 1 << 22,
  stair_up: 1 << 23,
};
const DOORWAYS = ['arch', 'door', 'locked', 'trapped', 'secret', 'portcullis'] as const;
const MOST_RUNS = 12_500;
const COMPASS = ['east', 'south', 'west', 'north'];

const text = z.string().nullish().catch(null);
const length = figure.nullish().catch(null);
const square = z.object({ row: figure, col: figure });
const table = z.record(z.string(), z.unknown()).nullish().catch(null);
const fileSchema = z.object({
  cells: z.array(z.array(figure.nullable())).min(1),
  cell_bit: z.record(z.string(), figure).nullish().catch(null),
  settings: z.object({ name: text, n_rows: length, n_cols: length }).nullish().catch(null),
  rooms: list,
  stairs: list,
  corridor_features: table,
  details: table,
  wandering_monsters: table,
});
const doorSchema = square.extend({ desc: text, trap: text, secret: text });
const roomSchema = z.object({
  id: figure,
  shape: text,
  polygon: figure.pipe(z.int().min(3).max(64)).nullish().catch(null),
  north: figure,
  south: figure,
  west: figure,
  east: figure,
  contents: z.object({ summary: text, detail: table }).nullish().catch(null),
  doors: z.record(z.string(), z.array(doorSchema)).nullish().catch(null),
});
const stairsSchema = square.extend({ dir: text, key: text });
const markSchema = z.object({ detail: text, summary: text, marks: z.array(square) });

function inWords(value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') return value === '--' ? '' : value.trim();
  return Object.values(value ?? {})
    .map(inWords)
    .filter(Boolean)
    .join('\n');
}

function paragraphs(parts: Record<string, unknown> | null | undefined): string[] {
  return Object.entries(parts ?? {}).flatMap(([key, value]) =>
    inWords(value) ? `${capitalised(key.replaceAll('_', ' '))}: ${inWords(value)}` : [],
  );
}

function describeDoor({ desc, trap, secret }: z.infer<typeof doorSchema>): string {
  return [desc, secret, trap].filter(Boolean).join('. ');
}

/** donjon's random dungeon: a table of cells, with the rooms' contents listed beside it. */
export function readDonjon(json: unknown, fileName: string): MapReading {
  const file = required(fileSchema, json);
  const { cells, settings } = file;
  const problems: MapProblem[] = [];
  const bits = { ...BITS, ...file.cell_bit };
  const has = (row: number, col: number, ...kinds: (keyof typeof BITS)[]): boolean =>
    kinds.some((kind) => ((cells[row]?.[col] ?? 0) & bits[kind]) !== 0);
  const isFloor = (row: number, col: number): boolean => has(row, col, 'room', 'corridor', ...DOORWAYS);
  const [rows, columns] = [cells.length, cells.reduce((most, { length }) => Math.max(most, length), 1)];
  const size = squareFor(columns, rows);
  // The cells have a margin that the rooms' own rows and columns leave out.
  const margin = (all: number, inner: number | null | undefined): number =>
    Math.max(0, Math.floor((all - (inner ?? all)) / 2));
  const [top, left] = [margin(rows, settings?.n_rows), margin(columns, settings?.n_cols)];
  const placed = ({ row, col }: z.infer<typeof square>): Point => ({
    x: (col + left + 0.5) * size,
    y: (row + top + 0.5) * size,
  });

  const keyed = readable(roomSchema, file.rooms, 'rooms', problems).map((room) => ({
    ...room,
    box: boxAround(
      [placed({ row: room.north, col: room.west }), placed({ row: room.south, col: room.east })],
      size / 2,
    ),
    exits: Object.entries(room.doors ?? {}).flatMap(([side, doors]) =>
      doors.map((door) => ({
        ...door,
        side,
        at: placed(door),
        hidden: has(door.row + top, door.col + left, 'secret'),
      })),
    ),
  }));
  const shaped = keyed.filter(({ shape, polygon }) => shape === 'circle' || polygon);
  const exits = new Map(keyed.flatMap((room) => room.exits.map((exit) => [`${exit.at.x},${exit.at.y}`, exit])));
  const ways = new Map(
    readable(stairsSchema, file.stairs, 'stairs', problems).map((stairs) => [
      `${placed(stairs).x},${placed(stairs).y}`,
      stairs.dir,
    ]),
  );

  const runs: Box[] = [];
  const features: NewFeature[] = [];
  for (let row = 0; row < rows; row++) {
    let first = 0;
    for (let col = 0; col <= columns; col++) {
      const at = placed({ row: row - top, col: col - left });
      const plain = isFloor(row, col) && !shaped.some(({ box }) => inBox(box, at));
      if (!plain && col > first)
        runs.push({ x: first * size, y: row * size, width: (col - first) * size, height: size });
      if (!plain) first = col + 1;
      if (has(row, col, 'stair_up', 'stair_down')) {
        const turns = Math.max(0, COMPASS.indexOf(ways.get(`${at.x},${at.y}`) ?? ''));
        features.push({ kind: 'stairs', at, way: has(row, col, 'stair_up') ? 'up' : 'down', turns });
      }
      if (!has(row, col, ...DOORWAYS)) continue;
      const exit = exits.get(`${at.x},${at.y}`);
      const east = exit ? /east|west/.test(exit.side) : !isFloor(row - 1, col) && !isFloor(row + 1, col);
      const hidden = has(row, col, 'secret');
      const passage = hidden ? shaped.flatMap((room) => passageTo(at, room, size)) : [];
      features.push({
        ...doorAcross(at, east, size),
        ...(passage.length > 0 && { passage }),
        style: has(row, col, 'arch') ? 'arch' : has(row, col, 'portcullis') ? 'portcullis' : 'door',
        hidden,
        locked: has(row, col, 'locked') || /\blocked/i.test(exit?.desc ?? ''),
        note: exit ? describeDoor(exit) : '',
      });
    }
  }
  if (runs.length + shaped.length === 0) throw new InputError('it has no rooms or corridors');
  if (runs.length > MOST_RUNS) throw new InputError('it has over 50,000 walls');

  for (const { detail, summary, marks } of readable(
    markSchema,
    Object.values(file.corridor_features ?? {}),
    'corridor_features',
    problems,
  )) {
    const note = detail ?? summary ?? '';
    const mark = /trap/i.test(note) ? { kind: 'trap' as const } : { kind: 'label' as const, text: '?' };
    for (const at of marks.map(placed)) features.push({ ...mark, at, note, hidden: true });
  }
  const name = settings?.name?.trim().slice(0, 200) || fileName;
  const note = paragraphs({ ...file.details, wandering_monsters: file.wandering_monsters }).join('\n');
  if (note)
    features.push({ kind: 'label', at: { x: (columns * size) / 2, y: size / 2 }, text: name, note, hidden: true });

  const floors = withFloorAdded([], [...runs.map(cornersOf), ...shaped.flatMap((room) => shapedFloor(room, size))]);
  const rooms = keyed.map(({ id, box, contents, exits }) => ({
    number: String(id).slice(0, 8),
    name: nameFrom(contents?.summary?.replace(/^\d+ x /, '') ?? '', `Room ${id}`),
    secrets: [
      ...paragraphs(contents?.detail),
      exits.map((exit) => `${capitalised(exit.side)}: ${describeDoor(exit)}`).join('\n'),
    ]
      .join('\n\n')
      .trim(),
    at: middleOf(box),
  }));
  return {
    format: 'donjon',
    draft: {
      name,
      width: columns * size,
      height: rows * size,
      grid: plainGrid(size),
      plan: { floors },
      features,
      rooms,
    },
    problems,
  };
}
