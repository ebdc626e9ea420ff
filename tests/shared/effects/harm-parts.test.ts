import { expect, test } from 'vitest';
import { formatDice } from '@shared/dice/expression';
import { describePower } from '@shared/engine/effects/describe';
import { amountAt } from '@shared/model/content/amount';
import { bundled } from '../../support/odds';
import { conditionsOf, fightWith, withPower } from '../../support/powers';
import { Table } from '../../support/table';

const biting = (...onHit: object[]) => ({ routines: [[{ name: 'bite', damage: '4', onHit }]] });

test.each([
  ['{L-7}d4', 10, '3d4'],
  ['{L max 10}d6', 14, '10d6'],
  ['{L-1/2 down}', 6, '2'],
])('%s at level %i is %s', (amount, level, dice) => {
  expect(formatDice(amountAt(amount, level))).toBe(dice);
});

test('a word of power goes by the hit points that each target has now', () => {
  const effects = [
    { hitPoints: [1, 30], condition: { name: 'stunned', rounds: '8' } },
    { hitPoints: [31, 39], condition: { name: 'stunned', rounds: '2' } },
  ];
  const game = fightWith(withPower({ targets: 'many', effects }));
  game.run({ type: 'creature/set-hit-points', ids: [game.who('Ash').id], hp: 30 });
  game.cast('Raider', 'Power', ['Ash', 'Bea']);
  expect([game.who('Ash').conditions, game.who('Bea').conditions]).toMatchObject([[{ rounds: 8 }], []]);
});

test.each([
  [{ takesShare: 0.5 }, 20],
  [{ leaves: '3' }, 3],
])('%o leaves %i of 40 hit points', (effect, left) => {
  const game = fightWith(withPower({ effects: [effect] }));
  game.cast('Raider', 'Power', ['Ash']);
  expect(game.who('Ash').hp).toBe(left);
});

test('healing can close all wounds but a few', () => {
  const game = fightWith(withPower({ effects: [{ healsAllBut: '2' }] }));
  game.run({ type: 'creature/set-hit-points', ids: [game.who('Ash').id], hp: 5 });
  game.cast('Raider', 'Power', ['Ash']);
  expect(game.who('Ash').hp).toBe(38);
});

test('a table is rolled once for all targets, or once for each', () => {
  const rows = (each: boolean) => [1, 2].map((from) => ({ onRoll: { dice: '1d2', from, each }, damage: `${from}0` }));
  const [shared, apart] = [false, true].map((each) => fightWith(withPower({ targets: 'many', effects: rows(each) })));
  for (const game of [shared, apart]) game.cast('Raider', 'Power', ['Ash', 'Bea'], [2, 1]);
  expect([shared, apart].map((game) => [game.who('Ash').hp, game.who('Bea').hp])).toEqual([
    [20, 20],
    [20, 30],
  ]);
});

test('a save can bring a lesser condition, and an effect can have a count of its own', () => {
  const effect = { most: '1', save: 'negates', kills: true, conditionIfSaved: { name: 'stunned', rounds: '2' } };
  const game = fightWith(withPower({ targets: 'many', effects: [effect] }));
  game.cast('Raider', 'Power', ['Ash', 'Bea'], [20]);
  expect([conditionsOf(game, 'Ash'), conditionsOf(game, 'Bea'), game.who('Bea').hp]).toEqual([['stunned'], [], 40]);
});

test('a hit can double its damage on a 20, and feed the attacker', () => {
  const game = fightWith(biting({ onFace: 20, repeatsBlow: 1 }, { feeds: 1 }));
  game.run({ type: 'creature/set-hit-points', ids: [game.who('Raider').id], hp: 10 });
  game.type('Raider', 'attack 20');
  expect([game.who('Ash').hp, game.who('Raider').hp]).toEqual([32, 14]);
});

test('bites infect once they have taken half of the victim’s hit points', () => {
  const game = fightWith(biting({ afterShare: 0.5, condition: { name: 'lycanthrope' } }));
  for (let bite = 1; bite <= 5; bite++) {
    expect(conditionsOf(game, 'Ash')).not.toContain('lycanthrope');
    game.type('Raider', 'attack 20');
  }
  expect(conditionsOf(game, 'Ash')).toContain('lycanthrope');
});

test.each([
  [{ doubles: ['fire'] }, 10],
  [{ healedBy: { tags: ['fire'] } }, 25],
  [{ needsPlus: 2 }, 15],
])('5 fire damage on %o at 20 hit points leaves %i', (traits, left) => {
  const game = fightWith({ traits });
  const ids = [game.who('Raider').id];
  game.run({ type: 'creature/set-hit-points', ids, hp: 20 });
  game.run({ type: 'creature/harm', ids, amount: '5', tags: ['fire'], blow: false });
  expect(game.who('Raider').hp).toBe(left);
});

test.each([
  [['melee', 'magic'], 30],
  [['melee', 'magic', '+3'], 25],
])('a blow of %o on what needs a +2 weapon leaves %i of 30', (tags, left) => {
  const game = fightWith({ traits: { needsPlus: 2 } });
  game.run({ type: 'creature/harm', ids: [game.who('Raider').id], amount: '5', tags, blow: false });
  expect(game.who('Raider').hp).toBe(left);
});

test('the swallowed can attack only their captor, who fights on, until they cut their way out', () => {
  const swallow = { byMargin: 4, condition: { name: 'swallowed', eachRound: '2', breaksAt: 10 } };
  const game = fightWith(biting(swallow), [30, 30]);
  game.run({ type: 'turn/target', ids: [game.who('Raider 2').id], targetId: game.who('Ash').id });
  game.type('Raider 2', 'attack 15');
  expect(conditionsOf(game, 'Ash')).toEqual([]);
  game.type('Raider 2', 'attack 19');
  expect(conditionsOf(game, 'Ash')).toEqual(['swallowed']);
  expect(game.type('Raider 2', 'attack 2').find(({ kind }) => kind === 'attack')?.what).toBe('Bea');
  game.type('Ash', 'attack 20', [8]);
  expect([game.who('Raider 2').hp, conditionsOf(game, 'Ash')]).toEqual([22, ['swallowed']]);
  game.type('Ash', 'attack 20', [2]);
  expect(conditionsOf(game, 'Ash')).toEqual([]);
});

test('the parts read as words', () => {
  const effects = [{ onRoll: { dice: '1d8', from: 1, to: 2 }, hitPoints: [1, 60], leaves: '1d4' }];
  expect(describePower({ name: 'Ray', targets: 'one', trigger: { on: 'struck', by: ['melee'] }, effects })).toBe(
    'when struck by melee; on 1 to 2 of 1d8, leaves 1d4 hit points (up to 60 hit points)',
  );
});

test('first edition’s werewolf passes on lycanthropy, and its prayer reaches 60 feet', () => {
  const game = new Table('first-edition', ['Ash, fighter 2, 14 hp']).against(bundled('first-edition', 'werewolf'), 20);
  game.type('Werewolf', 'attack 20', [4, 3]);
  expect(conditionsOf(game, 'Ash')).toContain('lycanthrope');
  expect(game.rules.spells.find(({ id }) => id === 'cleric/prayer').area.feet).toBe(60);
});
