import { describe, expect, it } from 'vitest';
import { usablesOf } from '@shared/engine/effects/usables';
import { objectionsTo } from '@shared/engine/party/classes';
import { castableSpellsOf, castingsOf } from '@shared/engine/party/spellbook';
import { specimenOf } from '@shared/model/campaign/encounter';
import { rulesetOf } from '@shared/rules/registry';
import { homebrew, Table } from '../../../../support/table';
import { Hero } from './heroes';

const castable = ({ ruleset: { spells, party }, wren }: Hero) => castableSpellsOf(spells, party.classes, wren);
const usable = (hero: Hero, start: string) =>
  usablesOf(hero.ruleset, hero.wren, 0).find(({ key }) => key.startsWith(start));

it.each([
  [0.5, 0, '16/17/18/20/19'],
  [1, -1, '14/15/16/17/17'],
  [1, 1, '13/14/15/16/16'],
  [4, 1, '11/12/13/13/14'],
  [8, 0, '8/9/10/9/11'],
  [16, 0, '3/4/5/4/6'],
])('a monster of %d hit dice and %d saves at %s', (count, bonus, saves) => {
  const figures = rulesetOf('first-edition').sheet.figures(specimenOf(homebrew({ hitDice: { count, bonus } })));
  expect(figures.flatMap(({ check, value }) => (check ? value : [])).join('/')).toBe(saves);
});

it.each(['first-edition', 'basic', 'first-quest'] as const)(
  'under %s a monster attacks as the hit dice that it names',
  (game) => {
    const thac0 = (fields: object) =>
      rulesetOf(game)
        .sheet.figures(specimenOf(homebrew(fields)))
        .find(({ stat }) => stat === 'thac0').value;
    expect(thac0({ attacksAs: 4 })).toBe(thac0({ hitDice: { count: 4 } }));
    expect(thac0({ attacksAs: 4 })).not.toBe(thac0({}));
  },
);

it('a wound kills the dying, and their own bleeding does not', () => {
  const table = new Table('first-edition', ['Maud, fighter 1, 5 hp', 'Wat, fighter 9, 900 hp']);
  table.against(homebrew({}), 900).type('Maud', '6');
  table.endRound();
  table.endRound();
  expect(table.who('Maud').hp).toBe(-2);
  table.type('Maud', '1');
  expect(table.who('Maud')).toMatchObject({ hp: -10, conditions: [] });
});

it('Constitution delays or speeds healing, over days that are rested one by one', () => {
  const table = new Table('first-edition', ['Maud, fighter 3, 30 hp, CON 18', 'Wat, fighter 3, 30 hp, CON 3']);
  table.type(['Maud', 'Wat'], '20');
  for (let day = 0; day < 8; day++) table.run({ type: 'party/respite', respiteId: 'day' });
  expect([table.who('Maud').hp, table.who('Wat').hp]).toEqual([22, 16]);
});

