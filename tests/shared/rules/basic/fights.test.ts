import { describe, expect, test } from 'vitest';
import { rollNeeded } from '@shared/engine/combat/matchup';
import { rulesOf } from '@shared/rules/registry';
import { castAs, statesOf } from '../../../support/casting';
import { homebrew } from '../../../support/table';
import { Basic, beast } from './game';

const ANN = 'Ann, fighter 1, 20 hp, AC 5, sword';

describe('attacks', () => {
  test('THAC0 19 needs 13 against AC 6, and Strength 16 makes that 11 with 2 more damage', () => {
    expect(new Basic(ANN).against('orc', 8).needs('Ann', 'Orc')).toBe(13);
    const game = new Basic(`${ANN}, STR 16`).against('orc', 8);
    expect(game.needs('Ann', 'Orc')).toBe(11);
    game.strike([11, 3]);
    expect(game.who('Orc').hp).toBe(3);
  });

  test('a stated number stands in place of what scores would give', () => {
    const game = new Basic('Ann, fighter 1, 8 hp, AC 4, 1d8, THAC0 15, +1 to hit, STR 18 DEX 18').against('orc', 8);
    expect(game.figures('Ann')).toMatchObject({ AC: '4', THAC0: '15' });
    expect(game.needs('Ann', 'Orc')).toBe(8);
    game.strike([8, 3]);
    expect(game.who('Orc').hp).toBe(5);
  });

  test('a 20 always hits, and a 1 always misses', () => {
    const against = (descending: number) =>
      new Basic(ANN).against(homebrew({ armorClass: { descending } }), 8).needs('Ann', 'Raider');
    expect([against(-8), against(19)]).toEqual([20, 2]);
  });

  test.each([
    [0.5, 0, 19],
    [1, -1, 19],
    [1, 0, 19],
    [1, 1, 18],
    [2, 0, 18],
    [7, 0, 13],
    [7, 2, 12],
    [9, 0, 12],
    [21, 0, 6],
    [30, 0, 5],
  ])('a monster of %d hit dice and %i has THAC0 %i', (count, bonus, thac0) => {
    expect(new Basic(ANN).against(homebrew({ hitDice: { count, bonus } }), 8).figures('Raider').THAC0).toBe(
      String(thac0),
    );
  });

  test('a backstab is at +4, and doubles the damage', () => {
    const game = new Basic('Wick, thief 1, 4 hp, dagger').against('ogre', 20);
    game.cast('Wick', 'Backstab', ['Ogre'], [10, 3]);
    expect(game.who('Ogre').hp).toBe(14);
  });

  test('a halfling is 2 harder for an ogre to hit', () => {
    const game = new Basic(ANN, 'Pip, halfling 1, 6 hp, AC 5').against('ogre', 20);
    expect([game.needs('Ogre', 'Ann'), game.needs('Ogre', 'Pip')]).toEqual([10, 12]);
  });

  test('a character dies at 0', () => {
    const game = new Basic(ANN);
    game.type('Ann', '20');
    expect(game.events('death')).toMatchObject([{ who: 'Ann' }]);
  });
});

describe('ascending armour class', () => {
  const ascending = () => new Basic(ANN).against('ogre', 20).switchOn('ascending-armor-class');

  test('changes what is shown, and not what hits', () => {
    const game = ascending();
    expect(game.figures('Ogre')).toMatchObject({ AC: '14', Attack: '+4' });
    expect(game.armor).toBe('AC 14');
    expect(game.needs('Ogre', 'Ann')).toBe(10);
    game.maul([9]);
    expect(game.lastWorking).toBe('d20 9 + 4 attack bonus, needed 14 (Ascending armour class)');
  });

  test('is typed as it is shown, with any ring, and stored descending', () => {
    const game = ascending().wear('ring of protection');
    game.run({ type: 'creature/type-over', id: game.hero.id, stat: 'armorClass', text: '17' });
    game.run({ type: 'creature/type-over', id: game.hero.id, stat: 'thac0', text: '+2' });
    expect(game.figures('Ann')).toMatchObject({ AC: '17', Attack: '+2' });
    expect(game.hero.stats).toMatchObject({ armorClass: 3, thac0: 17 });
  });
});

