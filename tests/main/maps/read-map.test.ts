import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { InputError } from '@shared/base/errors';
import { inspectMap } from '../../../main/cli/inspect-map';
import { readMapFile } from '../../../main/maps/read-map';
import { line, png, twoRooms } from '../../support/maps';
import { scratchFolder } from '../../support/scratch';

function saved(name: string, content: object | string | Buffer) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return path;
}

const WATABOU = {
  title: 'Tomb of Ys',
  rects: [
    { x: -3, y: -1, w: 3, h: 3 },
    { x: 0, y: 0, w: 1, h: 1 },
    { x: 1, y: -1, w: 3, h: 3, rotunda: true },
    { x: -2, y: 2, w: 1, h: 1 },
  ],
  doors: [
    { x: 0, y: 0, dir: { x: 1, y: 0 }, type: 6 },
    { x: -2, y: 2, dir: { x: 0, y: 1 }, type: 2 },
  ],
  notes: [{ text: 'A dry well, with a key in it.', ref: '1', pos: { x: 2.5, y: 0.5 } }],
};

const [ROOM, HALL, SECRET, DOWN] = [2, 4, 1 << 20, 1 << 22];
const DONJON = {
  settings: { name: 'The Pit', n_rows: 3, n_cols: 5 },
  cells: [[], [], [0, 0, ROOM, ROOM, SECRET | HALL, HALL | DOWN, 0], [], []],
  rooms: [
    null,
    {
      id: '1',
      north: 1,
      south: 1,
      west: 1,
      east: 2,
      contents: { summary: '2 x Ghoul', detail: { monster: ['2 x Ghoul', '--', 'Treasure: 9 gp'] } },
      doors: { east: [{ row: 1, col: 3, desc: 'Secret Locked Door' }] },
    },
  ],
};

test('Universal VTT is measured from its origin, at its picture’s scale, and what lies outside is left', async () => {
  const file = {
    ...twoRooms(png(448, 256)),
    resolution: { map_origin: { x: 10, y: 20 }, map_size: { x: 14, y: 8 }, pixels_per_grid: 64 },
    line_of_sight: [line(11, 21, 40, 21), line(0, 0, 5, 5)],
    objects_line_of_sight: [line(12, 22, 12, 23)],
    portals: [{ bounds: line(13, 21, 14, 21), closed: false }, { bounds: line(1, 1, 2, 1) }, { bounds: 'none' }],
    lights: [{ position: { x: 11, y: 22 }, range: 3 }],
  };
  const { draft, problems } = await readMapFile(saved('cellar.uvtt', file));
  expect(draft.plan.walls).toEqual([
    [32, 32, 448, 32],
    [64, 64, 64, 96],
  ]);
  expect(draft.features).toEqual([
    { kind: 'door', from: { x: 96, y: 32 }, to: { x: 128, y: 32 }, style: 'window' },
    { kind: 'light', at: { x: 32, y: 64 }, radius: 96 },
  ]);
  expect(problems.map(({ where }) => where)).toEqual(['portals 3']);
});

test('a Universal VTT file without its picture still brings its walls', async () => {
  expect(await inspectMap(saved('cellar.df2vtt', twoRooms(null)))).toMatchObject({
    columns: 14,
    rows: 8,
    walls: 6,
    doors: 1,
    problems: [{ where: 'image' }],
  });
});

test.each([
  ['maps/barn.png', 'maps/barn.png'],
  ['maps\\barn.png', 'maps/barn.png'],
  ['maps/barn.png', 'barn.png'],
  ['C:\\Users\\Ann\\barn.png', 'barn.png'],
  ['https://example.com/barn.png', 'barn.png'],
])('a Universal VTT picture named %s is found at %s', async (image, place) => {
  const path = saved('barn.uvtt', { ...twoRooms(null), image });
  mkdirSync(join(path, '../maps'));
  writeFileSync(join(path, '..', place), png(448, 256));
  expect(await readMapFile(path)).toMatchObject({
    picture: { width: 448 },
    draft: { grid: { size: 32 } },
    problems: [],
  });
});

test('a named picture is not looked for outside the map’s folder, and the walls come without it', async () => {
  const elsewhere = saved('private.png', png(448, 256));
  for (const image of [elsewhere, relative(scratchFolder(), elsewhere)]) {
    const { picture, draft, problems } = await readMapFile(saved('barn.uvtt', { ...twoRooms(null), image }));
    expect([picture, draft.plan.walls.length]).toEqual([null, 6]);
    expect(problems).toEqual([{ where: 'image', message: expect.stringMatching(/beside the map\. private\.png/) }]);
  }
});

test('a portal that lets light through is a window, and no door', async () => {
  const portals = [true, false].map((closed, row) => ({ bounds: line(7, row + 3, 7, row + 4), closed }));
  expect(await inspectMap(saved('barn.uvtt', { ...twoRooms(), portals }))).toMatchObject({ doors: 1, windows: 1 });
});