describe('a class', () => {
  it.each([
    ['paladin', 9, [1]],
    ['paladin', 20, [8]],
    ['ranger', 12, [3, 3]],
    ['ranger', 20, [6, 6]],
  ])('%s of level %d casts at %j', (classId, level, levels) => {
    const { ruleset, wren } = new Hero([], { classId, level });
    expect(castingsOf(ruleset.party.classes, wren).map((each) => each.level)).toEqual(levels);
  });

  it('of several stops at its own limit in a new character', () => {
    const hero = new Hero([], { race: 'elf', classId: 'fighter/magic-user/thief', level: 14, abilities: { int: 18 } });
    expect(hero.wren.careers.map(({ level }) => level)).toEqual([5, 11, 14]);
    expect(hero.joined.warning).toBeUndefined();
  });

  it.each([
    ['thief', 10, 65, 1],
    ['thief', 10, 66, 0],
    ['assassin', 12, 100, 1],
  ])(
    '%s of level %d, with Intelligence 15 and a roll of %d, has %d spell from a scroll',
    (classId, level, face, count) => {
      const hero = new Hero([], { classId, level });
      hero.run({ type: 'gear/add', id: hero.wren.id, name: 'scroll of shield' });
      hero.cast('Wren', usable(hero, 'item/').key, [], [face]);
      expect(hero.wren.conditions).toHaveLength(count);
    },
  );

  it('a druid of level 7 takes a beast’s shape three times a day, healing by tenths, and leaves it at will', () => {
    const hero = new Hero([], { classId: 'druid', level: 7, hitPoints: 50 });
    const bite = () => hero.ruleset.sheet.attacksOf(hero.wren)[0].name;
    hero.type('Wren', '40');
    hero.cast('Wren', 'Take a beast’s shape', [], [3]);
    expect([hero.wren.hp, bite(), usable(hero, 'Take a beast').left]).toEqual([22, 'bite', '2 left today']);
    hero.cast('Wren', 'Leave the beast’s shape');
    expect(bite()).toBe('scimitar');
  });

  it('a druid of level 7 is proof against the charms of the fey alone', () => {
    const saves = (level: number, tags: string[]) => {
      const { ruleset, wren } = new Hero([], { classId: 'druid', level });
      const dice = { roll: () => 1 };
      const request = { name: 'Charm', tags: ['charm'], source: specimenOf(homebrew({ tags })), bonus: 0 };
      return ruleset.combat.rollSave({ rules: ruleset, dice, rollerDice: dice, log: null }, wren, request, {});
    };
    expect([saves(7, ['fey']), saves(6, ['fey']), saves(7, ['undead'])]).toEqual([true, false, false]);
  });

  it('an evil cleric commands what a good one destroys, and both can turn a fiend', () => {
    const turned = (alignment: string, fields: object) => {
      const hero = new Hero([], { classId: 'cleric', level: 14, alignment }).against(homebrew(fields), 5, 5);
      return hero
        .cast('Wren', 'Turn undead', ['Raider 1'], fields.turnedAs ? [13] : [])
        .find(({ kind }) => kind === 'turning').about;
    };
    const bones = { tags: ['undead'] };
    expect([turned('lawful good', bones), turned('neutral evil', bones)]).toEqual(['destroyed', 'commanded']);
    expect(turned('lawful good', { turnedAs: 'fiend' })).toBe('turned');
  });
});

describe('a race', () => {
  it('has highest scores, which a rolled character keeps to', () => {
    const { ruleset, wren } = new Hero([], { race: 'half-orc', classId: 'fighter', abilities: { wis: 15, cha: 15 } });
    expect(objectionsTo(ruleset.party, wren)).toEqual(['Half-orcs have at most WIS 14, CHA 12.']);
    const table = new Table('first-edition');
    for (let count = 0; count < 12; count++) table.run({ type: 'party/create', race: 'half-orc' });
    expect(Object.values(table.campaign.characters).flatMap((each) => objectionsTo(ruleset.party, each))).toEqual([]);
  });

  it.each([
    ['human', 18, 7],
    ['dwarf', 18, 2],
    ['half-orc', 17, 2],
    ['elf', 15, 0],
    ['elf', 18, 3],
    ['halfling', 17, 1],
  ])('%s with Intelligence %d learns %d more languages', (race, int, count) =>
    expect(new Hero([], { race, classId: 'fighter', abilities: { int }, languages: [] }).offered.languages).toBe(count),
  );

  it.each([
    [['elf fighter 1, leather', 'halfling thief 1'], 4],
    [['elf fighter 1, chain mail'], 2],
    [['elf fighter 1', 'fighter 1'], 2],
  ])('%j surprise on %d in 6', (party, chance) => {
    const table = new Table(
      'first-edition',
      party.map((line, at) => `${['Ide', 'Wat'][at]}, ${line}, 5 hp`),
    );
    table.against(homebrew({}), 5).run({ type: 'fight/edit', changes: { opening: { ambush: null, chances: {} } } });
    expect(table.next([6, 6]).find(({ about }) => about === 'monsters').why).toContain(`surprised on ${chance} or`);
  });

  it.each([
    [[], 'short bow', '+3'],
    [[], 'sling', '+3'],
    [[], 'light crossbow', '+0'],
    [['halfling-throwers'], 'short bow', '+3'],
  ])('under %j a halfling with a %s has %s to hit', (options, weapon, bonus) => {
    const { ruleset, wren } = new Hero(options, {
      race: 'halfling',
      classId: 'fighter',
      weapon,
      abilities: { dex: 12 },
    });
    expect(ruleset.sheet.figures(wren).find(({ label }) => label === 'To hit').value).toBe(bonus);
  });

  it.each([
    ['dwarf', { slopes: '75%', 'new-stonework': '75%', 'shifting-walls': '66%', 'stone-traps': '50%', depth: '50%' }],
    ['gnome', { slopes: '80%', 'unsafe-stonework': '70%', depth: '60%', direction: '50%' }],
  ])('%s reads stonework', (race, chances) => {
    const hero = new Hero([], { race, classId: 'fighter' });
    expect(Object.keys(chances).map((id) => hero.chance(id))).toEqual(Object.values(chances));
  });
});

