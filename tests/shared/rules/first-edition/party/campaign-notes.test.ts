import { expect, test } from 'vitest';
import { hasTrait } from '@shared/engine/effects/traits';
import { rulesetOf } from '@shared/rules/registry';
import { Hero } from './heroes';

const FIGHTER_THIEF = { race: 'half-elf', classId: 'fighter/thief', abilities: { con: 17 } };

test('a fighter/thief with Constitution 17 who rolls 7 and 2 has (7+3 + 4+2) / 2 = 8 hit points', () => {
  const { wren, joined } = new Hero(['multi-class-hit-points', 'least-hit-points'], FIGHTER_THIEF, [7, 2]);
  expect(wren.maxHp).toBe(8);
  expect(joined.why).toContain(
    'raised to 4 (Least starting hit points) + 2 Constitution, 16 ÷ 2 = 8 (Multi-class hit points)',
  );
});

test.each([
  [[], 5],
  [['multi-class-hit-points'], 4],
  [['least-hit-points'], 8],
])('with %o, the same character rolling 2 and 1 has %i', (options, hitPoints) => {
  expect(new Hero(options, FIGHTER_THIEF, [2, 1]).wren.maxHp).toBe(hitPoints);
});

test('a grey elf has +1 Intelligence and -1 Strength, and only with the rule', () => {
  const { wren } = new Hero(['grey-elves'], { race: 'grey elf', classId: 'magic-user' });
  expect(wren.abilities).toMatchObject({ str: 14, int: 16, dex: 15, con: 14 });
  expect(() => new Hero([], { race: 'grey elf' })).toThrow(/no race called grey elf/);
});

test.each([
  ['grey elf', 'fighter/magic-user', 180],
  ['half-elf', 'fighter/thief', 46],
])('a %s %s is aged %i', (race, classId, age) => {
  expect(new Hero(['grey-elves', 'multi-class-age'], { race, classId }).wren.age).toBe(age);
  expect(new Hero(['grey-elves'], { race, classId, seed: 1 }).wren.age).toBeLessThan(age);
});

test.each([
  ['elf', 3, 3],
  ['half-elf', 2, 2],
  ['halfling', 2, 2],
  ['human', 0, 7],
])('with Intelligence 18, a %s starts with %i more languages, in place of %i', (race, more, usual) => {
  const native = rulesetOf('first-edition').party.races.find(({ id }) => id === race).languages.length;
  const spoken = (options: string[]) =>
    new Hero(options, { race, classId: 'thief', abilities: { int: 18 } }).wren.languages;
  expect([spoken(['starting-languages']).length - native, spoken([]).length - native]).toEqual([more, usual]);
});

test.each([
  [[], [0, 1000], 6],
  [['multi-class-experience', 'multi-class-hit-points'], [500, 500], 3],
])(
  'with %o, a halfling whose fighter has stopped shares 1,000 XP as %o, and a 6 adds %i hit points',
  (options, shares, gain) => {
    const game = new Hero(options, {
      race: 'halfling',
      classId: 'fighter/thief',
      level: 4,
      hitPoints: 20,
      abilities: { dex: 12 },
    });
    const before = game.wren.careers;
    game.award(1000);
    expect(game.wren.careers.map(({ xp }, index) => xp - before[index].xp)).toEqual(shares);
    game.levelUp({ classId: 'thief' }, [6]);
    expect(game.wren.maxHp).toBe(20 + gain);
  },
);

test('proficiencies come from the better class, at its rate', () => {
  const slots = (options: string[]) => new Hero(options, { ...FIGHTER_THIEF, level: 5 }).offered.proficiencies.slots;
  expect([slots(['multi-class-proficiencies']), slots([])]).toEqual([5, 8]);
});

test('a thief may wear anything, at a price in skill', () => {
  const thief = (options: string[]) => new Hero(options, { classId: 'thief' });
  expect([thief(['thieves-in-armour']).chance('climb-walls'), thief([]).chance('climb-walls')]).toEqual(['95%', '85%']);
  const [allowed, barred] = [thief(['thieves-in-armour']).wear('chain mail'), thief([]).wear('chain mail')];
  expect([allowed.chance('climb-walls'), allowed.warnings]).toEqual(['45%', '']);
  expect([barred.chance('climb-walls'), barred.warnings]).toEqual(['0%', 'Chain mail is not for thieves.']);
});

test('a half-orc of two classes may wear what either allows', () => {
  const warnings = (options: string[]) =>
    new Hero(options, { race: 'half-orc', classId: 'fighter/assassin' }).wear('chain mail').warnings;
  expect([warnings(['multi-class-armour']), warnings([])]).toEqual(['', 'Chain mail is not for assassins.']);
});

test.each([
  [['magic-users-in-armour'], 'magic-user', true],
  [['magic-users-in-armour'], 'fighter/magic-user', false],
  [[], 'magic-user', false],
])('with %o, armour stops the spells of a %s: %s', (options, classId, stopped) => {
  const { ruleset, wren } = new Hero(options, { race: 'elf', classId }).wear('leather');
  expect(hasTrait(ruleset.traitsOf(wren), 'cannotCast')).toBe(stopped);
});

test('a cleric with a blade is warned, though another class allows it', () => {
  const draft = { race: 'half-elf', classId: 'cleric/fighter', weapon: 'long sword' };
  expect(new Hero(['clerics-with-blades'], draft).warnings).toMatch(/punished by the deity/);
  expect(new Hero([], draft).warnings).toBe('');
});

test('ratings set the weeks and cost of training, and experience waits at the threshold', () => {
  const game = new Hero(['performance-ratings'], { classId: 'fighter', level: 2 });
  game.award(1000, 2);
  game.award(5000, 3);
  expect(game.wren.xp).toBe(4001);
  const [career] = game.ruleset.party.classes
    .filter(({ id }) => id === 'fighter')
    .map((rule) => ({ ...game.wren, rule }));
  expect(game.ruleset.party.training(game.wren, career, true)).toMatchObject({ weeks: 2.5, price: 7500 });
  expect(game.ruleset.party.training(game.wren, career, false)).toMatchObject({
    weeks: 5,
    objection: expect.stringMatching(/tutor/),
  });
  expect(rulesetOf('first-edition').party.training(game.wren, career, true)).toMatchObject({
    weeks: '1d3',
    price: 3000,
  });
  game.levelUp({ training: { tutored: true, passesTime: true } });
  expect(Math.floor(game.campaign.clock / 86_400)).toBe(18);
  expect(game.wren.ratings).toEqual([]);
});
