import { expect, test } from 'vitest';
import { modifiersOn } from '@shared/engine/effects/traits';
import { usablesOf } from '@shared/engine/effects/usables';
import { levelLimit } from '@shared/engine/party/classes';
import { pointsSpent } from '@shared/engine/party/scores';
import { castingsOf, idsOfLevel } from '@shared/engine/party/spellbook';
import { weaponModifiers } from '@shared/rules/games/first-edition/party/proficiency';
import { totalLevelOf } from '@shared/rules/games/first-edition/party/careers';
import { houseWith } from '../../house-with';
import { rulesetOf } from '@shared/rules/registry';
import { Hero } from './heroes';

const under = (...options: string[]) => houseWith('first-edition', ...options);
const FIGHTER = { classId: 'fighter' };

test('point buy has 82 points, one 18 at most, and nothing under 9 without leave', () => {
  const warning = (...[str, dex, con, int, wis, cha]: number[]) =>
    new Hero(['point-buy'], { ...FIGHTER, abilities: { str, dex, con, int, wis, cha } }).joined.warning;
  expect(warning(18, 17, 17, 12, 9, 9)).toBeUndefined();
  expect(warning(18, 17, 17, 13, 9, 9)).toBe('These scores cost 83 points, of 82.');
  expect(warning(18, 18, 17, 11, 9, 9)).toBe('Only one score can be bought at 18.');
  expect(warning(18, 17, 17, 13, 9, 8)).toBe('A score under 9 needs the referee’s leave.');
  const game = new Hero(['point-buy'], FIGHTER);
  game.run({ type: 'party/create', name: 'Ash', race: 'human' });
  expect(pointsSpent(game.who('Ash').abilities)).toBe(82);
});

test.each([
  [['racial-strength'], 'fighter', 60, 18, 70],
  [['racial-strength'], 'fighter', 91, 19, undefined],
  [['racial-strength'], 'thief', 60, 18, 60],
  [[], 'fighter', 60, 18, 60],
  [[], 'thief', 60, 18, undefined],
])('with %o, a half-orc %s of Strength 18 who rolls %i has %i/%s', (options, classId, face, str, percentile) => {
  const game = new Hero(options, FIGHTER);
  const draft = { name: 'Ash', race: 'half-orc', alignment: 'neutral', classId };
  game.run({ type: 'party/create', ...draft, abilities: { ...game.wren.abilities, str: 18 } }, [face]);
  expect([game.who('Ash').abilities.str, game.who('Ash').exceptionalStrength]).toEqual([str, percentile]);
});

function check(game: Hero, ability: string, faces: number[]) {
  return game.run({ type: 'creature/check', ids: [game.wren.id], check: ability }, [], faces)[0].success;
}

test('a check is 2d10 under the score, and a 20 adds 0 to 9', () => {
  const game = new Hero(['2d10-checks'], FIGHTER);
  expect([check(game, 'wis', [5, 6]), check(game, 'wis', [6, 6])]).toEqual([true, false]);
  game.edit({ abilities: { con: 22 } });
  expect([10, 1, 2].map((face) => check(game, 'con', [10, 10, face]))).toEqual([true, true, false]);
  expect(check(new Hero([], FIGHTER), 'wis', [12])).toBe(true);
});

test('an 18 against exceptional Strength goes to a roll under the percentile', () => {
  const game = new Hero(['2d10-checks'], {
    ...FIGHTER,
    abilities: { str: 18 },
    particulars: { exceptionalStrength: 60 },
  });
  expect([59, 60].map((face) => check(game, 'str', [9, 9, face]))).toEqual([true, false]);
});

test('each slot in a proficiency takes 1 off the roll', () => {
  const game = new Hero(['2d10-checks'], { ...FIGHTER, skills: ['riding 2', 'cooking'] });
  const tried = (skillBonus: string) =>
    game.run({ type: 'explore/knack', id: game.wren.id, skillBonus, check: 'wis' }, [], [6, 7])[0].success;
  expect([tried('riding 2'), tried('cooking')]).toEqual([true, false]);
});

test('an opposed check goes to the wider margin', () => {
  const game = new Hero(['2d10-checks'], FIGHTER);
  const sides = { first: { id: game.wren.id, ability: 'str' }, second: { name: 'The guard', score: 10 } };
  const winner = (faces: number[]) => game.run({ type: 'party/contest', ...sides }, [], faces)[0].who;
  expect(
    [
      [5, 5, 3, 3],
      [5, 5, 2, 2],
      [5, 5, 2, 3],
      [9, 9, 9, 9],
    ].map(winner),
  ).toEqual(['Wren', 'The guard', 'Nobody', 'Nobody']);
});

test.each([
  [1, 1],
  [3, 1],
  [4, 2],
  [8, 3],
])('at level %i a favoured ability takes %i off the roll', (level, bonus) => {
  const game = new Hero(['2d10-checks', 'favoured-abilities'], {
    ...FIGHTER,
    level,
    particulars: { favoured: ['str', 'wis'] },
  });
  expect([check(game, 'wis', [5, 6 + bonus]), check(game, 'wis', [5, 7 + bonus])]).toEqual([true, false]);
  expect(check(game, 'cha', [6, 6])).toBe(false);
});