describe('saves', () => {
  test.each([
    [['poison'], 8],
    [['wand', 'paralysis', 'spell'], 9],
    [['paralysis'], 10],
    [['breath', 'poison'], 13],
    [['hold', 'spell'], 12],
    [[], 12],
  ])('a dwarf of level 1 saves against %j on %i', (tags, target) => {
    const { rules, hero } = new Basic('Grom, dwarf 1, 8 hp');
    expect(rules.combat.describeSave(hero, { name: '', tags, source: null, bonus: 0 })).toContain(`on ${target} `);
  });

  test.each([
    [{ saveAs: 'F4' }, '10', '14'],
    [{ saveAs: 'Magic-user: 6' }, '11', '12'],
    [{ saveAs: 'NH' }, '14', '18'],
    [{ saveAs: 'D8 W9 P10 B13 S12 (D1)' }, '8', '12'],
    [{ save: 17 }, '17', '17'],
    [{ hitDice: { count: 7 } }, '8', '12'],
  ])('a monster with %j saves on %s against death and %s against spells', (fields, Death, Spells) => {
    expect(new Basic(ANN).against(homebrew(fields), 8).figures('Raider')).toMatchObject({ Death, Spells });
  });

  test('Wisdom helps against spells, and not against poison', () => {
    const game = new Basic(`${ANN}, WIS 16`);
    const roll = (check: string, face: number) =>
      game.run({ type: 'creature/check', ids: [game.hero.id], check, ruling: {} }, [face])[0].success;
    expect([roll('spells', 14), roll('spells', 13), roll('death', 11)]).toEqual([true, false, false]);
  });
});

describe('the round', () => {
  test.each([
    ['orc', null, 2, 2],
    ['bugbear', null, 3, 2],
    ['wererat', 'monsters', 4, 0],
    ['tiger', null, 2, 2],
    ['tiger', 'monsters', 4, 0],
    ['orc', 'party', 0, 2],
  ] as const)(
    'against a %s, with an ambush by %s, the party is surprised on %i and the monsters on %i',
    (id, ambush, party, monsters) => {
      const game = new Basic(ANN).against(id, 8);
      expect(game.rules.combat.surpriseChances({ ambush, chances: {} }, Object.values(game.fight.foes))).toEqual({
        party,
        monsters,
      });
    },
  );

  test('the higher d6 goes first, and a tie is rolled again', () => {
    const game = new Basic(ANN).against('orc', 8);
    game.next([6, 6]);
    game.reaches('initiative');
    game.next([3, 3, 2, 5]);
    expect(game.phase).toBe('monsters');
  });
});

describe('morale', () => {
  function afterFirstDeath(kind) {
    const game = new Basic(ANN).against(kind, 5, 5, 5, 5, 5);
    game.type(Object.values(game.fight.foes)[0].name, '9');
    return game;
  }
  const fled = (game: Basic) =>
    Object.values(game.fight.seats).filter(({ left, retreat }) => left === 'fled' || retreat).length;

  test.each([
    [[4, 5], 0],
    [[5, 6], 4],
  ])('bugbears, with morale 9, roll %j and %i run', (faces, count) => {
    const game = afterFirstDeath('bugbear');
    game.reaches('morale');
    game.next(faces);
    expect(fled(game)).toBe(count);
  });

  test('is tested at the first death and at half, and then no more', () => {
    const game = afterFirstDeath('orc');
    const tested = () => game.reaches('morale') && game.next([1, 1]).length > 0;
    const after = (name: string) => {
      game.type(name, '9');
      return tested();
    };
    expect([tested(), after('Orc 2'), after('Orc 3'), after('Orc 4')]).toEqual([true, false, true, false]);
  });

  test('is never tested by skeletons', () => {
    expect(afterFirstDeath('skeleton').reaches('morale')).toBe(false);
  });

  test('of 11 on 2d10 is 7 on 2d6', () => {
    const game = afterFirstDeath(homebrew({ morale: { score: 11, scale: '2d10' } }));
    game.reaches('morale');
    game.next([4, 4]);
    expect(game.events('morale').at(-1)).toMatchObject({
      success: false,
      why: expect.stringContaining('7 or less (from 11 on 2d10)'),
    });
  });

  test('of orcs is 8 while their leader stands', () => {
    const game = afterFirstDeath('orc');
    game.run({ type: 'fight/reinforce', monster: beast('orc-leader'), count: '1' });
    game.reaches('morale');
    game.next([4, 4, 4, 4]);
    expect(fled(game)).toBe(0);
  });
});