describe('under Jason Vey’s rules', () => {
  it.each([
    ['halfling', 'medium', true],
    ['halfling', 'large', false],
    ['human', 'large', true],
    ['human', 'tiny', false],
  ])('a %s thief can backstab a %s foe: %s', (race, sizeClass, can) => {
    const hero = new Hero(['backstab-in-melee'], { race, classId: 'thief' }).against(homebrew({ sizeClass }), 90);
    for (const key of ['Backstab', 'Backstab in melee'])
      expect(JSON.stringify(hero.cast('Wren', key, ['Raider'])).includes('within one size')).toBe(!can);
  });

  it('a deity grants a weapon and spells', () => {
    const hero = new Hero(['deities', 'clerics-with-blades'], { classId: 'cleric', weapon: 'long sword' });
    expect(hero.warnings).toContain('blade');
    hero.edit({ deityWeapon: 'long sword', deitySpells: ['druid/entangle'] });
    hero.run({ type: 'party/list-spell', id: hero.wren.id, list: 'prepared', spellId: 'druid/entangle', add: true });
    expect(hero.warnings).toBe('');
    expect(castable(hero).find(({ spell }) => spell.id === 'druid/entangle').left).toBe(1);
  });

  it('a human’s bonus proficiency need not be a weapon', () => {
    const hero = new Hero(['driven-humans', '2d10-checks'], { classId: 'fighter', skills: ['riding 2'] });
    expect(hero.offered.proficiencies.slots).toBe(5);
    expect(hero.edit({ bonusSkill: 'riding' }).offered.proficiencies.slots).toBe(4);
    expect(hero.ruleset.exploring.skillBonusesOf(hero.wren)).toEqual([{ name: 'riding 3', ruling: { bonus: 3 } }]);
  });

  it('only the chosen cantrips are cast at will', () => {
    const atWill = (hero: Hero) =>
      castable(hero).flatMap(({ spell, left }) => (left === Infinity && !spell.reverses ? spell.id : []));
    const usual = atWill(new Hero(['cantrips'], { classId: 'magic-user' }));
    expect(usual).toHaveLength(7);
    expect(atWill(new Hero(['cantrips'], { classId: 'magic-user', known: [usual[3]] }))).toEqual([usual[3]]);
  });

  it.each([
    ['assassin', 'infiltrate-easy', 35],
    ['thief', 'remove-traps', 5],
  ])('an opponent of level 4 leaves a new %s, at %s, %d%%', (classId, skillId, chance) => {
    const hero = new Hero(['infiltration', 'thief-points'], { classId });
    const passes = (face: number) => hero.run({ type: 'explore/skill', skillId, opponentLevel: 4 }, [face])[0].success;
    expect([passes(chance), passes(chance + 1)]).toEqual([true, false]);
  });

  it('an elven druid has no powers while wielding a sword that is not ironwood', () => {
    const powers = (weapon: string) => {
      const hero = new Hero(['deities', 'wider-classes'], { race: 'elf', classId: 'druid', level: 7, weapon });
      return [
        castable(hero).some(({ left }) => left > 0),
        hero.ruleset.traitsOf(hero.wren).some(({ label }) => label === 'nature’s ward'),
        usable(hero, 'Take a beast') !== undefined,
      ];
    };
    expect(powers('long sword')).toEqual([false, false, false]);
    expect(powers('ironwood long sword')).toEqual([true, true, true]);
  });
});
