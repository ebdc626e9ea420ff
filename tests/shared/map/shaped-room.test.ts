import { expect, test } from 'vitest';
import { doorsOf, wallsOfShutDoor, wallsOf } from '@shared/engine/map/plan';
import { Obstacles } from '@shared/engine/map/sight';
import { regionOfPolygon } from '@shared/geometry/region';
import { distance } from '@shared/geometry/shapes';
import { readDonjon } from '@shared/import/maps/donjon';
import { mapDraftSchema } from '@shared/model/campaign/map-draft';

const [ROOM, SECRET] = [2, 1 << 20];
const MIDDLE = { x: 3.5 * 64, y: 3.5 * 64 };

/** The outline of what is seen from the middle of a room five squares across, with a secret door in its east side. */
function sightIn(polygon: number | null, doorRow: number, found: boolean) {
  const cells = Array.from({ length: 7 }, (_, row) =>
    Array.from({ length: 8 }, (_, col) => (row % 6 > 0 && col > 0 && col < 6 ? ROOM : 0)),
  );
  cells[doorRow][6] = SECRET;
  const doors = { east: [{ row: doorRow, col: 6 }] };
  const rooms = [{ id: 1, north: 1, south: 5, west: 1, east: 5, shape: 'circle', polygon, doors }];
  const { plan, features } = mapDraftSchema.parse(readDonjon({ cells, rooms }, 'Drum').draft);
  const leaves = features.flatMap((door) => wallsOfShutDoor({ ...door, hidden: !found }));
  return new Obstacles([...wallsOf(plan), ...leaves]).sightFrom(MIDDLE, 1000);
}

const furthest = (corners) => Math.max(...corners.map((corner) => distance(corner, MIDDLE))) / 64;

test.each([null, 3, 5, 6, 8])('a secret door leaves no alcove in a room of %s sides until it is found', (polygon) => {
  for (const row of [1, 3, 5]) expect(furthest(sightIn(polygon, row, false))).toBeCloseTo(2.5, 2);
  expect(furthest(sightIn(polygon, 3, true))).toBeGreaterThan(2.9);
});

/** What is seen of a three-sided room with secret doors in one row, east and west. `found` gives their columns. */
function sightWith(row: number, columns: number[], found: number[]) {
  const cells = Array.from({ length: 11 }, (_, row) =>
    Array.from({ length: 12 }, (_, col) => (row % 10 > 0 && col > 0 && col < 10 ? ROOM : 0)),
  );
  const doors = { east: [], west: [] };
  for (const col of columns) {
    cells[row][col] = SECRET;
    doors[col > 0 ? 'east' : 'west'].push({ row, col });
  }
  const rooms = [{ id: 1, north: 1, south: 9, west: 1, east: 9, polygon: 3, doors }];
  const { plan, features } = mapDraftSchema.parse(readDonjon({ cells, rooms }, 'Wedge').draft);
  const marked = features.map((door) => ({ ...door, hidden: !found.includes(Math.floor(door.from.x / 64)) }));
  const leaves = doorsOf({ ...marked }).flatMap((door) => (door.hidden ? wallsOfShutDoor(door) : []));
  const sight = new Obstacles([...wallsOf(plan), ...leaves]).sightFrom({ x: 5.5 * 64, y: 5.5 * 64 }, 1000);
  return regionOfPolygon(sight, 16, 100);
}

test.each([1, 9])('two secret doors in row %i share a passage, which is hidden until one is found', (row) => {
  expect(sightWith(row, [0, 10], [])).toEqual(sightWith(row, [], []));
  expect(sightWith(row, [0, 10], [10])).toEqual(sightWith(row, [10], [10]));
});
