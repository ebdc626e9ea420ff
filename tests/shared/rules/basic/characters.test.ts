import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { findClass, slotsAt } from '@shared/engine/party/classes';
import { makeNpc } from '@shared/engine/party/npc';
import { monsterSchema } from '@shared/model/content/monster';
import { Basic } from './game';

describe('classes', () => {
  test.each([
    ['cleric 13', '12 3 5 7 8 7'],
    ['dwarf 4', '17 6 7 8 10 10'],
    ['elf 10', '12 6 7 8 8 8'],
    ['fighter 3', '19 12 13 14 15 16'],
    ['halfling 8', '14 4 5 6 7 8'],
    ['magic-user 6', '17 11 12 11 14 12'],
    ['thief 9', '14 10 11 9 12 10'],
  ])('%s has THAC0 and saves of %s', (classAndLevel, numbers) => {
    expect(
      Object.values(new Basic(`Ann, ${classAndLevel}, 9 hp`).figures('Ann'))
        .slice(2)
        .join(' '),
    ).toBe(numbers);
  });

  test.each([
    ['cleric 1', []],
    ['cleric 6', [2, 2, 1, 1]],
    ['elf 10', [3, 3, 3, 3, 2]],
    ['magic-user 14', [4, 4, 4, 4, 3, 3]],
  ])('%s has spells a day of %j', (classAndLevel, slots) => {
    const { rules, hero } = new Basic(`Ann, ${classAndLevel}, 9 hp`);
    expect(slotsAt(findClass(rules.party.classes, hero.classId), hero.level)).toEqual(slots);
  });

  test('every class can be made at every level, within the rules', () => {
    for (const { id, experience } of new Basic().rules.party.classes) {
      const game = new Basic();
      for (let level = 1; level <= experience.length; level++)
        expect(game.run({ type: 'party/create', classId: id, level })[0].warning, `${id} ${level}`).toBeUndefined();
      expect(game.rules.items.warnings(game.hero), id).toEqual([]);
    }
  });

  test.each([
    [8, 7],
    [9, 3],
  ])('a dwarf of level %i with Constitution 16, who rolls 5, gains %i hit points', (level, gain) => {
    const game = new Basic(`Grom, dwarf ${level}, 50 hp, CON 16`);
    game.run({ type: 'party/level-up', id: game.hero.id }, [5]);
    expect(game.hero.maxHp).toBe(50 + gain);
  });

  test('the six ready characters are within the rules', () => {
    const game = new Basic();
    const lines = game.run({ type: 'party/add-ready', names: game.rules.party.ready.map(({ name }) => name) });
    expect(lines.map(({ warning }) => warning)).toEqual(Array(6).fill(undefined));
  });

  test('a villain has the numbers and spells of its class and level', () => {
    const game = new Basic('Ann, fighter 1, 8 hp');
    const elf = monsterSchema.parse(makeNpc(game.rules, seededDice(1), { classId: 'elf', level: 4, side: 'monsters' }));
    expect(game.against(elf, 9).figures(elf.name)).toMatchObject({ AC: '2', THAC0: '17', Death: '10', Spells: '12' });
    expect(elf.spells.once).toHaveLength(4);
  });

  test('a cleric with a sword is warned', () => {
    const game = new Basic('Ide, cleric 1, 5 hp').wear('sword');
    expect(game.rules.items.warnings(game.hero)).toEqual(['Clerics may not use the sword.']);
  });
});

test.each([
  ['fighter', 'STR 16', 1100],
  ['fighter', 'STR 5', 800],
  ['thief', 'DEX 13', 1050],
  ['cleric', 'STR 18', 1000],
  ['elf', 'INT 16 STR 13', 1100],
  ['elf', 'INT 16 STR 12', 1000],
  ['halfling', 'DEX 18 STR 9', 1050],
])('a %s with %s makes %i of 1,000 XP', (classId, scores, xp) => {
  const game = new Basic(`Ann, ${classId} 1, 5 hp, ${scores}`);
  game.run({ type: 'party/award', extra: 1000, divided: true });
  expect(game.hero.xp).toBe(xp);
});

test.each([
  ['thief 6', 'hide', '36%'],
  ['thief 14', 'pick-pockets', '99%'],
  ['thief 3', 'listen', '3 in 6'],
  ['thief 3', 'read-languages', undefined],
  ['elf 1', 'secret-doors', '2 in 6'],
  ['dwarf 1', 'room-traps', '2 in 6'],
  ['fighter 1', 'listen', '1 in 6'],
  ['fighter 1, STR 18', 'open-doors', '5 in 6'],
])('%s has %s of %s', (classAndLevel, skillId, odds) => {
  const { rules, hero } = new Basic(`Ann, ${classAndLevel}, 9 hp`);
  expect(rules.exploring.skills.find(({ id }) => id === skillId).oddsOf(hero, 0)?.text).toBe(odds);
});

