import { expect, test } from 'vitest';
import { optionWithKind } from '@shared/engine/effects/use';
import { castAs, statesOf } from '../../../support/casting';
import { bundled } from '../../../support/odds';
import { Table } from '../../../support/table';

const PARTY = ['Zed, magic-user 12, 30 hp', 'Ide, cleric 10, 40 hp', 'Ash, fighter 5, 40 hp, 1d8'];
const against = (id: string, ...hitPoints: number[]) =>
  new Table('basic', PARTY).against(bundled('basic', id), ...hitPoints);
const pass = (game: Table) => game.run({ type: 'clock/pass-round' });

test('neutralize poison revives one who died of it within ten rounds, and nobody else', () => {
  const game = against('conjured-venomous-snake', 4);
  const snake = game.who('Conjured venomous snake');
  game.run({ type: 'turn/target', ids: [snake.id], targetId: game.who('Ash').id });
  game.runThrough({ type: 'turn/attack', ids: [snake.id], ruling: {} }, [20, 1, 1]);
  game.run({ type: 'creature/set-hit-points', ids: [game.who('Zed').id], hp: 0 });
  expect(game.who('Ash').hp).toBe(0);
  for (const name of ['Ash', 'Zed']) game.cast('Ide', 'cleric/neutralize-poison', [name]);
  expect([game.who('Ash').hp, game.who('Zed').hp]).toEqual([1, 0]);
});

test('raise dead leaves two weeks of weakness', () => {
  const game = against('orc', 4);
  game.run({ type: 'creature/set-hit-points', ids: [game.who('Ash').id], hp: 0 });
  game.cast('Ide', 'cleric/raise-dead', ['Ash']);
  expect([game.who('Ash').hp, statesOf(game, 'Ash')]).toEqual([1, { 'weak from death': 14 * 8640 }]);
});

test('striking lets a plain weapon hurt an elemental, for 1d6 more', () => {
  const game = against('greater-earth-elemental', 70);
  game.cast('Ide', 'cleric/striking', ['Ash']);
  game.type('Ash', 'attack 20', [5, 3]);
  expect(game.who('Earth elemental (greater)').hp).toBe(62);
});

test('the referee can choose any form', () => {
  const game = against('orc', 4);
  castAs(game, optionWithKind(undefined, 'ogre'), 'Zed', 'magic-user/polymorph-self', []);
  expect(game.rules.sheet.attacksOf(game.who('Zed'))).toMatchObject([{ name: 'club', damage: '1d10' }]);
  expect(game.rules.sheet.armorLabel(game.who('Zed'))).toMatch(/AC 5/);
});

test('fly is 120 ft a round, and create water provides for twelve more a level above 8', () => {
  const game = against('orc', 4);
  game.cast('Zed', 'magic-user/fly', ['Ash']);
  expect(game.rules.movement.feetPerRound(game.who('Ash'))).toBe(120);
  expect(game.cast('Ide', 'cleric/create-water').find(({ kind }) => kind === 'roll')?.did).toBe('36');
});

test('confusion lasts twelve rounds, and leaves nothing behind', () => {
  const game = against('orc', 4, 4, 8);
  game.cast('Zed', 'magic-user/confusion', ['Orc 1']);
  for (let round = 1; round <= 12; round++) {
    expect(game.who('Orc 1').conditions).toHaveLength(2);
    pass(game);
  }
  expect(game.who('Orc 1').conditions).toEqual([]);
});
