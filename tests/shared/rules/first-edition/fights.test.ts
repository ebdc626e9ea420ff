import { describe, expect, it } from 'vitest';

import { statesOf } from '../../../support/casting';
import { homebrew } from '../../../support/table';
import { FirstEditionTable } from './table';

const raider = (descending: number, more = {}) =>
  homebrew({ armorClass: { descending }, routines: [[{ name: 'blow', damage: '1d6' }]], ...more });
const duel = (line: string, foe = raider(10), rules: string[] = [], hp = 30) =>
  new FirstEditionTable([line], rules).facing(foe, hp);
const needs = (game: FirstEditionTable, name = 'Bryn') => game.needs(game.who(name), game.who('Raider'));
const figures = (game: FirstEditionTable, name: string) =>
  Object.fromEntries(game.ruleset.sheet.figures(game.who(name)).map(({ label, value }) => [label, Number(value)]));

describe('the attack matrices', () => {
  it.each([
    ['fighter 1', 10, 10],
    ['fighter 1', 0, 20],
    ['fighter 1', -5, 20],
    ['fighter 1', -6, 21],
    ['thief 1', 1, 20],
    ['thief 1', -4, 20],
    ['thief 1', -5, 21],
    ['monk 4', 0, 18],
    ['illusionist 6', 4, 15],
    ['ranger 17', -12, 16],
  ])('have a %s hit AC %i on %i', (who, armorClass, face) => {
    expect(needs(duel(`Bryn, ${who}, 9 hp`, raider(armorClass)))).toBe(face);
  });

  it.each([
    [0.5, 0, 21],
    [1, -1, 20],
    [1, 0, 19],
    [1, 2, 18],
    [3, 3, 16],
    [3, 4, 15],
    [6, 6, 13],
    [20, 0, 7],
  ])('give %d hit dice and %i a base of %i', (count, bonus, base) => {
    expect(figures(duel('Bryn, fighter 1, 9 hp', raider(5, { hitDice: { count, bonus } })), 'Raider').THAC0).toBe(base);
  });

  it('let a stated THAC0 stand, with the repeated 20s', () => {
    expect([5, -7, -9].map((ac) => needs(duel('Bryn, fighter 1, 9 hp, THAC0 17', raider(ac))))).toEqual([12, 20, 21]);
  });

  it('ask for a natural 20 after the first 20, under that house rule', () => {
    const faces = (rules: string[]) =>
      [0, -2].map((ac) => needs(duel('Bryn, fighter 1, 9 hp, +2 to hit', raider(ac), rules)));
    expect(faces([])).toEqual([18, 18]);
    expect(faces(['natural-twenties'])).toEqual([18, 20]);
    const game = duel('Bryn, fighter 1, 9 hp, +2 to hit', raider(-2), ['natural-twenties']).rolling(6, 1);
    game.type('Bryn', 'attack 19');
    expect(game.events('attack')).toMatchObject([{ who: 'Bryn', success: false }]);
    expect(game.working).toContain('Natural twenties');
  });

  it('follow the referee’s edit, as the saves do, and name it', () => {
    const game = duel('Bryn, fighter 1, 9 hp');
    const easy = (tableId: string, changes: object) => ({ kind: 'table', name: `Easy ${tableId}`, tableId, changes });
    game.run({
      type: 'house/change',
      save: [
        easy('attack-fighters', { 10: { cells: { 1: 3 } } }),
        easy('saves-fighters', { 1: { cells: { breath: 3 } } }),
      ],
    });
    game.type('Bryn', 'attack 4');
    expect(game.events('attack')).toMatchObject([
      { success: true, why: expect.stringContaining('needed 3 (Easy attack-fighters)') },
    ]);
    game.run({ type: 'creature/check', ids: [game.who('Bryn').id], check: 'breath' }, [4]);
    expect(game.events('save')).toMatchObject([
      { success: true, why: expect.stringContaining('(Easy saves-fighters)') },
    ]);
  });

  it('penalise a weapon that is missing from a list of proficiencies, and only then', () => {
    const game = duel('Bryn, magic-user 1, 4 hp, long sword');
    const skilled = (proficiencies?: string[]) =>
      game.needs({ ...game.who('Bryn'), proficiencies }, game.who('Raider'));
    expect([skilled(), skilled(['long sword']), skilled(['dagger'])]).toEqual([11, 11, 16]);
  });
});

