import { describe, expect, it } from 'vitest';
import { castAs, statesOf } from '../../../support/casting';
import { homebrew } from '../../../support/table';
import { FirstEditionTable } from './table';

const brute = (count: number, bonus = 0, more = {}) =>
  homebrew({ hitDice: { count, bonus }, routines: [[{ name: 'blow', damage: '1d6' }]], ...more });

/** The party has lost the initiative, so its spells take effect at once. */
function facing(kind, ...hitPoints: number[]) {
  const game = new FirstEditionTable(['Mag, magic-user 18, 90 hp', 'Ulf, magic-user 18, 90 hp'])
    .facing(kind, ...hitPoints)
    .rolling(1, 6);
  const names = Object.values(game.fight.foes).map(({ name }) => name);
  return {
    game,
    names,
    cast: (spell: string, targets: string[], script: number[] = [], option?: string, caster = 'Mag') =>
      castAs(game, option, caster, `magic-user/${spell}`, targets, script),
    hitPoints: () => names.map((name) => game.who(name).hp),
  };
}

describe('a magic-user’s high spell', () => {
  it.each([
    [4, 0, 20, false],
    [4, 1, 14, false],
    [4, 1, 15, true],
    [5, 2, 13, true],
    [6, 1, 1, true],
  ])('cloudkill, on %i+%i hit dice and a d20 of %i, leaves it alive: %s', (count, bonus, face, lives) => {
    const { cast, names, hitPoints } = facing(brute(count, bonus), 20);
    cast('cloudkill', names, [face]);
    expect(hitPoints()[0] > 0).toBe(lives);
  });

  it('of death counts 8 points for each creature of 4 hit dice', () => {
    const { cast, names, hitPoints } = facing(brute(4), 20, 20, 20, 20);
    cast('death-spell', names, [5, 5, 5, 5]);
    expect(hitPoints().filter((hp) => hp <= 0)).toHaveLength(2);
  });

  it('symbol of death takes 80 hit points in all', () => {
    const { cast, names, hitPoints } = facing(brute(9), 50, 45, 35);
    cast('symbol', names, [], 'Death');
    expect(hitPoints().map((hp) => hp > 0)).toEqual([true, false, false]);
  });

  it('crushing hand squeezes with 1, 2, 2, 4 and 4 dice', () => {
    const { game, cast, names, hitPoints } = facing(brute(12), 90);
    const wounds = Array.from({ length: 5 }, () => {
      const [before] = hitPoints();
      cast('crushing-hand', names, [1, 1, 1, 1]);
      game.pass(1);
      return before - hitPoints()[0];
    });
    expect(wounds).toEqual([1, 2, 2, 4, 4]);
  });

  it('of summoning brings the hydra that its table names', () => {
    const { game, cast } = facing(brute(1), 5);
    cast('monster-summoning-v', [], [3, 1]);
    expect(Object.values(game.fight.foes).at(-1)).toMatchObject({ maxHp: 56, monster: { heads: 7 } });
  });

  it('feeblemind touches only those who cast', () => {
    const after = (more) => {
      const { game, cast, names } = facing(brute(5, 0, more), 20);
      cast('feeblemind', names, [1]);
      return statesOf(game, names[0]);
    };
    expect(after({})).toEqual({});
    expect(after({ spells: { level: 5, once: ['sleep'], atWill: [] } })).toEqual({ feebleminded: null });
  });

  it.each([
    ['Hot flames', 1, 36],
    ['Hot flames', 20, 9],
    ['Cold flames', 1, 9],
    ['Cold flames', 20, 0],
  ])('fire shield of %s, on a d20 of %i, lets in %i of a fireball of 18', (option, face, taken) => {
    const game = new FirstEditionTable(['Mag, magic-user 18, 90 hp', 'Ulf, magic-user 18, 90 hp']);
    castAs(game, option, 'Mag', 'magic-user/fire-shield', []);
    game.cast('Ulf', 'magic-user/fireball', ['Mag'], [face, ...Array(18).fill(1)]);
    expect(90 - game.who('Mag').hp).toBe(taken);
  });

  it('minor globe stops a fireball, and can be dispelled', () => {
    const { game, cast } = facing(brute(1), 5);
    cast('minor-globe-of-invulnerability', []);
    cast('fireball', ['Mag'], [], undefined, 'Ulf');
    expect(game.who('Mag').hp).toBe(90);
    cast('dispel-magic', ['Mag'], [1], undefined, 'Ulf');
    expect(statesOf(game, 'Mag')).toEqual({});
  });
});
