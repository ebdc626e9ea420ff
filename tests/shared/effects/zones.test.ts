import { expect, test } from 'vitest';
import { zonesOn } from '@shared/engine/map/zones';
import { Dungeon } from '../../support/dungeon';
import { square } from '../../support/maps';
import { homebrew } from '../../support/table';

/** Ash stands in the first column and Bea in the fifth, as a raider lays an area from the top of the third. */
function laid(power: object): Dungeon {
  const game = new Dungeon('basic', ['Ash, fighter 5, 40 hp', 'Bea, fighter 5, 40 hp']);
  const powers = [{ name: 'Power', targets: 'many', duration: { rounds: 3 }, effects: [{ damage: '5' }], ...power }];
  game.against(homebrew({ powers }), 9);
  game.move('Raider', square(6, 6));
  game.move('Ash', square(1, 2));
  game.move('Bea', square(5, 2));
  const place = { mapId: game.map.id, origin: square(3, 1), aim: square(3, 6) };
  game.run({ type: 'creature/use', id: game.who('Raider').id, key: 'Power', targetIds: [], place, now: true });
  return game;
}

test('a cloud on the map hurts whoever is inside as each later round ends, until it is gone', () => {
  const game = laid({ lingers: true, area: { shape: 'circle', feet: 5 } });
  game.move('Ash', square(3, 1));
  for (let round = 0; round < 4; round++) game.run({ type: 'clock/pass-round' });
  expect([game.who('Ash').hp, game.who('Bea').hp, zonesOn(game.campaign, game.map)]).toEqual([30, 40, []]);
});

test('a wall on the map hurts one who is moved through it', () => {
  const game = laid({ wall: {}, area: { shape: 'line', feet: 60, widthFeet: 2 } });
  game.move('Ash', square(4, 2));
  game.move('Bea', square(5, 3));
  expect([game.who('Ash').hp, game.who('Bea').hp]).toEqual([35, 40]);
});