describe('blows', () => {
  it('use a weapon’s other dice against a large foe, with its enchantment', () => {
    const game = duel('Bryn, fighter 1, 9 hp', raider(10, { size: 'L' })).give('Bryn', 'long sword +1', true);
    game.type('Bryn', 'attack', [15, 12]);
    expect(game.who('Raider').hp).toBe(17);
  });

  it('show on the sheet what Strength adds, until a number is typed', () => {
    expect(figures(duel('Bryn, fighter 1, 9 hp, spear, STR 18'), 'Bryn')).toMatchObject({ 'To hit': 1, Damage: 2 });
    expect(figures(duel('Bryn, fighter 1, 9 hp, spear, STR 18, +3 to hit'), 'Bryn')['To hit']).toBe(3);
  });

  it('keep to a stated damage', () => {
    const game = duel('Bryn, fighter 1, 9 hp, long sword 1d8+1', raider(10, { size: 'L' }));
    game.type('Bryn', 'attack', [15, 8]);
    expect(game.who('Raider').hp).toBe(21);
    expect(game.working).toContain('1d8+1');
  });

  it.each([
    ['fighter 6', '', 2, [1, 1]],
    ['fighter 7', '', 2, [2, 1]],
    ['paladin 7', '', 2, [2, 1]],
    ['ranger 7', '', 2, [1, 1]],
    ['fighter 13', '', 2, [2, 2]],
    ['fighter 4', '', 0.5, [4, 4]],
    ['cleric 4', '', 0.5, [1, 1]],
    ['fighter 4', 'long bow', 0.5, [2, 2]],
    ['fighter 1', 'heavy crossbow', 2, [1, 0]],
    ['monk 6', 'fists', 2, [2, 1]],
  ])('come to a %s with "%s" against %d hit dice as %j', (who, weapon, count, attacks) => {
    const game = duel(`Bryn, ${who}, 9 hp, ${weapon}`, raider(5, { hitDice: { count } }));
    expect(game.attacksBy(game.who('Bryn'), game.who('Raider'))).toEqual(attacks);
  });

  it('are as its stat block lists them for a monster with a bow', () => {
    const game = duel(
      'Bryn, fighter 1, 9 hp',
      raider(5, { routines: [[{ name: 'short bow', damage: '1d6', ranged: true }]] }),
    );
    expect(game.attacksBy(game.who('Raider'), game.who('Bryn'))).toEqual([1, 1]);
  });

  it('add a ranger’s level against giants and their kin, but not a giant rat', () => {
    const left = (id: string, name: string) => {
      const game = new FirstEditionTable(['Bryn, ranger 3, 20 hp, staff']).facing(id, 30);
      game.type('Bryn', 'attack', [19, 2, 1, 1]);
      return game.who(name).hp;
    };
    expect([left('hill-giant', 'Hill giant'), left('giant-rat', 'Giant rat')]).toEqual([25, 28]);
  });

  it('let a monk stun with 5 to spare, and dodge an arrow', () => {
    const game = duel(
      'Bryn, monk 6, 20 hp, fists',
      raider(10, { routines: [[{ name: 'short bow', damage: '1d6', ranged: true }]] }),
    );
    expect(figures(game, 'Bryn').AC).toBe(6);
    game.type('Raider', 'attack', [18, 11]);
    expect([game.events('save'), game.events('attack')]).toMatchObject([
      [{ success: true }],
      [{ who: 'Raider', success: false }],
    ]);
    game.type('Bryn', 'attack', [13, 1, 1, 4, 1, 1]);
    expect(statesOf(game, 'Raider')).toEqual({ stunned: 4 });
  });
});

