import { expect, test } from 'vitest';
import { usablesOf } from '@shared/engine/effects/usables';
import type { Table } from '../../support/table';
import { conditionsOf, fightWith, withPower } from '../../support/powers';

const afflict = (game: Table, who: string, name: string) =>
  game.run({ type: 'creature/afflict', ids: [game.who(who).id], name, rounds: null });

function pass(game: Table, rounds: number): void {
  for (let round = 0; round < rounds; round++) game.run({ type: 'clock/pass-round' });
}

test('a power that waits to be struck hurts the attacker, and is no action', () => {
  const game = fightWith(withPower({ trigger: { on: 'struck', by: ['melee'] }, effects: [{ damage: '7' }] }));
  game.type('Ash', 'attack 20');
  expect([game.who('Ash').hp, usablesOf(game.rules, game.who('Raider'), 0)]).toEqual([33, []]);
});

test('a burst on death catches those who fight it, once', () => {
  const game = fightWith(withPower({ trigger: { on: 'slain' }, targets: 'many', effects: [{ damage: '7' }] }), [1]);
  game.type('Ash', 'attack 20');
  game.run({ type: 'creature/harm', ids: [game.who('Raider').id], amount: '5', tags: [], blow: false });
  expect([game.who('Ash').hp, game.who('Bea').hp]).toEqual([33, 33]);
});

test('an aura works between rounds', () => {
  const game = fightWith(withPower({ trigger: { on: 'round' }, targets: 'many', effects: [{ damage: '3' }] }));
  pass(game, 1);
  expect(game.who('Ash').hp).toBe(37);
});

test('a jelly splits, and the halves share its hit points', () => {
  const jelly = withPower({ trigger: { on: 'struck' }, targets: 'self', effects: [{ splits: true }] });
  const game = fightWith(jelly, [25]);
  game.type('Ash', 'attack 20', [4]);
  expect(Object.values(game.fight.foes).map(({ hp }) => hp)).toEqual([11, 10]);
});

test('the confused roll at once, and may attack their own side', () => {
  const game = fightWith(withPower({ effects: [{ condition: { name: 'confused', rounds: '12' } }] }), [30, 30]);
  game.cast('Raider 1', 'Power', ['Raider 2'], [6, 6]);
  expect(conditionsOf(game, 'Raider 2')).toEqual(['confused', 'attacking its friends']);
  expect(game.type('Raider 2', 'attack 20').find(({ kind }) => kind === 'attack')?.what).toBe('Raider 1');
});

test('a gaze passes over averted eyes, and a mirror turns it back', () => {
  const gaze = { targets: 'many', tags: ['gaze'], effects: [{ on: 'enemies', condition: { name: 'petrified' } }] };
  const game = fightWith(withPower(gaze));
  afflict(game, 'Ash', 'averting eyes');
  afflict(game, 'Bea', 'using a mirror');
  game.cast('Raider', 'Power', ['Ash', 'Bea']);
  expect(['Ash', 'Bea', 'Raider'].map((name) => conditionsOf(game, name).includes('petrified'))).toEqual([
    false,
    false,
    true,
  ]);
});

test('a ward keeps off the summoned until its bearer strikes one', () => {
  const game = fightWith({ tags: ['elemental'] });
  for (const name of ['Ash', 'Bea']) afflict(game, name, 'barring the enchanted');
  expect(game.type('Raider', 'attack 20').some(({ about }) => about === 'ward')).toBe(true);
  game.type('Ash', 'attack 2');
  expect([game.who('Ash').hp, conditionsOf(game, 'Ash')]).toEqual([40, []]);
});

test.each([
  [3, 30],
  [2, 24],
])('what is immune to spells up to level %i has %i of 30 hit points after a fire ball', (immuneToSpellsUpTo, left) => {
  const game = fightWith({ traits: { immuneToSpellsUpTo }, spells: { level: 1, once: ['fire ball'] } }, [30, 30]);
  game.cast('Raider 1', 'magic-user/fire-ball', ['Raider 2'], [1, 6]);
  expect(game.who('Raider 2').hp).toBe(left);
});

test('first edition’s magic resistance is 5% less for each level of the caster above 11', () => {
  const { rules } = fightWith({}, [1], 'first-edition');
  expect([9, 11, 14].map((level) => rules.magicResistanceAt(50, level))).toEqual([60, 50, 35]);
});

test.each(['basic', 'first-edition', 'first-quest', 'rat-hack'])('in %s, a form gives its attacks', (id) => {
  const effects = [{ transforms: { monsterId: 'ghoul', whole: true } }];
  const game = fightWith(withPower({ effects }), [30], id);
  game.cast('Raider', 'Power', ['Ash']);
  const { attacks, tags } = game.rules.derived.profile(game.who('Ash'));
  expect([attacks.some(({ onHit }) => onHit), tags.includes('undead'), game.who('Ash').hp]).toEqual([true, true, 40]);
  expect(game.type('Ash', 'attack').some(({ kind }) => kind === 'attack')).toBe(true);
  game.run({ type: 'creature/relieve', ids: [game.who('Ash').id], name: 'polymorphed' });
  expect(game.rules.derived.profile(game.who('Ash')).tags).not.toContain('undead');
});

test('the summoned turn on a master who is hurt, and vanish when their time is up', () => {
  const summons = { monsterId: 'ghoul', count: '1', rounds: '2', controlledBy: 'controlling a summons' };
  const effects = [{ condition: { name: 'controlling a summons' } }, { summons }];
  const game = fightWith(withPower({ targets: 'self', effects }));
  game.cast('Raider', 'Power');
  const seat = () => game.fight.seats[game.who('Ghoul').id];
  expect(seat().side).toBe('monsters');
  game.type('Ash', 'attack 20');
  expect(seat().side).toBe('party');
  pass(game, 2);
  expect(seat().left).toBe('fled');
});

test('off the map, a wall shuts out the weak until it ends, and the strong cross it', () => {
  const wall = (barsBelowHitDice: number) =>
    fightWith(withPower({ wall: { barsBelowHitDice }, duration: { rounds: 2 }, effects: [{ damage: '5' }] }));
  const [high, low] = [wall(6), wall(4)];
  for (const game of [high, low]) game.cast('Raider', 'Power', ['Ash']);
  expect([high, low].map((game) => [conditionsOf(game, 'Ash'), game.who('Ash').hp])).toEqual([
    [['behind a wall'], 40],
    [[], 35],
  ]);
  pass(high, 2);
  expect([conditionsOf(high, 'Ash'), high.fight.seats[high.who('Ash').id].left]).toEqual([[], null]);
});

test('off the map, a cloud goes on hurting only those who cannot leave it', () => {
  const game = fightWith(
    withPower({ targets: 'many', lingers: true, duration: { rounds: 3 }, effects: [{ damage: '2' }] }),
  );
  afflict(game, 'Ash', 'held');
  game.cast('Raider', 'Power', ['Ash', 'Bea']);
  pass(game, 5);
  expect([game.who('Ash').hp, game.who('Bea').hp]).toEqual([34, 38]);
});
