import { describe, expect, it } from 'vitest';
import { formatDice } from '@shared/dice/expression';
import { seededDice } from '@shared/dice/source';
import { optionsOf } from '@shared/engine/effects/use';
import { treasureOfBand } from '@shared/engine/parsing/treasure-types';
import { amountAt } from '@shared/model/content/amount';
import { powerSchema } from '@shared/model/content/effect';
import { itemSchema } from '@shared/model/content/item';
import { rulesetOf } from '@shared/rules/registry';
import { castAs, statesOf } from '../../../support/casting';
import { someOf } from '../../../support/some';
import { homebrew } from '../../../support/table';
import { FirstEditionTable } from './table';

const { spells, items } = rulesetOf('first-edition');
const raider = homebrew({
  kind: 'humanoid',
  armorClass: { descending: 10 },
  routines: [[{ name: 'blow', damage: '1d6' }]],
});
const duel = (line = 'Mag, magic-user 5, 14 hp') => new FirstEditionTable([line]).facing(raider, 40);

describe('the spell lists', () => {
  it.each([
    ['cleric', [0, 12, 12, 12]],
    ['druid', [0, 12, 12, 12]],
    ['magic-user', [16, 30, 24, 24]],
    ['illusionist', [8, 12, 12, 12]],
  ])('give the %s %j spells from cantrips up', (list, counts) => {
    const own = spells.filter(({ classId, reverses }) => classId === list && !reverses);
    expect(counts.map((_, level) => own.filter(({ spellLevel }) => spellLevel === level).length)).toEqual(counts);
  });

  it('hold well-formed powers with ids of their own', () => {
    for (const spell of spells) expect(spell).toMatchObject(powerSchema.parse(spell));
    expect(new Set(spells.map(({ id }) => id)).size).toBe(spells.length);
  });

  it.each([
    ['cleric/detect-evil', '25'],
    ['magic-user/fly', '1d6x10+30'],
    ['illusionist/change-self', '2d6+6'],
  ])('time %s at level 3 as %s rounds', (id, rounds) => {
    const amount = spells.find((spell) => spell.id === id).effects[0].condition.rounds;
    expect(formatDice(amountAt(amount, 3)).replace('×', 'x')).toBe(rounds);
  });

  it.each(['cleric', 'druid', 'magic-user', 'illusionist'])('let a %s cast each spell in each of its ways', (list) => {
    const game = new FirstEditionTable([`Mag, ${list} 5, 14 hp`], ['cantrips']).facing(raider, 40).rolling(6, 1);
    game.type('Raider', 'flee');
    const start = game.campaign;
    const listed = spells.filter(({ classId }) => classId === list);
    for (const spell of someOf(listed, 20))
      for (const option of optionsOf(spell).length > 0 ? optionsOf(spell) : [undefined]) {
        game.history.campaign = start;
        castAs(game, option, 'Mag', spell.id, ['Raider']);
        expect(game.events()[0], spell.id).toMatchObject({ kind: 'power', who: 'Mag' });
      }
  });
});

describe('casting time', () => {
  it('lets a quick spell land before the enemy’s segment', () => {
    const game = duel().rolling(5, 3);
    game.cast('Mag', 'magic-user/fireball', ['Raider'], [1, 1, 1, 1, 1, 1]);
    expect(game.who('Raider').hp).toBe(35);
  });

  it('holds a slower one until after the enemy’s blows', () => {
    const game = duel().rolling(4, 3);
    game.cast('Mag', 'magic-user/fireball', ['Raider']);
    expect([game.who('Raider').hp, statesOf(game, 'Mag')]).toEqual([40, { 'casting fireball': 1 }]);
    game.next();
    game.next();
    expect(game.phase).toBe('late-spells');
    game.next([1, 1, 1, 1, 1, 1]);
    expect([game.who('Raider').hp, statesOf(game, 'Mag')]).toEqual([35, {}]);
  });

  it('loses it to a wound in the meantime', () => {
    const game = duel().rolling(4, 3);
    game.cast('Mag', 'magic-user/fireball', ['Raider']);
    game.next();
    game.type('Raider', 'attack', [19, 2]);
    expect(game.events('spoiled')).toMatchObject([{ about: 'magic-user/fireball' }]);
    game.endRound();
    expect(game.who('Raider').hp).toBe(40);
  });

  it('spoils the spell of one who lost the initiative and was hit, but not in the next round', () => {
    const game = duel().rolling(1, 6);
    game.type('Raider', 'attack', [19, 2]);
    game.next();
    game.cast('Mag', 'magic-user/burning-hands', ['Raider']);
    expect(game.events('spoiled')).toMatchObject([{ about: 'magic-user/burning-hands' }]);
    game.endRound();
    game.rolling(1, 6).next();
    game.cast('Mag', 'magic-user/burning-hands', ['Raider']);
    expect(game.who('Raider').hp).toBe(35);
  });

  it('finishes a spell that was declared before initiative ahead of the blows, if it is in time', () => {
    const game = duel();
    game.next([6, 6]);
    game.cast('Mag', 'magic-user/burning-hands', ['Raider']);
    expect(game.rolling(3, 3).phase).toBe('spells');
    game.next();
    expect(game.who('Raider').hp).toBe(35);
  });
});