describe('saves', () => {
  it('come from the class’s table, with a monk saving as a thief and a monster as a fighter', () => {
    const game = duel('Bryn, monk 5, 9 hp', raider(5, { hitDice: { count: 3 } }));
    expect(figures(game, 'Bryn')).toMatchObject({ Poison: 12, Stone: 11, Wand: 12, Breath: 15, Spell: 13 });
    expect(figures(game, 'Raider')).toMatchObject({ Poison: 13, Stone: 14, Wand: 15, Breath: 16, Spell: 16 });
  });

  it('are chosen by what the peril is', () => {
    const game = duel('Bryn, cleric 1, 9 hp');
    const target = (...tags: string[]) =>
      /\d+/.exec(game.ruleset.combat.describeSave(game.who('Bryn'), { name: '', tags, source: null, bonus: 0 }))[0];
    expect([
      target('poison'),
      target('polymorph'),
      target('spell', 'wand'),
      target('breath', 'fire'),
      target('fire'),
    ]).toEqual(['10', '13', '14', '16', '15']);
  });

  it('are 2 better for a paladin', () => {
    const save = (classId: string) => {
      const game = duel(`Bryn, ${classId} 1, 9 hp`);
      game.type('Bryn', 'save 15');
      return game.events('save');
    };
    expect([save('paladin'), save('fighter')]).toMatchObject([[{ success: true }], [{ success: false }]]);
  });
});

describe('a round', () => {
  const walk = (game: FirstEditionTable, steps: number) =>
    Array.from({ length: steps }, () => [game.phase, game.next()][0]);

  it('gives the higher die the first turn', () => {
    expect(duel('Bryn, fighter 1, 9 hp').rolling(5, 2).phase).toBe('party');
    expect(duel('Bryn, fighter 1, 9 hp').rolling(2, 5).phase).toBe('monsters');
  });

  it('opens with a turn for each segment of surprise, of which only the difference counts', () => {
    const game = duel('Bryn, fighter 1, 9 hp');
    game.next([5, 2]);
    for (const segment of ['segment-1', 'segment-2']) {
      expect(game.phase).toBe(segment);
      game.run({ type: 'turn/side-attacks', side: 'party' }, [15, 3]);
      game.next();
    }
    expect([game.phase, game.fight.round, game.fight.surprised, game.who('Raider').hp]).toEqual(['declare', 1, [], 24]);
    const both = duel('Bryn, fighter 1, 9 hp');
    both.next([1, 2]);
    expect(walk(both, 2)).toEqual(['segment-1', 'declare']);
  });

  it('shortens surprise for the quick, and lengthens it for the clumsy', () => {
    const phasesFor = (dexterity: number) => {
      const game = duel(`Bryn, fighter 1, 9 hp, DEX ${dexterity}`);
      game.next([2, 6]);
      return walk(game, 3);
    };
    expect(phasesFor(16)).toEqual(['segment-1', 'segment-2', 'segment-2-quick']);
    expect(phasesFor(5)).toEqual(['segment-1', 'segment-2', 'segment-3']);
  });

  function tie(weapon: string, theirs: string) {
    const game = duel(
      `Bryn, fighter 1, 9 hp, ${weapon}`,
      raider(10, { routines: [[{ name: theirs, damage: '1d6' }]] }),
      [],
      1,
    ).rolling(3, 3);
    while (game.fight.round === 1) {
      const side = /^(party|monsters)/.exec(game.phase)?.[1];
      const striker = side === 'party' ? 'Bryn' : 'Raider';
      const seat = game.fight.seats[game.who(striker).id];
      if (side && !seat.acted && (seat.committed || game.who(striker).hp > 0))
        game.run({ type: 'turn/side-attacks', side }, [19, 2]);
      game.next();
    }
    return [game.who('Bryn').hp, game.who('Raider').hp];
  }

  it('lets both sides strike on a tie, unless the quicker weapon kills first', () => {
    expect(tie('dagger', 'claw')).toEqual([7, 0]);
    expect(tie('spear', 'spear')).toEqual([7, 0]);
    expect(tie('spear', 'club')).toEqual([7, 0]);
    expect(tie('dagger', 'spear')).toEqual([9, 0]);
  });
});

