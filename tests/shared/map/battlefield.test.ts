import { expect, test } from 'vitest';
import { createMapBattlefield } from '@shared/engine/map/battlefield';
import { plainGrid } from '@shared/engine/map/grid';
import { Obstacles } from '@shared/engine/map/sight';
import { caughtIn, outlinesOf } from '@shared/engine/map/templates';
import { Arena, BOW, raider } from '../../support/arena';
import { Dungeon } from '../../support/dungeon';
import { square } from '../../support/maps';

test('a blow does not pass a wall or a shut door, and a large creature reaches from any of its squares', () => {
  const walled = new Arena({ foes: [[3, 5]], walls: [[3, 0, 3, 20]] });
  const shut = new Arena({ foes: [[3, 5]], doors: [[3, 5, 3, 6]] });
  expect([walled, shut].map((arena) => arena.situation('Raider', 'Bryn').cover)).toEqual(['full', 'full']);
  const large = new Arena({ foes: [[4, 6]], kind: raider({ sizeClass: 'huge' }) });
  expect(large.situation('Raider', 'Bryn')).toMatchObject({ range: 1, cover: 'none' });
});

test('corners and creatures give cover from missiles, but not a friend at the archer’s elbow', () => {
  const coverWith = (setting) =>
    new Arena({
      foes: [
        [12, 5],
        [20, 15],
      ],
      ...setting,
    }).situation('Raider 1', 'Bryn', BOW).cover;
  expect([
    coverWith({}),
    coverWith({ walls: [[3, 0, 3, 5.4]] }),
    coverWith({ walls: [[3, 0, 3, 9]] }),
    coverWith({
      foes: [
        [12, 5],
        [3, 5],
      ],
    }),
    coverWith({
      foes: [
        [12, 5],
        [11, 5],
      ],
    }),
  ]).toEqual(['none', 'partial', 'full', 'partial', 'none']);
});

test('one in melee faces its target, and one who is not turns to meet an attack', () => {
  const arena = new Arena({
    foes: [
      [3, 5],
      [3, 4],
      [2, 4],
      [1, 4],
      [1, 5],
    ],
  });
  arena.run({ type: 'turn/target', ids: [arena.who('Bryn').id], targetId: arena.who('Raider 1').id });
  expect(arena.foes.map(({ name }) => arena.situation(name, 'Bryn').from)).toEqual([
    'front',
    'front',
    'flank',
    'flank',
    'rear',
  ]);
  expect(
    new Arena({
      foes: [
        [9, 5],
        [1, 5],
      ],
    }).situation('Raider 2', 'Bryn').from,
  ).toBe('front');
});

test('a target is seen by torchlight, by infravision, or not at all', () => {
  const arena = new Arena({
    foes: [
      [4, 5],
      [13, 5],
      [25, 5],
    ],
    daylight: false,
  });
  const seen = () =>
    arena.foes.map(({ name }) => [arena.situation('Bryn', name).light, arena.situation(name, 'Bryn').light]);
  expect(seen()).toEqual([
    ['dark', 'infravision'],
    ['dark', 'infravision'],
    ['dark', 'dark'],
  ]);
  arena.run({ type: 'clock/light', name: arena.rules.time.lights[0].name });
  expect(seen()).toEqual([
    ['lit', 'lit'],
    ['dark', 'lit'],
    ['dark', 'lit'],
  ]);
});

test('a push stops at a wall', () => {
  const arena = new Arena({ foes: [[3, 5]], walls: [[6, 0, 6, 20]] });
  const campaign = structuredClone(arena.campaign);
  expect(createMapBattlefield(arena.rules, campaign).push(arena.who('Raider'), arena.who('Bryn'), 30)).toBe(10);
});

test('a drag is measured round a corner, and going too far earns only a warning', () => {
  const arena = new Arena({ foes: [[25, 15]], walls: [[3, 0, 3, 10]] });
  const [line] = arena.drag('Bryn', [2, 10], [3, 10], [3, 5]);
  expect(arena.seat('Bryn')).toMatchObject({ token: square(3, 5), moved: { feet: 55 } });
  expect(line.warning).toBe('That makes 55 ft this round, and the most allowed is 40 ft.');
});

test('a drag counts as a charge, a withdrawal or a flight', () => {
  const after = (foe, to) => {
    const arena = new Arena({ game: 'first-edition', foes: [foe] });
    arena.drag('Bryn', to);
    return arena.seat('Bryn').manoeuvre;
  };
  expect([after([12, 5], [11, 5]), after([4, 5], [3, 5]), after([1, 5], [5, 5]), after([1, 5], [20, 5])]).toEqual([
    'charge',
    undefined,
    'withdraw',
    'flee',
  ]);
});

test('ground along a drag is explored, but not what the pointer crosses behind a shut door', () => {
  const dungeon = new Dungeon();
  const there = (...trail) =>
    dungeon.run({
      type: 'map/move-tokens',
      id: dungeon.map.id,
      places: { [dungeon.who('Bryn').id]: square(5, 3) },
      trail: trail.map((column) => ({ x: (column - 5) * 64, y: 0 })),
    });
  there(6, 7, 8, 11, 8, 7, 6);
  expect(dungeon.sees(11, 3)).toBe('never');
  dungeon.setDoor({ open: true });
  there(6, 7, 8, 11, 8, 7, 6);
  expect(dungeon.sees(11, 3)).toBe('remembered');
});

const WALL = new Obstacles([[640, -2000, 640, 2000]]);
const tokensAt = (...places) =>
  places.map(([column, row]) => ({ name: `${column},${row}`, at: square(column, row), squares: 1 }));
const caught = (template, aim, ...places) =>
  caughtIn(plainGrid(64), template, { origin: square(7, 5), aim: square(...aim) }, tokensAt(...places), WALL).map(
    ({ name }) => name,
  );

test.each(['circle', 'square', 'cone', 'line'])('a %s stops at a wall', (shape) => {
  const template = { shape, feet: 80 };
  expect(caught(template, [9, 5], [9, 5], [10, 5])).toEqual(['9,5']);
  const corners = outlinesOf(plainGrid(64), template, { origin: square(7, 5), aim: square(9, 5) }, WALL).flat();
  expect(Math.max(...corners.map(({ x }) => x))).toBeLessThan(640.01);
});

test('a bolt rebounds for the rest of its length, on to its own caster', () => {
  const bolt = { shape: 'line', feet: 80, rebounds: true };
  expect(caught(bolt, [9, 5], [9, 5], [7, 5], [4, 5], [3, 5])).toEqual(['9,5', '9,5', '7,5', '4,5']);
  expect(caught(bolt, [9, 7], [8, 9], [8, 6])).toEqual(['8,6', '8,9']);
  expect(caught({ ...bolt, rebounds: 'back' }, [9, 7], [8, 9], [8, 6])).toEqual(['8,6', '8,6']);
});
