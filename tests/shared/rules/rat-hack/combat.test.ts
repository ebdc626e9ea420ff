import { expect, test } from 'vitest';
import { usageDieAfter } from '@shared/engine/items/usage-die';
import { specimenOf } from '@shared/model/campaign/encounter';

import { homebrew, monster, Table } from '../../../support/table';

const table = (armor = 'none') => new Table('rat-hack', [`Bryn, fighter 3, 20 hp, ${armor}, STR 13 DEX 14 WIS 11`]);
const raider = (count: number) => homebrew({ hitDice: { count } });

function defend(game: Table, script: number[]) {
  game.run({ type: 'turn/side-attacks', side: 'monsters' });
  return game.run({ type: 'turn/defend', index: 0 }, script);
}

/** Types an order for Bryn, and returns the events of one kind. */
function order(game: Table, text: string, kind, script: number[] = []) {
  game.type('Bryn', text, script);
  return game.events(kind);
}

test('a test passes only strictly below the stat', () => {
  expect(order(table(), 'str 12', 'check')).toMatchObject([{ about: 'str', success: true }]);
  expect(order(table(), 'str 13', 'check')).toMatchObject([{ about: 'str', success: false }]);
});

test('advantage keeps the lower die', () => {
  expect(order(table(), 'str 19 4 adv', 'check')).toMatchObject([{ about: 'str', success: true }]);
  expect(order(table(), 'str 19 4 dis', 'check')).toMatchObject([{ about: 'str', success: false }]);
});

test('the monsters’ turn rolls nothing: it queues a defence for each target', () => {
  const game = table().against('ghoul', 9, 9);
  game.run({ type: 'turn/side-attacks', side: 'monsters' });
  expect(game.fight.pending).toHaveLength(2);
  expect(game.who('Bryn').hp).toBe(20);
});

test('level 3 against 5 hit dice adds 2 to the roll', () => {
  expect(defend(table().against(raider(5), 20), [11])).toMatchObject([
    { kind: 'attack', about: 'dodge', success: false },
  ]);
  expect(defend(table().against(raider(5), 20), [12, 7])).toMatchObject([
    { kind: 'attack', who: 'Raider', success: true, harm: 7 },
  ]);
});

test('a natural 1 always hits: the dice are doubled, then armour is taken off', () => {
  expect(order(table().against(raider(20), 99), 'attack 1 8', 'attack')).toMatchObject([{ success: true, harm: 6 }]);
});

test('a natural 20 is always hit: the dice are doubled and the bonus is not', () => {
  const game = new Table('rat-hack', ['Bryn, fighter 9, 40 hp, DEX 25']).against(raider(6), 20);
  expect(defend(game, [20, 3, 4])).toMatchObject([{ kind: 'attack', who: 'Raider', success: true, harm: 15 }]);
});

test('at half hit points, pain adds 2 to every test and takes 1 from damage', () => {
  const game = table().against(raider(1), 9);
  game.type('Bryn', '10');
  expect(order(game, 'str 11', 'check')).toMatchObject([{ about: 'str', success: false }]);
  expect(order(game, 'attack 10 4', 'attack')).toMatchObject([{ success: true, harm: 3 }]);
});

test.each([
  ['kobold', '0', '1d4'],
  ['ogre', '3', '1d10'],
  ['ancient-copper-dragon', '10', '3d6+1'],
])('the %s soaks %s and deals %s', (id, soak, damage) => {
  const { sheet } = table().rules;
  expect(sheet.armorLabel(specimenOf(monster(id)))).toBe(`Soak ${soak}`);
  expect(sheet.attacksOf(specimenOf(monster(id)))).toMatchObject([{ damage }]);
});

test('chain mail +2 soaks 1d8+2, and damage is never below 0', () => {
  expect(order(table('chain mail +2'), 'hit 9', 'damage', [3])).toMatchObject([{ harm: 4 }]);
  expect(order(table('chain mail +2'), 'hit 2', 'damage', [3])).toMatchObject([{ harm: 0 }]);
});