describe('a spell', () => {
  it('of slow poison costs a hit point each turn, but never the last', () => {
    const game = new FirstEditionTable(['Cle, cleric 3, 14 hp', 'Vic, fighter 1, 4 hp']);
    game.type('Vic', 'poisoned');
    game.cast('Cle', 'cleric/slow-poison', ['Vic']);
    const after = [9, 1, 10, 40].map((rounds) => {
      game.pass(rounds);
      return game.who('Vic').hp;
    });
    expect(after).toEqual([4, 3, 2, 1]);
  });

  it('of slow poison costs the unpoisoned nothing', () => {
    const game = new FirstEditionTable(['Cle, cleric 3, 14 hp', 'Vic, fighter 1, 4 hp']);
    game.cast('Cle', 'cleric/slow-poison', ['Vic']);
    game.pass(60);
    expect(game.who('Vic').hp).toBe(4);
  });

  it('of slow poison costs no more once the poison is neutralised', () => {
    const game = new FirstEditionTable(['Cle, cleric 3, 14 hp', 'Dru, druid 3, 12 hp', 'Vic, fighter 1, 8 hp']);
    game.type('Vic', 'poisoned');
    game.cast('Cle', 'cleric/slow-poison', ['Vic']);
    game.pass(10);
    game.cast('Dru', 'druid/neutralise-poison', ['Vic']);
    game.pass(50);
    expect([game.who('Vic').hp, statesOf(game, 'Vic')]).toEqual([7, {}]);
  });

  it('of sleep takes as many as are rolled for their hit dice', () => {
    const game = new FirstEditionTable(['Mag, magic-user 1, 4 hp']).facing('gnoll', 9, 9, 9).rolling(6, 1);
    const gnolls = ['Gnoll 1', 'Gnoll 2', 'Gnoll 3'];
    game.cast('Mag', 'magic-user/sleep', gnolls, [1, 1]);
    expect(gnolls.map((name) => statesOf(game, name))).toEqual([{ asleep: 5 }, { asleep: 5 }, {}]);
  });

  it.each([
    [2, 5, 2],
    [6, 3, 3],
  ])('of colour spray, with %i on its d6 at level %i, stuns %i orcs', (face, level, stunned) => {
    const game = new FirstEditionTable([`Ila, illusionist ${level}, 9 hp`]).facing('orc', 4, 4, 4, 4).rolling(6, 1);
    const orcs = ['Orc 1', 'Orc 2', 'Orc 3', 'Orc 4'];
    game.cast('Ila', 'illusionist/colour-spray', orcs, [face]);
    expect(orcs.filter((name) => 'unconscious' in statesOf(game, name))).toHaveLength(stunned);
  });

  it('of command allows a save only to the strong', () => {
    const states = (id: string, name: string) => {
      const game = new FirstEditionTable(['Osk, cleric 1, 8 hp']).facing(id, 9).rolling(6, 1);
      game.cast('Osk', 'cleric/command', [name], [20]);
      return statesOf(game, name);
    };
    expect([states('orc', 'Orc'), states('troll', 'Troll')]).toEqual([{ commanded: 1 }, {}]);
  });

  it('of summoning lends its monsters only while it lasts', () => {
    const game = duel().rolling(6, 1);
    castAs(game, 'Orcs', 'Mag', 'magic-user/monster-summoning-i', [], [1, 1]);
    const present = () => Object.values(game.fight.seats).filter(({ left }) => left === null).length;
    expect(present()).toBe(4);
    game.pass(7);
    expect(present()).toBe(2);
  });

  it('of summoning takes away only its own caster’s monsters', () => {
    const game = new FirstEditionTable(['Mag, magic-user 5, 14 hp', 'Ulf, magic-user 9, 20 hp'])
      .facing(raider, 40)
      .rolling(6, 1);
    castAs(game, 'Orcs', 'Mag', 'magic-user/monster-summoning-i', [], [1, 1]);
    castAs(game, 'Goblins', 'Ulf', 'magic-user/monster-summoning-i', [], [1, 1]);
    const allies = () =>
      Object.values(game.fight.foes)
        .filter(({ id, friendly }) => friendly && !game.fight.seats[id].left)
        .map(({ monster }) => monster.id);
    game.pass(7);
    expect(allies()).toEqual(['goblin', 'goblin']);
    game.pass(4);
    expect(allies()).toEqual([]);
  });

  it('of holding is harder to resist alone', () => {
    const game = duel().rolling(6, 1);
    game.cast('Mag', 'magic-user/hold-person', ['Raider'], [19]);
    expect(statesOf(game, 'Raider')).toEqual({ held: 10 });
  });

  it('of heat metal burns for 0, 1d4, 2d4, 2d4, 2d4, 1d4 and 0', () => {
    const game = duel('Mag, druid 3, 14 hp').rolling(6, 1);
    game.cast('Mag', 'druid/heat-metal', ['Raider']);
    const burns = Array.from({ length: 7 }, () => {
      const before = game.who('Raider').hp;
      game.pass(1, [4, 4]);
      return before - game.who('Raider').hp;
    });
    expect(burns).toEqual([0, 4, 8, 8, 8, 4, 0]);
  });

  it('of shield is best against what is thrown', () => {
    const game = duel().rolling(6, 1);
    game.cast('Mag', 'magic-user/shield');
    const attacks = [
      { name: 'blow' },
      { name: 'arrow', ranged: true },
      { name: 'spear', ranged: true, tags: ['thrown'] },
    ];
    expect(attacks.map((attack) => game.needs(game.who('Raider'), game.who('Mag'), attack))).toEqual([15, 16, 17]);
  });

  it('may fail a cleric of low Wisdom', () => {
    const game = new FirstEditionTable(['Osk, cleric 1, 2/9 hp, WIS 9']);
    game.cast('Osk', 'cleric/cure-light-wounds', ['Osk'], [20]);
    expect(game.events('check')).toMatchObject([{ about: 'spell-failure', success: false }]);
    expect(game.who('Osk').hp).toBe(2);
  });
});