test('Watabou’s rooms and doorways join into one floor, and an archway is not a door', async () => {
  const path = saved('tomb.json', WATABOU);
  expect(await inspectMap(path)).toMatchObject({ name: 'Tomb of Ys', columns: 9, rows: 6, doors: 1, rooms: 1 });
  const { draft } = await readMapFile(path);
  expect(draft.plan.floors).toHaveLength(1);
  expect(draft.features[0]).toMatchObject({ hidden: true, from: { x: 288, y: 128 }, to: { x: 288, y: 192 } });
  expect(draft.rooms[0]).toMatchObject({ number: '1', name: 'A dry well', at: { x: 416, y: 160 } });
});

test('donjon’s rooms and doors are found among its cells, past their margin', async () => {
  const { draft } = await readMapFile(saved('pit.json', DONJON));
  expect(draft.features).toMatchObject([
    { kind: 'door', hidden: true, locked: true, from: { x: 288, y: 128 } },
    { kind: 'stairs', way: 'down' },
  ]);
  expect(draft.rooms).toEqual([
    {
      number: '1',
      name: 'Ghoul',
      at: { x: 192, y: 160 },
      secrets: 'Monster: 2 x Ghoul\nTreasure: 9 gp\n\nEast: Secret Locked Door',
    },
  ]);
});

test('a bend in a Watabou corridor is no doorway, but its mouth in a room is', async () => {
  const rects = [...WATABOU.rects, { x: -2, y: 3, w: 1, h: 1 }, { x: -1, y: 3, w: 1, h: 1 }];
  const doors = [
    { x: -2, y: 2, dir: { x: 0, y: 1 }, type: 0 },
    { x: -1, y: 3, dir: { x: 1, y: 0 }, type: 0 },
  ];
  const { draft } = await readMapFile(saved('bend.json', { rects, doors }));
  expect(draft.features).toMatchObject([{ style: 'arch', from: { x: 128, y: 288 } }]);
});

test('a donjon cave, which has no doors and no margin, keys its rooms where they lie', async () => {
  const cave = {
    settings: { n_rows: 3, n_cols: 3 },
    cells: [[], [HALL, ROOM, ROOM], [0, ROOM]],
    rooms: [null, { id: 1, north: 1, south: 1, west: 1, east: 1, composite: 1 }],
  };
  const { draft, problems } = await readMapFile(saved('cave.json', cave));
  expect([draft.features, problems]).toEqual([[], []]);
  expect(draft.rooms).toMatchObject([{ at: { x: 96, y: 96 } }]);
});

test('Universal VTT walls on the very edge are kept, and points may be pairs', async () => {
  const corners = [
    [0, 0],
    [14, 0],
    [14, 8],
    [0, 8],
    [0, 0],
  ];
  const file = {
    ...twoRooms(png(500, 286)),
    line_of_sight: [corners],
    portals: [
      {
        bounds: [
          [1, 0],
          [2, 0],
        ],
      },
    ],
  };
  expect(await inspectMap(saved('edge.uvtt', file))).toMatchObject({ walls: 4, doors: 1, problems: [] });
});

test('a map saved again as UTF-16 reads the same', async () => {
  const wide = Buffer.from(`\ufeff${JSON.stringify(WATABOU)}`, 'utf16le');
  expect(await inspectMap(saved('tomb.json', wide))).toEqual(await inspectMap(saved('tomb.json', WATABOU)));
});

test('JSON that is not a map is left for the monster importer', async () => {
  expect(await inspectMap(saved('pack.json', { monsters: [{ name: 'Mimic', doors: 1, cells: [[1]] }] }))).toBeNull();
});

const zigzag = Array.from({ length: 50_002 }, (_, index) => ({ x: 1 + (index % 2), y: 1 }));

test.each([
  ['cut.dd2vtt', JSON.stringify(twoRooms()).slice(0, -40), /broken at line 1/],
  ['cut.json', JSON.stringify(WATABOU).slice(0, -40), /as a map.*broken/],
  ['empty.uvtt', '', /it is empty/],
  ['renamed.uvtt', png(64, 64), /not text/],
  ['sizeless.uvtt', { line_of_sight: [] }, /resolution is missing/],
  ['torn.uvtt', twoRooms(png(896, 512).subarray(0, 200)), /picture is damaged/],
  ['torn.png', png(64, 64).subarray(0, -20), /damaged or cut short/],
  ['wide.png', png(16_385, 1), /16,384/],
  ['maze.uvtt', { ...twoRooms(), line_of_sight: [zigzag] }, /50,001 walls/],
  ['vast.json', { rects: [{ x: 0, y: 0, w: 1e6, h: 1 }], doors: [] }, /1,024 is the most/],
])('%s is refused with its cause', async (name, content, cause) => {
  const error = await inspectMap(saved(name, content)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(cause);
});

test('a picture over 100 MB is refused unread', async () => {
  const path = saved('huge.png', png(8, 8));
  truncateSync(path, 101 * 2 ** 20);
  await expect(inspectMap(path)).rejects.toThrow(/over 100 MB/);
});
