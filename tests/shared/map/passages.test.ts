import { expect, test } from 'vitest';
import { asRemembered } from '@shared/engine/map/door-memory';
import { plainGrid } from '@shared/engine/map/grid';
import { withWholePassages } from '@shared/engine/map/passages';
import { doorsOf, obstaclesOn, placeOf } from '@shared/engine/map/plan';
import { passageTo } from '@shared/engine/map/shaped-room';
import { NOWHERE, regionOfPolygon, union } from '@shared/geometry/region';
import { boxAround } from '@shared/geometry/shapes';
import { readDonjon } from '@shared/import/maps/donjon';
import { mapDraftSchema } from '@shared/model/campaign/map-draft';
import fc from 'fast-check';

const [ROOM, DOOR, SECRET] = [2, 1 << 17, 1 << 20];

/** One room, as it is imported now and as it was when a passage held only what no other door's did. */
function imported(side: number, polygon: number | null, exits: { wall: string; step: number; secret: boolean }[]) {
  const inside = (index: number) => index > 0 && index <= side;
  const cells = Array.from({ length: side + 2 }, (_, row) =>
    Array.from({ length: side + 2 }, (_, col) => (inside(row) && inside(col) ? ROOM : 0)),
  );
  const doors = { north: [], south: [], west: [], east: [] };
  for (const { wall, step, secret } of exits) {
    const at = 1 + ((2 * step) % (side + 1));
    const [row, col] = { north: [0, at], south: [side + 1, at], west: [at, 0], east: [at, side + 1] }[wall];
    if (cells[row][col] === 0) doors[wall].push({ row, col });
    cells[row][col] ||= secret ? SECRET : DOOR;
  }
  const rooms = [{ id: 1, north: 1, south: side, west: 1, east: side, shape: 'circle', polygon, doors }];
  const { plan, features } = mapDraftSchema.parse(readDonjon({ cells, rooms }, 'Drum').draft);
  const box = boxAround([64, 64 * (side + 1)].map((at) => ({ x: at, y: at })));
  const stored = features.map((door) => {
    const exits = features.map((other) => ({ at: placeOf(other), hidden: other === door }));
    return door.hidden ? { ...door, passage: passageTo(placeOf(door), { box, polygon, exits }, 64) } : door;
  });
  return { plan, fresh: { ...features }, stored: { ...stored } };
}

const rockOf = (features) =>
  union(
    doorsOf(features).flatMap(({ hidden, passage }) =>
      hidden ? passage.map((corners) => regionOfPolygon(corners, 7, 200)) : [],
    ),
  );

test('a stored map hides the square that two secret doors share, from sight and from paint', () => {
  const exits = ['west', 'east'].map((wall) => ({ wall, step: 0, secret: true }));
  const { plan, fresh, stored } = imported(9, 3, exits);
  const map = (features) => ({ id: 'm', width: 704, height: 704, grid: plainGrid(64), features });
  const sight = (features) =>
    regionOfPolygon(obstaclesOn({ plans: { m: plan } }, map(features)).sightFrom({ x: 352, y: 352 }, 1000), 7, 200);
  expect(rockOf(stored)).not.toEqual(rockOf(fresh));
  expect(sight(stored)).toEqual(sight(fresh));
  const painted = asRemembered({ plans: { m: plan }, fogs: {} }, map(stored), NOWHERE);
  expect(rockOf(painted.features)).toEqual(rockOf(fresh));
});

test('a stored map has the same rock as a new import, whatever the room and whichever doors are found', () => {
  const exit = fc.record({
    wall: fc.constantFrom('north', 'south', 'west', 'east'),
    step: fc.nat(7),
    secret: fc.constantFrom(true, true, false),
  });
  const room = fc.tuple(
    fc.constantFrom(5, 7, 9, 13),
    fc.constantFrom(null, 3, 4, 5, 6, 7, 8),
    fc.array(exit, { minLength: 2, maxLength: 5 }),
    fc.nat(6),
  );
  fc.assert(
    fc.property(room, ([side, polygon, exits, found]) => {
      const { plan, fresh, stored } = imported(side, polygon, exits);
      for (const features of [fresh, stored]) if (features[found]) features[found].hidden = false;
      expect(rockOf(withWholePassages(plan)(stored))).toEqual(rockOf(fresh));
      expect(rockOf(withWholePassages(plan)(fresh))).toEqual(rockOf(fresh));
    }),
    { seed: 12, numRuns: 40 },
  );
});