test('Intelligence gives bonus spells as Wisdom does', () => {
  const slots = (options: string[]) => {
    const { ruleset, wren } = new Hero(options, { classId: 'magic-user', level: 3, abilities: { int: 17 } });
    return castingsOf(ruleset.party.classes, wren)[0].slots;
  };
  expect([slots(['intelligence-bonus-spells']), slots([])]).toEqual([
    [4, 3],
    [2, 1],
  ]);
});

test('level limits go, and more classes open', () => {
  const limit = (options: string[], race: string, classId: string) =>
    levelLimit(rulesetOf('first-edition', options).party, { race, classId });
  expect([limit(['no-level-limits'], 'halfling', 'fighter'), limit([], 'halfling', 'fighter')]).toEqual([99, 4]);
  expect([limit(['wider-classes'], 'half-orc', 'monk'), limit(['no-level-limits'], 'half-orc', 'monk')]).toEqual([
    17,
    undefined,
  ]);
  expect(limit(['wider-classes'], 'dwarf', 'magic-user')).toBeUndefined();
});

test('a human has one more proficiency and 5% more experience', () => {
  const game = new Hero(['driven-humans'], FIGHTER);
  expect(game.award(1000).why).toContain('+5% Driven humans');
  expect([game.wren.xp, game.offered.proficiencies.slots]).toEqual([1050, 5]);
});

test.each([
  ['magic-user', ['elven-weapons'], 0],
  ['magic-user', [], -4],
  ['fighter', ['elven-weapons'], 1],
])('an elven %s who never learnt the long bow, with %o, shoots at %i', (classId, options, total) => {
  const { wren } = new Hero(options, { race: 'elf', classId, particulars: { proficiencies: [] } });
  expect(weaponModifiers(under(...options), wren, 'long bow').reduce((sum, { value }) => sum + value, 0)).toBe(total);
});

test('a halfling has +1 with a sling', () => {
  const bonus = (options: string[]) => {
    const { ruleset, wren } = new Hero(options, { ...FIGHTER, race: 'halfling', abilities: { dex: 12 } });
    return modifiersOn(ruleset.traitsOf(wren), 'attack', ['missile', 'sling']);
  };
  expect([bonus(['halfling-throwers']), bonus([])]).toEqual([[{ label: 'Halfling throwers', value: 1 }], []]);
});

test('first hit dice are full, and those of several classes are averaged upward', () => {
  const rules = ['full-first-hit-die', 'open-multi-classing'];
  expect(new Hero(rules, { classId: 'ranger' }).wren.maxHp).toBe(16);
  expect(new Hero(rules, { classId: 'fighter/thief/magic-user' }).wren.maxHp).toBe(7);
  expect(new Hero(rules, { race: 'half-elf', classId: 'fighter/thief', abilities: { con: 17 } }).wren.maxHp).toBe(11);
});

test('an assassin hides at 15% from the start, buys skills at level 3, and need not be evil', () => {
  const game = new Hero(['assassin-skills'], { classId: 'assassin', alignment: 'neutral', level: 2 });
  expect([game.joined.warning, game.chance('hide'), game.chance('open-locks')]).toEqual([undefined, '15%', undefined]);
  game.edit({ level: 4, skillPoints: { hide: 30, 'open-locks': 80 } });
  expect([game.offered.skillPoints.total, game.chance('hide'), game.chance('open-locks')]).toEqual([110, '50%', '85%']);
});

test('an assassin infiltrates at 50%, 30% and 10%, and 5% more a level; a thief only with points', () => {
  const game = new Hero(['infiltration', 'thief-points'], { classId: 'assassin' });
  const chances = () => ['easy', 'difficult', 'extraordinary'].map((mission) => game.chance(`infiltrate-${mission}`));
  expect(chances()).toEqual(['50%', '30%', '10%']);
  game.edit({ level: 3 });
  expect(chances()).toEqual(['60%', '40%', '20%']);
  expect(game.edit({ classId: 'thief' }).chance('infiltrate-easy')).toBeUndefined();
  expect(game.edit({ skillPoints: { infiltrate: 25 } }).chance('infiltrate-easy')).toBe('35%');
});

test('a thief has 195 points, 80 at most in one skill, which rises 5% a level to 125%', () => {
  const game = new Hero(['thief-points'], { classId: 'thief' });
  expect(game.offered.skillPoints.skills.reduce((sum, { points }) => sum + points, 0)).toBe(195);
  game.edit({ skillPoints: { hide: 80 } });
  expect([1, 4, 12].map((level) => game.edit({ level }).chance('hide'))).toEqual(['80%', '95%', '125%']);
  expect(game.edit({ skillPoints: { hide: 81, listen: 80, 'open-locks': 35 } }).warnings).toBe(
    '196 skill points are spent, of 195. No skill can be given more than 80 points.',
  );
});

