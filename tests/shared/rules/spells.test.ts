import { describe, expect, test } from 'vitest';
import { castAs, statesOf } from '../../support/casting';
import { Table } from '../../support/table';

describe('in First Quest', () => {
  const PARTY = [
    'Mira, wizard 3, 20 hp, AC 10, 1d4, save 14',
    'Odo, cleric 3, 20 hp, AC 5, 1d6, save 14',
    'Bryn, fighter 2, 30 hp, AC 4, 1d8, save 16, STR 12',
  ];
  const against = (id: string, ...hitPoints: number[]) => new Table('first-quest', PARTY).against(id, ...hitPoints);

  test('a fireball is rolled once, at a die a level, and a save halves it', () => {
    const game = against('ogre', 30, 30);
    game.cast('Mira', 'wizard/fireball', ['Ogre 1', 'Ogre 2'], [1, 4, 4, 4, 20]);
    expect([game.who('Ogre 1').hp, game.who('Ogre 2').hp]).toEqual([18, 24]);
  });

  test('sleep takes 2d4 hit dice for 5 rounds a level, and a blow wakes a sleeper', () => {
    const game = against('orc', 8, 8, 8);
    game.cast('Mira', 'wizard/sleep', ['Orc 1', 'Orc 2', 'Orc 3'], [1, 1]);
    expect(['Orc 1', 'Orc 2', 'Orc 3'].map((orc) => statesOf(game, orc))).toEqual([{ asleep: 15 }, { asleep: 15 }, {}]);
    game.cast('Mira', 'wizard/magic-missile', ['Orc 1'], [1, 1]);
    expect(statesOf(game, 'Orc 1')).toEqual({});
  });

  test.each([
    ['ogre', 'Ogre', { asleep: 15 }],
    ['werewolf', 'Werewolf', {}],
    ['skeleton', 'Skeleton', {}],
  ])('sleep stops short of 4+3 hit dice, and of the undead: %s', (id, name, states) => {
    const game = against(id, 20);
    game.cast('Mira', 'wizard/sleep', [name], [4, 4]);
    expect(statesOf(game, name)).toEqual(states);
  });

  test('a charmed person stands aside, and an ogre is no person', () => {
    const seatAfterCharm = (id: string, name: string) => {
      const game = against(id, 8);
      game.cast('Mira', 'wizard/charm-person', [name], [1]);
      return game.fight.seats[game.who(name).id];
    };
    expect(seatAfterCharm('gnoll', 'Gnoll')).toMatchObject({ side: 'monsters', left: 'aside' });
    expect(seatAfterCharm('ogre', 'Ogre')).toMatchObject({ side: 'monsters', left: null });
  });

  test('shield stops magic missiles', () => {
    const game = against('neogi-wizard', 20);
    game.cast('Mira', 'wizard/shield');
    game.cast('Neogi wizard', 'wizard/magic-missile', ['Mira']);
    expect(game.who('Mira').hp).toBe(20);
  });

  test('enlarged, a damage die of 5 deals 8', () => {
    const game = against('ogre', 30);
    game.cast('Mira', 'wizard/enlarge', ['Bryn']);
    game.type('Bryn', 'attack 19 5');
    expect(game.events('attack')).toMatchObject([{ who: 'Bryn', what: 'Ogre', success: true, harm: 8 }]);
  });

  test('bless passes over enemies, and curse over friends', () => {
    const game = against('orc', 8);
    game.cast('Odo', 'cleric/bless', ['Bryn', 'Orc']);
    game.cast('Odo', 'cleric/curse', ['Bryn', 'Orc']);
    expect([statesOf(game, 'Bryn'), statesOf(game, 'Orc')]).toEqual([{ blessed: 6 }, { cursed: 6 }]);
  });

  test('cause light wounds needs a hit', () => {
    const game = against('ogre', 30);
    game.cast('Odo', 'cleric/cause-light-wounds', ['Ogre'], [2]);
    game.cast('Odo', 'cleric/cause-light-wounds', ['Ogre'], [19, 7]);
    expect(game.who('Ogre').hp).toBe(23);
  });

  test('the hit points of aid are lost first', () => {
    const game = against('orc', 8);
    game.cast('Odo', 'cleric/aid', ['Bryn'], [5]);
    game.type('Bryn', '-7');
    expect(game.who('Bryn').hp).toBe(28);
  });

  test('light and darkness cancel out', () => {
    const game = against('orc', 8);
    game.cast('Mira', 'wizard/darkness-15-radius', ['Bryn']);
    expect(statesOf(game, 'Bryn')).toEqual({ 'in darkness': 13 });
    game.cast('Odo', 'cleric/light', ['Bryn']);
    expect(statesOf(game, 'Bryn')).toEqual({});
  });

  test('dispel magic rolls 50% for each spell', () => {
    const game = against('orc', 8);
    game.cast('Mira', 'wizard/haste', ['Bryn']);
    game.cast('Odo', 'cleric/bless', ['Bryn']);
    game.cast('Odo', 'cleric/dispel-magic', ['Bryn'], [50, 51]);
    expect(statesOf(game, 'Bryn')).toEqual({ blessed: 6 });
  });

  test('protection from fire soaks 12 points for the caster, and halves them for anyone else', () => {
    const game = against('hatchling-red-dragon', 40);
    castAs(game, 'On the caster', 'Odo', 'cleric/protection-from-fire', ['Odo']);
    game.cast('Odo', 'cleric/protection-from-fire', ['Bryn']);
    game.cast('Hatchling red dragon', 'Fire breath', ['Odo', 'Bryn'], [8, 7, 1, 1]);
    expect([game.who('Odo').hp, game.who('Bryn').hp]).toEqual([16, 22]);
    expect(statesOf(game, 'Odo')).toEqual({});
  });

  test('produce flame is thrown again without another spell', () => {
    const game = against('ogre', 30);
    game.cast('Odo', 'cleric/produce-flame', ['Ogre'], [19, 2]);
    game.cast('Odo', 'cleric/produce-flame', ['Ogre'], [19, 4]);
    expect(game.who('Ogre').hp).toBe(22);
    expect(game.who('Odo').spells.cast).toEqual(['cleric/produce-flame']);
  });

  test('a fire trap is set, goes off later, and is then spent', () => {
    const game = against('ogre', 30);
    game.cast('Odo', 'cleric/fire-trap');
    expect(statesOf(game, 'Odo')).toEqual({ 'keeping a fire trap': null });
    game.cast('Odo', 'cleric/fire-trap', ['Ogre'], [1, 4]);
    expect(game.who('Ogre').hp).toBe(23);
    expect(statesOf(game, 'Odo')).toEqual({});
  });

  test('protection from evil costs an evil attacker 2', () => {
    const game = against('orc', 8);
    game.cast('Odo', 'cleric/protection-from-evil', ['Bryn']);
    game.run({ type: 'turn/target', ids: [game.who('Orc').id], targetId: game.who('Bryn').id });
    game.type('Orc', 'attack 16');
    expect(game.events('attack')).toMatchObject([{ who: 'Orc', what: 'Bryn', success: false }]);
    game.type('Orc', 'attack 17 1');
    expect(game.events('attack')).toMatchObject([{ who: 'Orc', what: 'Bryn', success: true, harm: 1 }]);
  });
});

