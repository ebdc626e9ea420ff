import { describe, expect, it } from 'vitest';
import { attacksInRound, matchupIn } from '@shared/engine/combat/matchup';
import { homebrew } from '../../../support/table';
import { FirstEditionTable } from './table';

const raider = (count = 2) => homebrew({ armorClass: { descending: 10 }, hitDice: { count } });
const duel = (line: string, rules: string[], count?: number) =>
  new FirstEditionTable([line], rules).facing(raider(count), 40);

describe('Jason Vey’s rules for fights', () => {
  it('give a specialist +1 and 3/2, and a double specialist +3', () => {
    const specialist = (rules: string[], more = {}) => {
      const game = duel('Bryn, fighter 1, 9 hp, long sword', rules);
      const bryn = { ...game.who('Bryn'), specialisations: [{ name: 'long sword', rank: 1, ...more }] };
      const [attack] = game.ruleset.sheet.attacksOf(bryn);
      const fours = { nextIsTyped: false, roll: () => 4 };
      const scene = { rules: game.ruleset, dice: fours, rollerDice: fours, log: null, clock: 0 };
      const { damage } = game.ruleset.combat.rollDamage(
        scene,
        bryn,
        game.who('Raider'),
        matchupIn(scene, bryn, game.who('Raider'), attack),
        { hit: true, why: '' },
        {},
      );
      return [game.needs(bryn, game.who('Raider')), damage, game.attacksBy(bryn, game.who('Raider'))];
    };
    expect(specialist([])).toEqual([10, 4, [1, 1]]);
    expect(specialist(['vey-specialisation'])).toEqual([9, 6, [2, 1]]);
    expect(specialist(['vey-specialisation'], { double: true, rank: 3 })).toEqual([7, 7, [3, 2]]);
  });

  it('give a level 10 fighter 3 attacks a round against 5 hit dice, and one more every other round', () => {
    const attacks = (rules: string[], count: number) => {
      const game = duel('Bryn, fighter 10, 60 hp', rules, count);
      return game.attacksBy(game.who('Bryn'), game.who('Raider'));
    };
    expect(attacks(['into-the-press'], 5)).toEqual([4, 3]);
    expect(attacks(['into-the-press'], 6)).toEqual([2, 1]);
    expect(attacks([], 5)).toEqual([2, 1]);
  });

  it('keep those extra attacks from a greater foe', () => {
    const game = duel('Bryn, fighter 4, 30 hp', ['into-the-press'], 2);
    const { sheet, combat } = game.ruleset;
    const [bryn, small] = [game.who('Bryn'), game.who('Raider')];
    const twenties = { nextIsTyped: false, roll: () => 20 };
    const scene = { rules: game.ruleset, dice: twenties, rollerDice: twenties, log: null, clock: 0 };
    const big = { ...small, monster: raider(3) };
    const hits = attacksInRound(game.ruleset, bryn, sheet.attacksOf(bryn), 1, small).map(
      (attack) => combat.rollToHit(scene, bryn, big, matchupIn(scene, bryn, big, attack), {}).hit,
    );
    expect(hits).toEqual([false, true]);
  });

  it('ease a two-weapon ranger’s penalties to -1/-3, 0/-2 and none', () => {
    const penalties = (rules: string[], rank: number, dexterity = 10) => {
      const game = duel(`Bryn, ranger 1, 9 hp, DEX ${dexterity}`, rules)
        .give('Bryn', 'long sword', true)
        .give('Bryn', 'dagger');
      game.cast('Bryn', 'Two weapons');
      const bryn = { ...game.who('Bryn'), specialisations: [{ name: 'two weapons', rank }] };
      const attacks = attacksInRound(game.ruleset, bryn, game.ruleset.sheet.attacksOf(bryn), 1, game.who('Raider'));
      return attacks.map((attack) => 10 - game.needs(bryn, game.who('Raider'), attack));
    };
    expect(penalties([], 1)).toEqual([-2, -4]);
    expect([1, 2, 3].map((rank) => penalties(['vey-two-weapons'], rank))).toEqual([
      [-1, -3],
      [0, -2],
      [0, 0],
    ]);
    expect(penalties(['vey-two-weapons'], 2, 18)).toEqual([0, 0]);
  });

  it('let a thief get behind a foe in melee, once', () => {
    expect(() => duel('Wick, thief 1, 6 hp', []).cast('Wick', 'Backstab in melee', ['Raider'])).toThrow();
    const game = duel('Wick, thief 1, 6 hp, dagger, DEX 15', ['backstab-in-melee']);
    game.cast('Wick', 'Backstab in melee', ['Raider'], [6, 6, 2, 2, 15, 3]);
    expect(game.who('Raider').hp).toBe(37);
    game.cast('Wick', 'Backstab in melee', ['Raider'], [3, 3, 5, 4, 15, 3]);
    expect(game.who('Raider').hp).toBe(31);
    game.cast('Wick', 'Backstab in melee', ['Raider'], [15, 3]);
    expect(game.who('Raider').hp).toBe(28);
  });

  it('need no contest for that when a friend fights the same foe', () => {
    const game = new FirstEditionTable(
      ['Wick, thief 1, 6 hp, dagger', 'Bryn, fighter 1, 9 hp'],
      ['backstab-in-melee'],
    ).facing(raider(), 40);
    game.cast('Wick', 'Backstab in melee', ['Raider'], [15, 3]);
    expect(game.who('Raider').hp).toBe(34);
  });
});

describe('Jason Vey’s rules for spells', () => {
  it('make a spell fail 15% of the time at Intelligence 10', () => {
    const left = (rules: string[], face: number) => {
      const game = duel('Mag, magic-user 1, 4 hp, INT 10', rules).rolling(6, 1);
      game.cast('Mag', 'magic-user/burning-hands', ['Raider'], [face]);
      return game.who('Raider').hp;
    };
    const rule = ['intelligence-spell-failure'];
    expect([left([], 15), left(rule, 15), left(rule, 16)]).toEqual([39, 40, 39]);
  });

  it('let a component survive half the time', () => {
    const keeps = (rules: string[], face: number) => {
      const game = new FirstEditionTable(['Mag, magic-user 5, 12 hp'], rules).give('Mag', 'crystal bead');
      game.cast('Mag', 'magic-user/tiny-hut', [], [face]);
      return game.campaign.characters[game.who('Mag').id].gear.length;
    };
    expect([keeps([], 1), keeps(['components-survive'], 50), keeps(['components-survive'], 51)]).toEqual([0, 1, 0]);
  });

  it('tell the kind of an aura on a check with the caster’s level as a bonus', () => {
    const reading = (rules: string[], face: number) => {
      const game = new FirstEditionTable(['Mag, magic-user 3, 8 hp, INT 12'], rules);
      game.cast('Mag', 'magic-user/detect-magic', [], [face]);
      return game.events().find(({ about }) => about === 'reading-auras')?.success;
    };
    expect([reading([], 15), reading(['reading-auras'], 15), reading(['reading-auras'], 16)]).toEqual([
      undefined,
      true,
      false,
    ]);
  });
});