describe('turning', () => {
  function turned(level: number, id: string, count: number, script: number[]) {
    const game = new Basic(`Ide, cleric ${level}, 9 hp`).against(id, ...Array(count).fill(5));
    game.cast(
      'Ide',
      'Turn undead',
      Object.values(game.fight.foes).map(({ name }) => name),
      script,
    );
    return Object.values(game.fight.foes)
      .map(({ hp, conditions }) => (hp === 0 ? 'D' : conditions.length > 0 ? 'T' : '-'))
      .join('');
  }

  test.each([
    [1, 'skeleton', [3, 4, 1, 2], 'TTT-'],
    [1, 'skeleton', [3, 3], '----'],
    [1, 'zombie', [4, 5, 2, 3], 'TT--'],
    [1, 'ghoul', [5, 5], '----'],
    [2, 'skeleton', [1, 1], 'TT--'],
    [4, 'skeleton', [6, 6], 'DDDD'],
    [14, 'orc', [], '----'],
  ])('at level %i against %ss, rolling %j, gives %s', (level, id, script, fates) => {
    expect(turned(level, id, 4, script)).toBe(fates);
  });
});

describe('monsters’ powers', () => {
  test('a killer bee dies as it stings, and its stinger hurts until it is pulled out', () => {
    const game = new Basic(ANN).against('killer-bee', 3);
    game.maul([20, 2, 12]);
    expect([game.hero.hp, game.who('Killer bee').hp]).toEqual([18, 0]);
    game.endRound();
    game.endRound();
    game.cast('Ann', 'Pull out the stinger');
    game.endRound();
    expect(game.hero.hp).toBe(17);
  });

  test('its poison kills on a failed save', () => {
    const game = new Basic(ANN).against('killer-bee', 3);
    game.maul([20, 2, 11]);
    expect(game.hero.hp).toBe(0);
  });

  test('a stirge has +2 on its first attack alone, and drains until it is slain', () => {
    const game = new Basic(ANN).against('stirge', 4);
    expect(game.needs('Stirge', 'Ann')).toBe(12);
    game.maul([12, 1]);
    expect(game.needs('Stirge', 'Ann')).toBe(14);
    game.endRound();
    game.endRound();
    expect(game.hero.hp).toBeLessThan(19);
    game.type('Stirge', '9');
    expect(statesOf(game, 'Ann')).toEqual({});
  });

  test('a black widow’s poison kills in a turn', () => {
    const game = new Basic(ANN).against('giant-black-widow', 9);
    game.maul([20, 1, 1, 2]);
    expect(game.hero.hp).toBe(18);
    game.run({ type: 'clock/pass-turn' });
    expect(game.hero.hp).toBe(0);
  });

  test('a ghoul paralyses for 2d4 turns, but not an elf', () => {
    const after = (line: string) => {
      const game = new Basic(line).against('ghoul', 9);
      game.maul([20, 1, 1, 1, 2, 1, 2]);
      return statesOf(game, 'Ann');
    };
    expect(after(ANN)).toEqual({ paralysed: 180 });
    expect(after('Ann, elf 1, 20 hp')).toEqual({});
  });

  test.each([
    [[1, 3], { 'dying of disease': 3 * 8640 }],
    [[2], { diseased: 30 * 8640 }],
  ])('a rat’s infection, on %j, is %j', (faces, states) => {
    const game = new Basic(ANN).against('giant-rat', 3);
    game.maul([20, 1, 5, 2]);
    game.run({ type: 'clock/pass-round' }, faces);
    expect(statesOf(game, 'Ann')).toEqual(states);
  });

  test.each([
    [5, ['were-bitten']],
    [6, ['catching lycanthropy']],
  ])('a wereboar that deals 5 and %i of 20 hit points leaves %j', (face, states) => {
    const game = new Basic(ANN).against('wereboar', 20);
    game.maul([20, 5, face]);
    game.endRound();
    expect(Object.keys(statesOf(game, 'Ann'))).toEqual(states);
  });

  test('only the were-beast’s wounds count towards lycanthropy, and only within one fight', () => {
    const game = new Basic(ANN).against('wereboar', 20);
    game.type('Ann', '9');
    game.maul([20, 1, 2]);
    game.run({ type: 'fight/end' }, [6]);
    expect([game.hero.hp, statesOf(game, 'Ann')]).toEqual([8, {}]);
  });

  test.each([
    ['dagger', 12],
    ['silver dagger', 9],
    ['sword +1, +2 vs lycanthropes', 7],
  ])('a %s leaves a wererat of 12 hit points with %i', (weapon, hp) => {
    const game = new Basic(ANN).wear(weapon).against('wererat', 12);
    game.strike([20, 3]);
    expect(game.who('Wererat').hp).toBe(hp);
  });

  test('daylight costs every goblin 1 to hit', () => {
    const game = new Basic(ANN).against('goblin', 3, 3);
    game.cast('Goblin 1', 'Daylight penalty on');
    expect(game.needs('Goblin 2', 'Ann')).toBe(15);
  });
});

