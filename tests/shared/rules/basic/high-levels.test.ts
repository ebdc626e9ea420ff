import { expect, it } from 'vitest';
import { usablesOf } from '@shared/engine/effects/usables';
import { specimenOf } from '@shared/model/campaign/encounter';
import { rulesetOf } from '@shared/rules/registry';
import { homebrew, Table } from '../../../support/table';

const foeOf = (count: number, stars?: number) => specimenOf(homebrew({ hitDice: { count, bonus: 0, stars } }));

it('an award brings one level at most', () => {
  const table = new Table('basic', ['Maud, fighter 1, 8 hp']);
  const award = () => table.run({ type: 'party/award', extra: 10_000, divided: true });
  expect(award()[0].why).toContain('3,999 counts');
  expect(table.who('Maud').xp).toBe(3999);
  award();
  expect(table.who('Maud').xp).toBe(7999);
});

it('a retainer counts as a head, and keeps half of that share', () => {
  const table = new Table('basic', ['Maud, fighter 1, 8 hp', 'Wat, fighter 1, 4 hp, retainer']);
  table.run({ type: 'party/award', extra: 600, divided: true });
  expect([table.who('Maud').xp, table.who('Wat').xp]).toEqual([300, 150]);
});

it.each([
  [21, undefined, 2500],
  [22, 1, 5000],
  [36, undefined, 6250],
])('%d hit dice with %s stars earn %d XP', (count, stars, xp) =>
  expect(rulesetOf('basic').experience.forMonster(foeOf(count, stars))).toBe(xp),
);

it.each([
  [15, '4/5/6/5/8'],
  [16, '2/3/4/3/6'],
  [20, '2/2/2/2/4'],
  [22, '2/2/2/2/2'],
])('%d hit dice save at %s', (count, saves) => {
  const figures = rulesetOf('basic').sheet.figures(foeOf(count));
  expect(figures.flatMap(({ check, value }) => (check ? value : [])).join('/')).toBe(saves);
});

it('an ability check passes on a 1 and fails on a 20, whatever the ruling', () => {
  const table = new Table('basic', ['Maud, fighter 1, 8 hp, STR 18']);
  const check = (bonus: number, face: number) =>
    table.run({ type: 'explore/check', check: 'str', ruling: { bonus } }, [face])[0].success;
  expect([check(4, 19), check(4, 20), check(-18, 1)]).toEqual([true, false, true]);
});

function reading(level: number, scroll: string) {
  const table = new Table('basic', [`Nan, thief ${level}, 20 hp`]);
  table.run({ type: 'gear/add', id: table.who('Nan').id, name: `scroll of ${scroll}` });
  return { table, usable: usablesOf(table.rules, table.who('Nan'), 0).find(({ key }) => key.startsWith('item/')) };
}

it('a thief of level 10 casts from a magic-user’s scroll nine times in ten', () => {
  expect(reading(9, 'shield').usable.objection).toContain('magic-user');
  expect(reading(10, 'bless').usable.objection).toContain('cleric');
  const after = (face: number) => {
    const { table, usable } = reading(10, 'shield');
    expect(usable.objection).toBeNull();
    table.cast('Nan', usable.key, [], [face]);
    return [table.who('Nan').conditions.length, table.who('Nan').gear.length];
  };
  expect([after(90), after(91)]).toEqual([
    [1, 0],
    [0, 0],
  ]);
});

it('a pocket is 5% harder to pick for each level of its owner above 5', () => {
  const table = new Table('basic', ['Nan, thief 7, 20 hp']);
  const pick = (opponentLevel: number) =>
    table.run({ type: 'explore/skill', skillId: 'pick-pockets', opponentLevel }, [46])[0].success;
  expect([pick(6), pick(7)]).toEqual([true, false]);
});

it('a new caster of a high level has a spell in the book for each slot', () => {
  const table = new Table('basic');
  table.run({ type: 'party/create', name: 'Ide', classId: 'magic-user', level: 4 });
  expect(new Set(table.who('Ide').spells.prepared).size).toBe(4);
});
