import { describe, expect, it } from 'vitest';
import { feetBetween } from '@shared/engine/map/distance';
import { homebrew } from '../../../support/table';
import { FirstEditionTable } from './table';

const raider = (more = {}) => homebrew({ armorClass: { descending: 10 }, routines: [[{ name: 'blow' }]], ...more });

describe('a missile on the map', () => {
  /** One round of shooting, in which the first d20 shows 12. */
  function shot(line: string, feet: number, rules: string[] = []) {
    const game = new FirstEditionTable([line], rules).facing(raider(), 90);
    game.run({ type: 'map/add', name: 'Field', picture: null, forFight: true });
    const [{ id, grid }] = Object.values(game.campaign.maps);
    game.run({ type: 'map/edit', id, changes: { daylight: true } });
    const [wren, foe] = [game.who('Wren').id, game.who('Raider').id];
    const at = (away: number) => ({ x: (0.5 + away / grid.feet) * grid.size, y: grid.size / 2 });
    game.run({ type: 'map/move-tokens', id, places: { [wren]: at(0), [foe]: at(feet) } });
    expect(feetBetween(game.campaign, wren, foe)).toBe(feet);

    game.type('Wren', 'attack', [12, 1, 12, 1]);
    return game;
  }

  it('is at -2 for each step of range after the first', () => {
    const archer = 'Wren, fighter 1, 9 hp, short bow';
    expect([50, 60, 110].map((feet) => shot(archer, feet).events('attack')[0])).toMatchObject([
      { success: true, why: expect.not.stringContaining('beyond') },
      { success: true, why: expect.stringContaining('2 beyond 50 ft') },
      { success: false, why: expect.stringContaining('4 beyond 100 ft') },
    ]);
  });

  it('carries as far as a short bow from a halfling’s hand, under Jason Vey’s rule', () => {
    const thrower = 'Wren, halfling fighter 1, 9 hp, dart';
    const [usual, gifted] = [shot(thrower, 80), shot(thrower, 80, ['halfling-throwers'])];
    expect([usual, gifted].map((game) => game.events().some(({ about }) => about === 'out-of-range'))).toEqual([
      true,
      false,
    ]);
    expect([usual, gifted].map((game) => game.events('attack')[0])).toMatchObject([
      { success: false, why: expect.stringContaining('8 beyond 60 ft') },
      { success: true, why: expect.stringContaining('2 beyond 50 ft (Halfling throwers)') },
    ]);
  });
});

it('slows the laden by weight and Strength, under the rule of encumbrance', () => {
  const pace = (line: string, gold: number, rules = ['encumbrance']) => {
    const game = new FirstEditionTable([line], rules);
    return game.ruleset.movement.feetPerRound({ ...game.who('Wren'), coins: { gold } });
  };
  expect([350, 360, 1050, 1500, 1510].map((gold) => pace('Wren, fighter 1, 9 hp', gold))).toEqual([120, 90, 60, 30, 0]);
  expect(pace('Wren, fighter 1, 9 hp, STR 17', 850)).toBe(120);
  expect(pace('Wren, dwarf fighter 1, 9 hp', 360)).toBe(60);
  expect(pace('Wren, fighter 1, 9 hp', 9000, [])).toBe(120);
  const game = new FirstEditionTable(['Wren, fighter 1, 9 hp'], ['encumbrance']).give('Wren', 'chain mail');
  game.give('Wren', 'long sword +1');
  expect(game.ruleset.items.loadOf(game.who('Wren'))).toEqual({ carried: 36, free: 35, most: 150, unit: 'lb' });
});

it('tests morale in every round in which the monsters are outmatched', () => {
  const tested = (level: number) => {
    const party = ['Bryn', 'Pell'].map((name) => `${name}, fighter ${level}, 30 hp`);
    const game = new FirstEditionTable(party).facing(raider({ hitDice: { count: 2 } }), 90, 90);
    game.rolling(6, 1).type('Raider 1', '90');
    while (game.fight.round < 4) game.next(game.phase === 'morale' ? [1] : []);
    return game.fight.moraleTested;
  };
  expect(tested(1)).toEqual(['half lost']);
  expect(tested(2)).toEqual(['half lost', 'outmatched in round 2', 'outmatched in round 3']);
});

describe('a monk', () => {
  it('comes out of surprise a segment sooner from level 6', () => {
    const second = (level: number) => {
      const game = new FirstEditionTable([`Wren, monk ${level}, 90 hp`]).facing(raider(), 9);
      game.next([1, 6]);
      game.next();
      return game.phase;
    };
    expect([second(5), second(6)]).toEqual(['declare', 'segment-1-quick']);
  });

  it('shrugs off a charm half the time from level 9', () => {
    const charmed = (level: number, face: number) => {
      const game = new FirstEditionTable(['Mag, magic-user 1, 4 hp', `Wren, monk ${level}, 30 hp`]);
      game.cast('Mag', 'magic-user/charm-person', ['Wren'], [face, 1]);
      return game.who('Wren').conditions.length > 0;
    };
    expect([charmed(8, 1), charmed(9, 50), charmed(9, 51), charmed(10, 55)]).toEqual([true, false, true, false]);
  });
});

it('always uses up a pinch of something, and knows a component that is named for its spell', () => {
  const game = new FirstEditionTable(['Mag, magic-user 5, 12 hp'], ['components-survive']).give('Mag', 'fine sand');
  game.give('Mag', 'Knock component');
  const counts = () => game.who('Mag').gear.map(({ count }) => count);
  const [sand] = counts();
  game.cast('Mag', 'magic-user/sleep', ['Mag'], [1]);
  game.cast('Mag', 'magic-user/knock', [], [50]);
  expect(counts()).toEqual([sand - 1, 1]);
  game.cast('Mag', 'magic-user/knock', [], [51]);
  expect(counts()).toEqual([sand - 1]);
});
