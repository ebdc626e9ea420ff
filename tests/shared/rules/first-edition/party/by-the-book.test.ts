import { expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { modifiersOn } from '@shared/engine/effects/traits';
import { levelLimit, objectionsTo } from '@shared/engine/party/classes';
import { makeNpc } from '@shared/engine/party/npc';
import { castingsOf } from '@shared/engine/party/spellbook';
import { monsterSchema } from '@shared/model/content/monster';
import { firstEditionGame } from '@shared/rules/games/first-edition';
import { weaponModifiers } from '@shared/rules/games/first-edition/party/proficiency';
import { houseWith } from '../../house-with';
import { rulesetOf, rulesOf } from '@shared/rules/registry';
import { Table } from '../../../../support/table';
import { Hero } from './heroes';

const rules = rulesetOf('first-edition');
const { party } = rules;

test('there are seven races and ten classes, whose gear and favourite spells all exist', () => {
  expect([party.races.length, party.classes.length]).toEqual([7, 10]);
  const stocked = rules.items.shelves.flatMap(({ things }) => things.map(({ name }) => name));
  for (const { weapons, kit, shopping, casting } of party.classes) {
    expect([...weapons, ...kit, ...shopping].filter((name) => !stocked.includes(name))).toEqual([]);
    const listed = rules.spells.filter(({ classId }) => classId === casting?.list).map(({ id }) => id);
    expect(casting?.favourites.filter((name) => !listed.includes(name)) ?? []).toEqual([]);
  }
});

test.each([{ id: 'no preset', ruleIds: [] }, ...firstEditionGame.presets])(
  'ready-made, hired and one-click characters break no rule under $id',
  ({ ruleIds }) => {
    const game = new Table('first-edition');
    for (const optionId of ruleIds) game.run({ type: 'party/set-option', optionId, on: true });
    game.run({ type: 'party/add-ready', names: party.ready.map(({ name }) => name) });
    for (const { role } of party.hirelings) game.run({ type: 'party/hire', role });
    for (const { id } of party.classes) game.run({ type: 'party/create', classId: id });
    for (let count = 0; count < 40; count++) game.run({ type: 'party/create' });
    const ruleset = rulesOf(game.campaign);
    const made = Object.values(game.campaign.characters);
    expect(made.some(({ careers }) => careers)).toBe(true);
    for (const each of made)
      expect([...objectionsTo(ruleset.party, each), ...ruleset.sheet.warnings(each)], each.classId).toEqual([]);
    expect(game.history.log.flatMap(({ warning }) => warning ?? [])).toEqual([]);
  },
);

test('a non-player character of any class and level is a sound stat block', () => {
  for (const { id } of party.classes) {
    for (const level of [1, 9, 14]) {
      const side = level === 9 ? 'party' : 'monsters';
      expect(
        monsterSchema.parse(makeNpc(rules, seededDice(level), { classId: id, level, side })).routines,
      ).toHaveLength(1);
    }
  }
  expect(makeNpc(rules, seededDice(1), { classId: 'ranger', level: 12, side: 'party' }).hitPoints).toBe('11d8+4');
});

test('race adjusts the scores, and what falls short is named', () => {
  const { wren, joined } = new Hero([], {
    race: 'half-orc',
    classId: 'ranger',
    alignment: 'neutral',
    abilities: { con: 11 },
  });
  expect(wren.abilities).toMatchObject({ str: 16, con: 12, cha: 10 });
  expect(joined.warning).toBe(
    'Half-orcs cannot be rangers. Rangers need CON 14, WIS 14. Half-orcs need CON 13. A ranger must be good.',
  );
});

test.each([
  ['dwarf', 'fighter', { str: 16 }, 7],
  ['dwarf', 'fighter', { str: 18 }, 9],
  ['elf', 'magic-user', { int: 17 }, 10],
  ['gnome', 'illusionist', { int: 18, dex: 16 }, 5],
  ['gnome', 'illusionist', { int: 17, dex: 17 }, 6],
  ['gnome', 'illusionist', { int: 18, dex: 17 }, 7],
  ['half-orc', 'thief', { dex: 17 }, 7],
  ['human', 'monk', {}, 17],
])('a %s %s with %o stops at level %i', (race, classId, abilities, limit) => {
  expect(levelLimit(party, { race, classId, abilities })).toBe(limit);
});

test('experience runs on by steps, except for the classes that have a top', () => {
  const table = (id: string) => party.classes.find((each) => each.id === id).experience;
  expect([table('fighter')[5], table('fighter')[12], table('thief')[13]]).toEqual([35_001, 1_250_001, 880_001]);
  expect(['druid', 'assassin', 'monk'].map((id) => table(id).length)).toEqual([14, 15, 17]);
});

test.each([
  [undefined, 1, 2],
  [50, 1, 3],
  [51, 2, 3],
  [99, 2, 5],
  [100, 3, 6],
])('Strength 18/%s gives +%i to hit and +%i damage', (exceptionalStrength, hit, damage) => {
  const { wren } = new Hero([], { classId: 'fighter', abilities: { str: 18 } });
  const sources = rules.traitsOf({ ...wren, exceptionalStrength });
  expect(wren.exceptionalStrength).toBeGreaterThan(0);
  expect(modifiersOn(sources, 'attack', ['melee'])).toEqual([{ label: 'Strength', value: hit }]);
  expect(modifiersOn(sources, 'damage', ['melee'])).toEqual([{ label: 'Strength', value: damage }]);
});

test('a weapon that was not learnt takes the class’s penalty, and a new one comes every third level', () => {
  const game = new Hero([], { classId: 'fighter', level: 4, particulars: { proficiencies: ['long bow'] } });
  const modifiers = (weapon: string) => weaponModifiers(houseWith('first-edition'), game.wren, weapon);
  expect([modifiers('long bow'), modifiers('club')]).toEqual([[], [{ label: 'not proficient', value: -2 }]]);
  expect(game.offered.proficiencies).toMatchObject({ slots: 5, used: 1 });
});

test('a ranger starts with two dice, each with Constitution, and a fighter’s tenth level is a fixed 3', () => {
  expect(new Hero([], { classId: 'ranger', abilities: { con: 17 } }, [2, 3]).wren.maxHp).toBe(11);
  const game = new Hero([], { classId: 'fighter', level: 9, hitPoints: 60, abilities: { con: 18 } });
  game.levelUp({});
  expect(game.wren.maxHp).toBe(63);
});

test.each([
  ['cleric', 3, { cleric: [4, 3] }],
  ['cleric', 16, { cleric: [9, 9, 8, 7, 5, 3, 1] }],
  ['paladin', 8, { cleric: [] }],
  ['paladin', 11, { cleric: [2, 1] }],
  ['ranger', 13, { druid: [2, 1], 'magic-user': [2, 1] }],
  ['cleric/magic-user', 1, { cleric: [3], 'magic-user': [1] }],
])('with Wisdom 18, a %s of level %i has the slots %o', (classId, level, slots) => {
  const { wren } = new Hero([], { classId, level, abilities: { wis: 18 } });
  expect(Object.fromEntries(castingsOf(party.classes, wren).map((each) => [each.rule.list, each.slots]))).toEqual(
    slots,
  );
});

test('a caster of two classes prepares from both lists, and casts each at that class’s level', () => {
  const game = new Table('first-edition', ['Ide, half-elf cleric/mage 3/1, 12 hp']);
  expect(game.who('Ide').spells.prepared.map((id) => id.split('/')[0])).toEqual([
    'cleric',
    'cleric',
    'cleric',
    'magic-user',
  ]);
  expect(castingsOf(party.classes, game.who('Ide')).map(({ level }) => level)).toEqual([3, 1]);
});

test('a line can give several levels, exceptional Strength and an age', () => {
  const game = new Table('first-edition', ['Wren, half-elf fighter/thief 4/5, 20/22 hp, STR 18/00, age 46, 40000 xp']);
  expect(game.who('Wren')).toMatchObject({
    level: 5,
    hp: 20,
    maxHp: 22,
    exceptionalStrength: 100,
    age: 46,
    xp: 40_000,
  });
  expect(game.who('Wren').careers.map(({ level }) => level)).toEqual([4, 5]);
  expect(() => game.run({ type: 'party/add', text: 'Ash, fighter/thief 1/2/3, 9 hp' })).toThrow(
    /2 classes, but 1\/2\/3/,
  );
  expect(() => game.run({ type: 'party/create', classId: 'thief/thief' })).toThrow(/one class twice/);
});

test('thief skills follow level, race and Dexterity; assassins lag two levels, and monks pick no pockets', () => {
  const halfling = new Hero([], { race: 'halfling', classId: 'thief', level: 5, abilities: { dex: 17 } });
  expect(['open-locks', 'hide', 'read-languages'].map((id) => halfling.chance(id))).toEqual(['62%', '56%', '20%']);
  expect([1, 2, 3, 4].map((level) => new Hero([], { classId: 'assassin', level }).chance('open-locks'))).toEqual([
    ...Array(3).fill('25%'),
    '29%',
  ]);
  const monk = new Hero([], { classId: 'monk' });
  expect([monk.chance('climb-walls'), monk.chance('pick-pockets')]).toEqual(['85%', undefined]);
});

test('a high prime requisite earns a tenth more', () => {
  const game = new Hero([], { classId: 'fighter', abilities: { str: 16 } });
  expect(game.award(1005).why).toContain('1,005 +10% prime requisite = 1,105');
  expect(game.wren.xp).toBe(1105);
});

test('each class rises by itself, after training, and a drain takes the highest', () => {
  const game = new Hero([], { race: 'half-elf', classId: 'fighter/thief' }, [7, 2]);
  expect(game.award(2600).warning).toContain('Wren');
  game.levelUp({ training: { tutored: true, passesTime: true } }, [6], [2]);
  expect(Math.floor(game.campaign.clock / 86_400)).toBe(14);
  expect(game.wren.debt).toBeGreaterThan(1000);
  expect(game.wren).toMatchObject({
    maxHp: 8,
    level: 2,
    careers: [
      { level: 1, xp: 1300 },
      { level: 2, xp: 1300 },
    ],
  });
  game.run({ type: 'party/lose-level', id: game.wren.id }, [], [6]);
  expect(game.wren).toMatchObject({ maxHp: 5, level: 1, careers: [{ xp: 1300 }, { level: 1, xp: 625 }] });
});

test('a dual-classed human earns only in the new class, and has no new hit points until it passes the old', () => {
  const game = new Hero([], {
    classId: 'fighter',
    level: 2,
    hitPoints: 12,
    alignment: 'neutral',
    abilities: { dex: 16 },
  });
  expect(game.run({ type: 'party/add-class', id: game.wren.id, classId: 'thief' })[0].warning).toBe(
    'To enter the thief class takes DEX 17.',
  );
  game.award(100);
  expect(game.wren.careers.map(({ xp }) => xp)).toEqual([2001, 110]);
  game.levelUp({}, [4]);
  expect(game.wren.maxHp).toBe(12);
  game.levelUp({}, [4]);
  expect(game.wren.maxHp).toBe(16);
});

test('the stages of life add up, once they are applied', () => {
  const game = new Hero([], { classId: 'fighter', particulars: { age: 61 } });
  expect(game.offered.age).toEqual({ stage: 'old', changes: 'STR -2, DEX -2, CON -1, INT +1, WIS +2' });
  expect(game.ruleset.sheet.armorLabel(game.wren)).toBe('AC 9');
  expect(game.ruleset.sheet.armorLabel(game.edit({ ageing: true }).wren)).toBe('AC 10');
});

test('rest heals a point a day, and raising takes a Constitution roll', () => {
  const game = new Table('first-edition', ['Ash, fighter 2, 3/12 hp', 'Bryn, fighter 1, -10/8 hp, CON 10']);
  game.run({ type: 'party/respite', respiteId: 'day' });
  expect(game.who('Ash').hp).toBe(4);
  const raise = (face: number) =>
    game.run({ type: 'party/service', id: game.who('Bryn').id, serviceId: 'raise' }, [face]);
  raise(76);
  expect(game.who('Bryn').hp).toBe(-10);
  raise(75);
  expect(game.who('Bryn')).toMatchObject({ hp: 1, abilities: { con: 9 } });
  game.run({ type: 'party/respite', respiteId: 'recover' });
  expect([game.who('Ash').hp, game.who('Bryn').hp]).toEqual([12, 8]);
});