describe('in The Rat Hack', () => {
  const PARTY = ['Mira, magic-user 5, 20 hp, INT 14 WIS 8 DEX 10', 'Odo, cleric 4, 20 hp, INT 8 WIS 14 DEX 10'];
  const against = (id: string, ...hitPoints: number[]) => new Table('rat-hack', PARTY).against(id, ...hitPoints);

  test('a spell lasts a minute of ten rounds for each level, unless it says otherwise', () => {
    const game = against('orc', 8);
    game.cast('Mira', 'magic-user/fly', ['Odo']);
    game.cast('Mira', 'magic-user/water-breathing', ['Odo']);
    expect(statesOf(game, 'Odo')).toEqual({ flying: 50, 'breathing water': 500 });
  });

  test('cure light wounds heals 1d6 and the caster’s level', () => {
    const game = against('orc', 8);
    game.type('Mira', '-12');
    game.cast('Odo', 'cleric/cure-light-wounds', ['Mira'], [3]);
    expect(game.who('Mira').hp).toBe(15);
  });

  test('a cleric tests WIS to hold a monster, and holds a lone one more easily and twice as long', () => {
    const game = against('orc', 8, 8);
    game.cast('Odo', 'cleric/hold-person', ['Orc 1', 'Orc 2'], [13, 14]);
    expect([statesOf(game, 'Orc 1'), statesOf(game, 'Orc 2')]).toEqual([{ held: 40 }, {}]);
    castAs(game, 'Just one', 'Odo', 'cleric/hold-person', ['Orc 2'], [15]);
    expect(statesOf(game, 'Orc 2')).toEqual({ held: 80 });
  });

  test('haste only ends slow', () => {
    const game = against('orc', 8);
    game.cast('Mira', 'magic-user/slow', ['Odo']);
    game.cast('Mira', 'magic-user/haste', ['Odo', 'Mira']);
    expect([statesOf(game, 'Odo'), statesOf(game, 'Mira')]).toEqual([{}, { hasted: 50 }]);
  });

  test.each([
    ['orc', 'Orc', { confused: 110 }],
    ['ogre', 'Ogre', {}],
  ])('only 4 hit dice or more can withstand confusion: %s', (id, name, states) => {
    const game = against(id, 8);
    game.cast('Mira', 'magic-user/confusion', [name], [6, 6, 20]);
    expect(statesOf(game, name)).toEqual(states);
  });
});