test.each([
  ['armour d6', 9, [6, 10], 4],
  ['leather', 9, [6, 9], 6],
  ['leather', 9, [6, 10], 4],
  ['leather', 5, [6, 20], 6],
  ['gambeson', 9, [4, 15], 0],
])('%s against a blow of %i, rolling %j, is left with a d%i', (armor, blow, script, left) => {
  const game = table(armor);
  game.type('Bryn', `hit ${blow}`, script);
  expect(game.rules.sheet.armorLabel(game.who('Bryn'))).toBe(left ? `Soak d${left}` : 'Soak 0');
});

test('initiative is one WIS test for the whole fight, with no penalty for powerful monsters', () => {
  const game = new Table('rat-hack', ['Quick, thief 1, 6 hp, WIS 11', 'Slow, thief 1, 6 hp, WIS 11']).against(
    raider(9),
    40,
  );
  game.next([3, 3]);
  game.next([10, 11]);
  const phases = Array.from({ length: 4 }, () => [game.phase, game.next()][0]);
  expect(phases).toEqual(['early', 'monsters', 'late', 'early']);
  expect(game.fight.seats[game.who('Quick').id].early).toBe(true);
});

test('a side is surprised on 2 in 6, and loses the first round', () => {
  const game = table().against('orc', 4);
  game.next([2, 3]);
  game.next([1]);
  expect(game.phase).toBe('monsters');
  game.next();
  expect([game.fight.round, game.phase]).toEqual([2, 'early']);
});

test('-3 is death', () => {
  expect(order(table(), '22', 'condition')).toMatchObject([{ about: 'dying' }]);
  expect([order(table(), '22', 'death'), order(table(), '23', 'death')]).toMatchObject([[], [{ who: 'Bryn' }]]);
});

test.each([
  [false, -3],
  [true, -1],
])('after five rounds, a dying character who was tended (%s) is at %i', (tended, hp) => {
  const game = table().against('orc', 4);
  game.type('Bryn', '21');
  for (let round = 0; round < 4; round++) game.endRound();
  expect(game.who('Bryn').hp).toBe(-1);
  if (tended) game.type('Bryn', '-dying');
  game.endRound();
  expect(game.who('Bryn').hp).toBe(hp);
});

test('healing counts up from 0, and the survivor loses a point for the damaged part', () => {
  const game = table();
  game.type('Bryn', '22');
  game.type('Bryn', '+3', [3]);
  expect(game.who('Bryn')).toMatchObject({ hp: 3, conditions: [], abilities: { str: 12 } });
});

test('monsters earn nothing, and silver is divided among the survivors', () => {
  const game = new Table('rat-hack', ['Bryn, thief 1, 6 hp', 'Pell, thief 1, 6 hp', 'Lost, thief 1, -3/6 hp']).against(
    'ogre',
    5,
  );
  game.type('Ogre', '5');
  game.run({ type: 'fight/end' });
  game.run({ type: 'party/award', extra: 301, divided: game.rules.experience.divided });
  expect(Object.values(game.campaign.characters).map(({ xp }) => xp)).toEqual([150, 150, 0]);
});

test('a usage die steps down on 1 or 2, and a d4 is then used up', () => {
  expect([usageDieAfter(6, 3), usageDieAfter(6, 2), usageDieAfter(4, 1)]).toEqual([6, 4, 0]);
});

test('an edit of the monsters’ table changes their armour and damage, and the log names it', () => {
  const game = table().against(raider(2), 20);
  game.run({
    type: 'house/change',
    save: [
      { kind: 'table', name: 'Tough', tableId: 'monsters', changes: { 2: { cells: { armor: 3, damage: '1d12' } } } },
    ],
  });
  const named = expect.stringContaining('(Tough)');
  expect(order(game, 'attack 5 5', 'attack')).toMatchObject([{ harm: 2, why: named }]);
  expect(defend(game, [19, 12])).toMatchObject([{ harm: 12, why: named }]);
});