test('Charisma 18 adds 2 to a reaction', () => {
  const game = new Basic('Ann, fighter 1, 5 hp, CHA 18');
  expect(
    game.run({ type: 'creature/check', ids: [game.hero.id], check: 'reaction', ruling: {} }, [4, 6]),
  ).toMatchObject([
    { kind: 'reaction', success: true, did: game.rules.house.table('reactions').table.rows.at(-1).text },
  ]);
});

describe('hirelings', () => {
  function hired(role: string) {
    const game = new Basic('Ann, fighter 1, 5 hp, CHA 13');
    game.run({ type: 'party/hire', role });
    return { game, hireling: Object.values(game.campaign.characters)[1] };
  }

  test('a porter fights and saves as a normal human', () => {
    const { game, hireling } = hired('porter');
    expect(game.figures(hireling.name)).toMatchObject({ THAC0: '20', Death: '14' });
  });

  test('a militiaman has morale 6', () => {
    const { game, hireling } = hired('militiaman');
    expect(game.run({ type: 'creature/check', ids: [hireling.id], check: 'nerve', ruling: {} }, [3, 4])).toMatchObject([
      { kind: 'morale', success: false },
    ]);
  });

  test('a retainer of one with Charisma 13 has loyalty 8', () => {
    const { game, hireling } = hired('retainer');
    expect(
      game.run({ type: 'party/service', id: game.hero.id, serviceId: 'loyalty', subject: hireling.id }, [4, 4]),
    ).toMatchObject([{ kind: 'morale', success: true }]);
  });
});

test('a day of rest heals 1d3', () => {
  const game = new Basic('Ann, fighter 1, 2/8 hp');
  game.run({ type: 'party/respite', respiteId: 'day' }, [3]);
  expect(game.hero.hp).toBe(5);
});

describe('movement', () => {
  function pace(game: Basic, gold: number) {
    game.run({ type: 'gear/coins', id: game.hero.id, coin: 'gold', count: gold });
    return game.rules.movement.feetPerRound(game.hero);
  }
  const wearing = (...things: string[]) => new Basic('Ann, fighter 1, 8 hp').wear(...things);

  test('goes by armour and treasure', () => {
    expect([pace(wearing(), 0), pace(wearing('leather'), 0), pace(wearing('plate mail'), 0)]).toEqual([40, 30, 20]);
    expect([401, 1600, 1601].map((gold) => pace(wearing('plate mail'), gold))).toEqual([10, 10, 0]);
  });

  test('goes by weight under detailed encumbrance', () => {
    const game = wearing('leather').carry('rope').switchOn('detailed-encumbrance');
    expect([120, 121, 321, 521].map((gold) => pace(game, gold))).toEqual([40, 30, 20, 10]);
  });

  test('is eased by a bag of holding', () => {
    expect(pace(wearing().carry('bag of holding'), 9000)).toBe(30);
  });

  test('of a bugbear is 30 ft a round', () => {
    const game = wearing().against('bugbear', 9);
    expect(game.rules.movement.feetPerRound(game.who('Bugbear'))).toBe(30);
  });
});

describe('magic items', () => {
  const fighter = () => new Basic('Ann, fighter 1, 8 hp, STR 10 DEX 13');

  test('plate +1, a shield, a ring and Dexterity 13 make AC -1', () => {
    expect(fighter().wear('plate mail +1', 'shield', 'ring of protection +1').armor).toBe('AC -1');
  });

  test.each([
    ['gauntlets of ogre power', 10],
    ['ring of weakness', 16],
    ['sword -1', 14],
  ])('with %s, an orc is hit on %i', (name, face) => {
    expect(fighter().wear('sword', name).against('orc', 8).needs('Ann', 'Orc')).toBe(face);
  });

  test('cursed armour is AC 9 once a fight begins', () => {
    const game = new Basic('Ann, fighter 1, 8 hp').wear('cursed armour', 'sword').against('orc', 8);
    game.strike([1]);
    expect(game.armor).toBe('AC 9');
  });

  test('growth doubles the damage dice', () => {
    const game = fighter().wear('sword').carry('potion of growth').against('ogre', 20);
    game.use('growth', ['Ann']);
    game.strike([20, 4]);
    expect(game.who('Ogre').hp).toBe(12);
  });

  test('the undead that a scroll bars cannot hit its reader', () => {
    const game = fighter().carry('scroll of protection from undead').against('skeleton', 4);
    game.use('Protection', ['Skeleton']);
    expect(() => game.maul([20])).toThrow('None of the monsters is left to attack');
    expect(game.hero.hp).toBe(8);
  });
});
