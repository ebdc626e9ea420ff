import { expect, test } from 'vitest';
import { homebrew, Table } from '../../../support/table';

const against = (line: string, kind, ...hitPoints: number[]) =>
  new Table('rat-hack', [line]).against(kind, ...hitPoints);

test.each([
  [1, 1],
  [3, 3],
  [9, 5],
])('a fighter of level %i makes %i attacks', (level, attacks) => {
  const game = against(`Bryn, fighter ${level}, 20 hp`, homebrew({}), 999);
  game.run({ type: 'turn/side-attacks', side: 'party' });
  expect(game.events('attack')).toHaveLength(attacks);
});

test.each([
  ['elf thief 1, 6 hp, dagger', 'orc', 15],
  ['halfling thief 1, 6 hp, sling', 'orc', 15],
  ['halfling thief 1, 6 hp, crossbow', 'orc', 20],
])('%s, with a stat of 10, rolls 11 against an %s of 20 hit points, and leaves it %i', (line, kind, left) => {
  const game = against(`Ash, ${line}`, kind, 20);
  game.type('Ash', 'attack 11', [3]);
  expect(game.who('Orc').hp).toBe(left);
});

test.each(['fighter', 'thief', 'cleric', 'magic-user'])('a %s has 12 levels, and never loses a spell', (classId) => {
  const { experience, titles, casting } = new Table('rat-hack').rules.party.classes.find(({ id }) => id === classId);
  const second = experience[1];
  // Experience doubles to level 5, and then rises by sixteen times that of level 2.
  expect(experience).toEqual([0, 1, 2, 4, 8, 24, 40, 56, 72, 88, 104, 120].map((times) => times * second));
  expect(new Set(titles).size).toBe(12);
  casting?.slots.slice(1).forEach((slots, index) => {
    expect(casting.slots[index].every((before, level) => slots[level] >= before)).toBe(true);
  });
});