test('studded leather costs a thief nothing', () => {
  const climbing = (options: string[], armor: string) =>
    new Hero(options, { classId: 'thief' }).wear(armor).chance('climb-walls');
  expect(climbing(['thieves-in-studded-leather'], 'studded leather')).toBe('85%');
  expect(climbing(['thieves-in-studded-leather'], 'chain mail')).toBe('45%');
  expect(climbing(['thieves-in-armour'], 'studded leather')).toBe('55%');
});

test('a deity’s gifts cost a cleric experience, and a druid tracks', () => {
  const game = new Hero(['deities'], { classId: 'cleric', particulars: { deity: 'The Huntress', tithe: 5 } });
  game.award(1000);
  expect(game.wren.xp).toBe(950);
  expect([['deities'], []].map((options) => new Hero(options, { classId: 'druid' }).chance('track-outdoors'))).toEqual([
    '90%',
    undefined,
  ]);
  expect(
    new Hero(['deities', 'elven-weapons'], { race: 'elf', classId: 'druid', weapon: 'long sword' }).warnings,
  ).toMatch(/ironwood/);
});

test('cantrips are cast at will, and only with the rule', () => {
  const cantrips = (options: string[]) => {
    const { ruleset, wren } = new Hero(options, { classId: 'magic-user' });
    return usablesOf(ruleset, wren, 0).filter(({ origin }) => origin === 'Cantrip');
  };
  expect(cantrips([])).toEqual([]);
  expect(cantrips(['cantrips'])[0]).toMatchObject({ left: 'at will', objection: null, spend: undefined });
});

test('with Intelligence 16, a new spell level brings 7 chosen spells and a 65% chance of each other', () => {
  const learnt = (options: string[]) => {
    const game = new Hero(options, { classId: 'magic-user', level: 2, abilities: { int: 16 } });
    game.levelUp({}, [1], [65, 66, 1, ...Array(30).fill(100)]);
    return idsOfLevel(game.ruleset.spells, game.wren.spells.known, 2).length;
  };
  expect([learnt(['spell-books']), learnt([])]).toEqual([9, 1]);
});

test('a fighter/thief shares 250 XP as 125 each, keeps a whole hit die, and at 4/4 is of level 6', () => {
  const game = new Hero(['open-multi-classing'], { classId: 'fighter/thief', alignment: 'neutral', hitPoints: 8 });
  game.award(251);
  expect([game.joined.warning, ...game.wren.careers.map(({ xp }) => xp)]).toEqual([undefined, 125, 125]);
  game.levelUp({ classId: 'thief' }, [6]);
  expect(game.wren.maxHp).toBe(14);
  const { wren } = game.edit({ level: 4 });
  expect([totalLevelOf(under('open-multi-classing'), wren).level, totalLevelOf(under(), wren).level]).toEqual([6, 4]);
  expect(game.wear('chain mail').warnings).toContain('Chain mail is not for thieves (Open multi-classing).');
});

test.each([
  ['human', 'magic-user/illusionist', /same prime requisite/],
  ['elf', 'fighter/magic-user/thief', /2 classes at most/],
])('a %s cannot start as a %s', (race, classId, warning) => {
  expect(new Hero(['open-multi-classing'], { race, classId }).joined.warning).toMatch(warning);
});

test('anybody can dual-class for a month and a hit die, and at 4/4 is of level 8', () => {
  const game = new Hero(['open-dual-classing'], {
    ...FIGHTER,
    race: 'dwarf',
    alignment: 'neutral',
    level: 4,
    hitPoints: 20,
    abilities: { con: 12 },
  });
  const { id } = game.wren;
  expect(
    game.run({ type: 'party/add-class', id, classId: 'thief', passesTime: true }, [], [5]).at(-1).warning,
  ).toBeUndefined();
  expect([game.wren.maxHp, Math.floor(game.campaign.clock / 86_400)]).toEqual([25, 30]);
  game.run({ type: 'party/edit-career', id, classId: 'thief', level: 4 });
  expect(totalLevelOf(under('open-dual-classing'), game.wren).level).toBe(8);
  game.run({ type: 'party/edit-career', id, classId: 'fighter', resume: true });
  game.award(100);
  expect(game.wren.careers.map(({ xp }) => xp)).toEqual([8101, 0]);
});

test('a specialisation takes a proficiency more, and rises at level 7', () => {
  const particulars = {
    proficiencies: ['long sword'],
    specialisations: [{ name: 'long sword', rank: 1, double: true }],
  };
  const game = new Hero(['vey-specialisation'], { ...FIGHTER, level: 6, particulars });
  expect(game.offered.proficiencies.used).toBe(3);
  game.levelUp({});
  expect(game.wren.specialisations[0].rank).toBe(2);
});

test('a class that is earned while adventuring takes the experience of its level 2 first', () => {
  const game = new Hero(['open-dual-classing'], { ...FIGHTER, level: 2 });
  game.edit({ apprenticeship: { classId: 'thief', xp: 0 } }).award(1000);
  expect(game.wren.xp).toBe(2001);
  expect(game.award(1000).why).toContain('251 towards the thief class, which can now be taken up');
  expect(game.wren.xp).toBe(2750);
  game.run({ type: 'party/add-class', id: game.wren.id, classId: 'thief' });
  expect(game.wren.apprenticeship).toBeUndefined();
});
