import { expect, test } from 'vitest';
import { readTypes } from '@shared/engine/parsing/treasure-types';
import { bundledMonsters, bundledMonster } from '@shared/packs/bundled';
import { rulesetOf } from '@shared/rules/registry';
import { statesOf } from '../../../support/casting';
import { FirstEditionTable } from './table';

const monsters = bundledMonsters('first-edition').map(({ id }) => bundledMonster(id, 'first-edition'));
const facing = (id: string, hp = 30, line = 'Bryn, fighter 3, 30 hp, long sword') =>
  new FirstEditionTable([line]).facing(id, hp).rolling(1, 6);
const attack = (game: FirstEditionTable, name: string, faces: number[]) =>
  game.runThrough({ type: 'turn/attack', ids: [game.who(name).id], ruling: {} }, faces);

test('every monster has an attack or a power, and treasure that can be rolled', () => {
  for (const { routines, powers = [], treasure = '', name } of monsters) {
    expect(routines.length + powers.length, name).toBeGreaterThan(0);
    expect(readTypes(treasure, rulesetOf('first-edition').items).unknown, name).toEqual([]);
    expect(
      routines.flat().filter(({ effect, onHit }) => effect && !onHit),
      name,
    ).toEqual([]);
  }
});

test('a ghoul paralyses for 3d4 turns, but not an elf', () => {
  const game = facing('ghoul');
  attack(game, 'Ghoul', [19, 1, 1, 1, 12, 1, 1, 1]);
  expect(statesOf(game, 'Bryn')).toEqual({ paralysed: 30 });
  const elven = facing('ghoul', 9, 'Bryn, elf fighter 3, 30 hp');
  attack(elven, 'Ghoul', [19, 1, 1, 1, 1]);
  expect(statesOf(elven, 'Bryn')).toEqual({});
});

test('a large spider’s poison kills unless a save at +2 is made', () => {
  const left = (face: number) => {
    const game = facing('large-spider');
    attack(game, 'Large spider', [19, face]);
    return game.who('Bryn').hp;
  };
  expect([left(11), left(10)]).toEqual([29, -10]);
});

test('a troll mends after three rounds, but not from fire', () => {
  const game = facing('troll', 40);
  game.type('Troll', '5');
  game.type('Troll', '4 fire');
  game.pass(10);
  expect(game.who('Troll').hp).toBe(36);
});

test('a wild boar fights on to -7, for 1d4+1 rounds', () => {
  const game = facing('wild-boar', 10);
  game.type('Wild boar', '12', [1]);
  expect([game.who('Wild boar').hp, statesOf(game, 'Wild boar')]).toEqual([5, { 'fighting on': 2 }]);
  game.pass(2);
  expect(game.who('Wild boar').hp).toBe(0);
});

test('a rust monster ruins armour, which resists 10% for each plus', () => {
  const ruined = (face: number) => {
    const game = facing('rust-monster').give('Bryn', 'chain mail +2', true);
    attack(game, 'Rust monster', [20, 1]);
    game.pass(1, [face]);
    return game.campaign.characters[game.who('Bryn').id].gear.find(({ bonus }) => bonus === 2).broken;
  };
  expect([ruined(20), ruined(21)]).toEqual([undefined, 'ruined']);
});

test('a wraith takes nothing from steel, half from silver and all from magic', () => {
  const left = (weapon: string) => {
    const game = facing('wraith').give('Bryn', weapon, true);
    attack(game, 'Bryn', [19, 6]);
    return game.who('Wraith').hp;
  };
  expect(['long sword', 'silver long sword', 'long sword +1'].map(left)).toEqual([30, 27, 23]);
});

test('an orc is at -1 in sunlight', () => {
  const game = facing('orc');
  game.run({ type: 'creature/afflict', ids: [game.who('Orc').id], name: 'in sunlight', rounds: null });
  expect(game.needs(game.who('Orc'), game.who('Bryn'))).toBe(10);
});

test('a troglodyte’s stench takes 1d6 Strength, and leaves it free to attack', () => {
  const game = facing('troglodyte', 9, 'Bryn, fighter 3, 30 hp, STR 17');
  game.cast('Troglodyte', 'Stench', ['Bryn'], [1]);
  expect(game.fight.seats[game.who('Troglodyte').id].acted).toBe(false);
  game.pass(1, [4]);
  expect(game.who('Bryn').conditions).toMatchObject([{ rounds: 14, traits: { abilities: { str: { add: -4 } } } }]);
});

test('a manticore’s volley is six attacks', () => {
  const game = facing('manticore');
  game.cast('Manticore', 'Volley of spikes', ['Bryn'], [1, 1, 1, 1, 1, 1]);
  expect(game.events('attack')).toMatchObject(Array(6).fill({ success: false }));
});

test('a bugbear surprises 3 times in 6, a wererat 4, and a minotaur is surprised once', () => {
  const chances = (id: string) => {
    const { ruleset, fight } = facing(id);
    return Object.values(ruleset.combat.surpriseChances(fight.opening, Object.values(fight.foes)));
  };
  expect(['bugbear', 'wererat', 'minotaur'].map(chances)).toEqual([
    [3, 2],
    [4, 2],
    [2, 1],
  ]);
});