describe('treasure', () => {
  it('has 26 types, whose every find can be carried', () => {
    const dice = seededDice(1);
    expect(items.treasureTypes).toHaveLength(26);
    for (const type of items.treasureTypes)
      for (let hoard = 0; hoard < 8; hoard++) {
        const { coins, things } = items.rollTreasure(type, dice);
        expect(items.coins.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(coins)));
        for (const thing of things) itemSchema.parse({ ...thing, id: '1' });
      }
  });

  it('rolls type P as 30% for thousands of silver and 25% for thousands of electrum', () => {
    const faces = [30, 4, 26];
    expect(items.rollTreasure('P', { nextIsTyped: false, roll: () => faces.shift() }).coins).toEqual({ silver: 4000 });
  });

  it('rolls types J to N for each of a band', () => {
    expect(treasureOfBand(items, 'Mx10, J, Qx5, B', 3)).toBe('M×30, J×3, Qx5, B');
  });

  it('knows every magic item by name, and the short names of weapons', () => {
    for (const name of items.magicNames)
      expect(itemSchema.parse({ ...items.make(name), id: '1' }), name).toMatchObject({ name: expect.any(String) });
    expect(items.magicNames.filter((name) => Object.keys(items.make(name)).length === 1)).toEqual([]);
    expect(items.describe(items.make('mace +1'))).toBe('1d6+2 / 1d6+1');
  });
});
