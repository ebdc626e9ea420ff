import { expect, test } from 'vitest';
import { careersOf } from '@shared/engine/party/careers';
import { hasEarnedLevel, thresholdOf, titleOf } from '@shared/engine/party/classes';
import { castingsOf } from '@shared/engine/party/spellbook';
import { Table } from '../../support/table';

function alone(rulesetId, line: string) {
  const game = new Table(rulesetId, [`Ash, ${line}`]);
  return { game, id: game.who('Ash').id, party: game.rules.party, ash: () => game.who('Ash') };
}

test('an elf fighter/magic-user reaches level 2 at 5,000 XP, and level 6 at most', () => {
  const { party, ash } = alone('rat-hack', 'elf fighter/magic-user 1, 6 hp, 4999 xp');
  expect(hasEarnedLevel(party, ash())).toBe(false);
  expect(hasEarnedLevel(party, { ...ash(), xp: 5000 })).toBe(true);
  const nextAfter = (level: number) => thresholdOf(party, ash(), { ...careersOf(party.classes, ash())[0], level });
  expect(nextAfter(5)).toBe(120_000);
  expect(nextAfter(6)).toBeNull();
});

test.each([
  ['cleric 1', [], 'Page'],
  ['cleric 6', [2, 2, 1, 1], 'Prelate'],
  ['cleric 7', [2, 2, 2, 1, 1], 'Hierophant'],
  ['magic-user 11', [4, 4, 4, 3, 3], 'Archmage, 11th'],
  ['magic-user 12', [4, 4, 4, 4, 4, 1], 'Archmage, 12th'],
])('a Rat Hack %s has spells %j', (calling, slots, title) => {
  const { party, ash } = alone('rat-hack', `${calling}, 9 hp`);
  expect(castingsOf(party.classes, ash())[0].slots).toEqual(slots);
  expect(titleOf(party, ash())).toBe(title);
});

test('a Rat Hack level rerolls all hit dice, keeps the better total, and adds a stat point or a skill', () => {
  const { game, id, ash } = alone('rat-hack', 'fighter 1, 9 hp, STR 14, 4000 xp');
  game.run({ type: 'party/level-up', id, gains: { ability: 'str' } }, [3, 4]);
  expect(ash()).toMatchObject({ level: 2, maxHp: 9, abilities: { str: 15 } });
  game.run({ type: 'party/level-up', id, gains: { skill: 'law' } }, [3, 4, 5]);
  expect(ash()).toMatchObject({ level: 3, hp: 12, maxHp: 12, skills: ['law'] });
});

test('past level 5 the dice stay at five, and a race’s limit is a warning', () => {
  const { game, id, ash } = alone('rat-hack', 'halfling fighter 6, 9 hp, 90000 xp');
  const [line] = game.run({ type: 'party/level-up', id }, [2, 2, 2, 2, 2]);
  expect(ash().maxHp).toBe(12);
  expect(line.warning).toBe('Halfling fighters stop at level 6.');
});

test('a First Quest level adds one die, and a wizard of level 3 has second-level spells', () => {
  const { game, id, ash } = alone('first-quest', 'wizard 2, 6 hp, CON 18, 5000 xp');
  game.run({ type: 'party/level-up', id, gains: { spellId: 'wizard/knock' } }, [3]);
  expect(ash().maxHp).toBe(11);
  expect(ash().spells.prepared).toEqual(['wizard/sleep', 'wizard/charm-person', 'wizard/knock']);
});

test('a drain leaves experience halfway to the lost level, and takes a hit die and that level’s spells', () => {
  const { game, id, ash } = alone('first-quest', 'cleric 3, 18 hp, 3500 xp');
  game.run({ type: 'party/lose-level', id }, [5]);
  expect(ash()).toMatchObject({ level: 2, xp: 2250, hp: 13, maxHp: 13 });
  expect(ash().spells.prepared).toHaveLength(2);
  game.run({ type: 'party/lose-level', id });
  game.run({ type: 'party/lose-level', id });
  expect(ash()).toMatchObject({ level: 1, hp: -10 });
});

test('a hireling takes half a share, and neither the absent nor the waged take any', () => {
  const game = new Table('rat-hack', ['Ash, fighter 1, 8 hp', 'Bryn, thief 1, 5 hp', 'Col, cleric 1, 6 hp']);
  game.run({ type: 'party/edit', id: game.who('Col').id, changes: { present: false } });
  game.run({ type: 'party/hire', role: 'hireling' });
  game.run({ type: 'party/hire', role: 'mercenary' });
  game.run({ type: 'party/award', extra: 500, divided: true });
  expect(Object.values(game.campaign.characters).map(({ xp }) => xp)).toEqual([200, 200, 0, 100, 0]);
  expect(Object.values(game.campaign.milestones).at(-1).standings[game.who('Ash').id].xp).toBe(200);
});

test.each([
  ['rat-hack', 300],
  ['first-quest', 0],
] as const)('in %s, 300 silver from a hoard is %i XP, once', (rulesetId, xp) => {
  const { game, ash } = alone(rulesetId, 'fighter 1, 8 hp');
  game.run({ type: 'treasure/roll', types: '300 silver' });
  game.run({ type: 'treasure/share', id: Object.keys(game.campaign.hoards)[0] });
  game.run({ type: 'party/award', extra: 0, divided: true });
  game.run({ type: 'party/award', extra: 0, divided: true });
  expect(ash().xp).toBe(xp);
});