describe('spells', () => {
  const caster = (level: number) => new Basic(`Mab, magic-user ${level}, 9 hp`);

  test.each([
    [5, 2],
    [6, 6],
    [11, 10],
  ])('magic missile at level %i deals %i on ones', (level, damage) => {
    const game = caster(level).against('ogre', 20);
    game.cast('Mab', 'magic-user/magic-missile', ['Ogre'], [1, 1, 1, 1, 1]);
    expect(game.who('Ogre').hp).toBe(20 - damage);
  });

  test('an elf casts sleep on 2d8 hit dice', () => {
    const game = new Basic('Mab, elf 1, 5 hp').against('gnoll', 9, 9, 9);
    game.cast('Mab', 'magic-user/sleep', ['Gnoll 1', 'Gnoll 2', 'Gnoll 3'], [2, 3]);
    expect(Object.values(game.fight.foes).map(({ conditions }) => conditions.length)).toEqual([1, 1, 0]);
  });

  test('sleep takes an ogre only by itself, with no roll for hit dice', () => {
    const game = caster(1).against('ogre', 20);
    castAs(game, '2d8 hit dice', 'Mab', 'magic-user/sleep', ['Ogre'], [8, 8]);
    expect(statesOf(game, 'Ogre')).toEqual({});
    castAs(game, 'One of 4+1 hit dice', 'Mab', 'magic-user/sleep', ['Ogre'], [1, 1, 1, 1]);
    expect(statesOf(game, 'Ogre')).toEqual({ asleep: 240 });
  });

  test('shield is AC 4, and 2 against missiles', () => {
    const game = caster(1).against('orc', 5);
    game.cast('Mab', 'magic-user/shield');
    const needed = (ranged: boolean) =>
      rollNeeded(game.rules, game.who('Orc'), game.hero, { name: 'weapon', ranged }).face;
    expect([needed(false), needed(true)]).toEqual([15, 17]);
  });

  test('each attack takes a mirror image', () => {
    const game = caster(3).against('tiger', 20);
    game.cast('Mab', 'magic-user/mirror-image', [], [2, 2]);
    game.maul([20, 1, 1]);
    expect(game.hero).toMatchObject({ hp: 7, conditions: [] });
  });

  test.each([
    ['lawful', 11],
    ['chaotic', 10],
  ])('protection from evil on a %s caster has an orc need %i', (alignment, face) => {
    const game = caster(1).against('orc', 5);
    game.run({ type: 'party/edit', id: game.hero.id, changes: { alignment } });
    game.cast('Mab', 'magic-user/protection-from-evil');
    expect(game.needs('Orc', 'Mab')).toBe(face);
  });

  test.each([
    [13, true],
    [12, false],
  ])('remove fear at level 3 lets a fighter who rolls %i end magical fear: %s', (face, ends) => {
    const game = new Basic(ANN, 'Ide, cleric 3, 9 hp');
    game.run({ type: 'creature/afflict', ids: [game.hero.id], name: 'afraid', rounds: null });
    castAs(game, 'Magical fear', 'Ide', 'cleric/remove-fear', ['Ann'], [face]);
    expect('afraid' in statesOf(game, 'Ann')).toBe(!ends);
  });
});

test('an edited cell of a class’s table changes that number, and no other', () => {
  const game = new Basic(ANN);
  game.run({
    type: 'house/change',
    save: [{ kind: 'table', name: 'Ours', tableId: 'saves-fighter', changes: { 1: { cells: { thac0: 16 } } } }],
  });
  const { sheet } = rulesOf(game.campaign);
  expect(sheet.figures(game.hero).slice(2, 4)).toMatchObject([
    { label: 'THAC0', value: '16' },
    { label: 'Death', value: '12' },
  ]);
});
