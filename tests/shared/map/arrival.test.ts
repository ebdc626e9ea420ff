import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isFloor } from '@shared/engine/map/floors';
import { obstaclesOn } from '@shared/engine/map/plan';
import { tableMap, tokensOn } from '@shared/engine/map/tokens';
import { readDonjon } from '@shared/import/maps/donjon';
import { readUniversalVtt } from '@shared/import/maps/universal-vtt';
import { readWatabou } from '@shared/import/maps/watabou';
import { raider } from '../../support/arena';
import { Dungeon } from '../../support/dungeon';
import { line, quarter, square } from '../../support/maps';
import { Table } from '../../support/table';

const PARTY = ['Bryn', 'Dorn', 'Pell', 'Ide'].map((name) => `${name}, fighter 1, 8 hp`);
const [ROOM, HALL, DOOR] = [2, 4, 1 << 17];

/** Each has two rooms at its ends, joined by a passage that goes round rock in the middle of the map. */
const isDug = (column, row) =>
  column > 0 &&
  column < 15 &&
  row > 0 &&
  row < 12 &&
  (row === 11 ? column > 1 && column < 14 : row < 5 ? column < 5 || column > 10 : column === 2 || column === 13);
const MAPS = {
  Watabou: () =>
    readWatabou(
      {
        rects: [
          [1, 1, 4, 4],
          [11, 1, 4, 4],
          [2, 5, 1, 1],
          [2, 6, 1, 5],
          [13, 5, 1, 1],
          [13, 6, 1, 5],
          [2, 11, 12, 1],
        ].map(([x, y, w, h]) => ({ x, y, w, h })),
        doors: [2, 13].map((x) => ({ x, y: 5, dir: { x: 0, y: 1 }, type: x === 2 ? 1 : 6 })),
      },
      'Tomb',
    ),
  donjon: () =>
    readDonjon(
      {
        cells: Array.from({ length: 13 }, (_, row) =>
          Array.from({ length: 16 }, (_, column) =>
            !isDug(column, row) ? 0 : row < 5 ? ROOM : row === 5 ? DOOR : HALL,
          ),
        ),
        rooms: [1, 11].map((west, index) => ({
          id: index + 1,
          north: 1,
          south: 4,
          west,
          east: west + 3,
          doors: { south: [{ row: 5, col: index ? 13 : 2 }] },
        })),
      },
      'Pit',
    ),
  'Universal VTT': () =>
    readUniversalVtt(
      {
        resolution: { map_size: { x: 16, y: 13 }, pixels_per_grid: 64 },
        line_of_sight: [
          line(
            1,
            1,
            5,
            1,
            5,
            5,
            3,
            5,
            3,
            11,
            13,
            11,
            13,
            5,
            11,
            5,
            11,
            1,
            15,
            1,
            15,
            5,
            14,
            5,
            14,
            12,
            2,
            12,
            2,
            5,
            1,
            5,
            1,
            1,
          ),
        ],
        portals: [2, 13].map((x) => ({ bounds: line(x, 7, x + 1, 7), closed: true })),
      },
      'Cellar',
      null,
    ),
};

function keyRoom(table: Table, place, monster, count: number) {
  table.run({ type: 'room/add', room: { number: '9', name: 'Den', place } });
  const id = Object.keys(table.campaign.rooms).at(-1);
  table.run({ type: 'room/add-encounter', id, bands: [{ monster, count: String(count) }] });
  return id;
}

test.each(Object.keys(MAPS))('on a map from %s, no way of placing tokens puts one in rock', (source) => {
  const { draft } = MAPS[source]();
  const setting = fc.record({
    way: fc.constantFrom('room', 'typed', 'exploring'),
    at: fc.constantFrom(square(2, 2), square(13, 3), square(7, 11), square(2, 9)),
    count: fc.integer({ min: 1, max: 30 }),
    sizeClass: fc.constantFrom('medium', 'large', 'huge'),
    feet: fc.constantFrom(5, 10),
  });
  fc.assert(
    fc.property(setting, ({ way, at, count, sizeClass, feet }) => {
      const table = new Table('basic', PARTY);
      table.run({ type: 'map/import', draft, picture: null });
      const [id] = Object.keys(table.campaign.maps);
      table.run({ type: 'map/edit', id, grid: { feet } });
      const monster = raider({ sizeClass });
      if (way === 'exploring') table.run({ type: 'map/place-party', id, at });
      if (way === 'room') table.run({ type: 'room/start', id: keyRoom(table, { mapId: id, ...at }, monster, count) });
      else table.run({ type: 'fight/improvise', monster, count: String(count) });
      if (way === 'typed') table.run({ type: 'map/put-on-table', id });
      for (const side of ['monsters', 'party']) table.run({ type: 'fight/reinforce', monster, count: '3', side });
      const map = tableMap(table.campaign);
      const tokens = tokensOn(table.rules, table.campaign, map);
      const { floors } = table.campaign.plans[id];
      const isGround = ({ x, y }) =>
        floors.length > 0 ? isFloor(floors, { x, y }) : isDug(Math.floor(x / 64), Math.floor(y / 64));
      expect(tokens).toHaveLength(count + 10);
      expect(
        tokens
          .filter((token) => !isGround(token.at) || obstaclesOn(table.campaign, map).touching(token.at, 4))
          .map((token) => token.at),
      ).toEqual([]);
    }),
    { numRuns: 8 },
  );
});

test('running a room brings the party in by its door, in marching order', () => {
  const dungeon = new Dungeon('basic', PARTY);
  dungeon.run({ type: 'room/start', id: keyRoom(dungeon, { mapId: dungeon.map.id, ...square(10, 3) }, raider(), 3) });
  expect(Object.values(dungeon.map.features)).toMatchObject([{ open: true }]);
  expect(dungeon.where('Bryn')).toEqual(quarter(6.5, 3));
  const { x, y } = dungeon.where('Bryn');
  for (const at of ['Dorn', 'Pell', 'Ide'].map((name) => dungeon.where(name)))
    expect([at.x <= x, Math.hypot(at.x - x, at.y - y) <= 64]).toEqual([true, true]);
  expect(dungeon.sees(9, 3)).toBe('now');
});

test('a party that is in the room already stays where it stands', () => {
  const dungeon = new Dungeon('basic');
  dungeon.run({ type: 'room/start', id: keyRoom(dungeon, { mapId: dungeon.map.id, ...square(2, 2) }, raider(), 3) });
  expect(dungeon.where('Bryn')).toEqual(quarter(5, 3));
});

test.each([{ locked: true }, { hidden: true }])('a door that is %o is opened if the room has no other', (state) => {
  const dungeon = new Dungeon('basic');
  dungeon.setDoor(state);
  dungeon.run({ type: 'room/start', id: keyRoom(dungeon, { mapId: dungeon.map.id, ...square(10, 3) }, raider(), 3) });
  expect(Object.values(dungeon.map.features)).toMatchObject([{ open: true, locked: false, hidden: false }]);
  expect(dungeon.where('Bryn')).toEqual(quarter(6.5, 3));
});