describe('morale', () => {
  function halfLost(face: number, foe = raider(10)) {
    const game = new FirstEditionTable(['Bryn, fighter 1, 9 hp']).facing(foe, 4, 4).rolling(6, 1);
    game.type('Raider 1', '4');
    while (game.phase !== 'morale') game.next();
    game.next([face]);
    const { left, retreat } = game.fight.seats[game.who('Raider 2').id];
    return retreat ?? left;
  }

  it('holds at or under the score with the losses added, and ends in surrender when failed by 51', () => {
    expect([35, 36, 85, 86].map((face) => halfLost(face))).toEqual([null, 'withdraw', 'flee', 'surrendered']);
  });

  it('converts a score of another game by its chance of holding', () => {
    const steady = raider(10, { morale: { score: 9, scale: '2d6' } });
    expect([68, 69].map((face) => halfLost(face, steady))).toEqual([null, 'withdraw']);
  });
});

describe('class features', () => {
  it('turn 1d12 undead, and destroy the weakest at higher levels', () => {
    const game = new FirstEditionTable(['Osk, cleric 1, 9 hp', 'Ede, cleric 6, 30 hp']).facing('skeleton', 4, 4);
    game.cast('Osk', 'Turn undead', ['Skeleton 1', 'Skeleton 2'], [10, 1, 2, 2, 2]);
    expect([statesOf(game, 'Skeleton 1'), statesOf(game, 'Skeleton 2')]).toEqual([{ turned: 6 }, {}]);
    game.cast('Ede', 'Turn undead', ['Skeleton 2'], [3]);
    expect(game.who('Skeleton 2').hp).toBe(0);
  });

  it('multiply only the dice of a backstab', () => {
    const game = duel('Bryn, thief 5, 9 hp').give('Bryn', 'short sword +1', true);
    game.cast('Bryn', 'Backstab', ['Raider'], [4, 5]);
    expect(game.who('Raider').hp).toBe(14);
  });

  it('give an assassin the table’s chance, and a sure blow if it fails', () => {
    const left = (face: number) => {
      const game = duel('Bryn, assassin 3, 9 hp, dagger', raider(10, { hitDice: { count: 4 } }));
      game.cast('Bryn', 'Assassinate', ['Raider'], [face, 3]);
      return game.who('Raider').hp;
    };
    expect([left(45), left(46)]).toEqual([0, 27]);
  });

  it('let a paladin lay on hands for 2 a level', () => {
    const game = duel('Bryn, paladin 3, 5/20 hp');
    game.cast('Bryn', 'Lay on hands', ['Bryn']);
    expect(game.who('Bryn').hp).toBe(11);
  });
});

it('has the fallen bleed a point a round until their wounds are bound', () => {
  const game = new FirstEditionTable(['Bryn, fighter 1, 4 hp', 'Osk, cleric 1, 9 hp'])
    .facing(raider(10), 9)
    .rolling(6, 1);
  game.type('Bryn', '5');
  for (let round = 0; round < 3; round++) game.endRound();
  expect(game.who('Bryn').hp).toBe(-3);
  game.cast('Bryn', 'Have wounds bound');
  game.endRound();
  expect(game.who('Bryn').hp).toBe(-3);
});

it('awards a base and so much a hit point for a monster', () => {
  const award = (foe, name: string) => {
    const game = new FirstEditionTable(['Bryn, fighter 1, 4 hp']).facing(foe, 10);
    return game.ruleset.experience.forMonster(game.who(name));
  };
  expect(award('ogre', 'Ogre')).toBe(145);
  const dice = [
    { count: 0.5 },
    { count: 1, bonus: -1 },
    { count: 1, bonus: 1 },
    { count: 4, bonus: 1, stars: 1 },
    { count: 10, bonus: 2 },
    { count: 11 },
  ];
  expect(dice.map((hitDice) => award(raider(5, { hitDice }), 'Raider'))).toEqual([15, 20, 40, 180, 1040, 1460]);
});
