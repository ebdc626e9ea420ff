import { describe, expect, it } from 'vitest';
import { DAY } from '@shared/engine/time/clock';
import { castAs, statesOf } from '../../../support/casting';
import { homebrew } from '../../../support/table';
import { FirstEditionTable } from './table';

const raider = (fields = {}) => homebrew({ kind: 'humanoid', armorClass: { descending: 4 }, ...fields });
/** The party has lost the initiative, so that a spell of under a round takes effect at once. */
const facing = (caster: string, kind, ...hitPoints: number[]) =>
  new FirstEditionTable([`Mag, ${caster}, 60 hp, wis 18`]).facing(kind, ...hitPoints).rolling(1, 6);
const wait = (game: FirstEditionTable, days: number) =>
  game.run({ type: 'clock/set', clock: game.campaign.clock + days * DAY });
const helpers = (game: FirstEditionTable) => Object.values(game.fight.foes).filter(({ friendly }) => friendly);

describe('restoration', () => {
  function drained(times: number) {
    const game = new FirstEditionTable(['Mag, cleric 16, 60 hp, wis 18', 'Bran, fighter 6, 40 hp']);
    for (let time = 0; time < times; time++) game.run({ type: 'party/lose-level', id: game.who('Bran').id });
    return game;
  }

  it('gives back one level a casting, with its hit points and its least experience', () => {
    const game = drained(2);
    const { experience } = game.ruleset.party.classes.find(({ id }) => id === 'fighter');
    game.cast('Mag', 'cleric/restoration', ['Bran']);
    expect(game.who('Bran')).toMatchObject({ level: 5, xp: experience[4] });
    game.cast('Mag', 'cleric/restoration', ['Bran']);
    expect(game.who('Bran')).toMatchObject({ level: 6, xp: experience[5], hp: 40, maxHp: 40 });
    game.cast('Mag', 'cleric/restoration', ['Bran']);
    expect(game.who('Bran').level).toBe(6);
  });

  it.each([
    [16, 6],
    [17, 5],
  ])('from a cleric of level 16, after %i days, leaves level %i', (days, level) => {
    const game = drained(1);
    wait(game, days);
    game.cast('Mag', 'cleric/restoration', ['Bran']);
    expect(game.who('Bran').level).toBe(level);
  });

  it('adds nothing to a level that has been earned again', () => {
    const game = drained(1);
    game.run({ type: 'party/level-up', id: game.who('Bran').id });
    game.cast('Mag', 'cleric/restoration', ['Bran']);
    expect(game.who('Bran').level).toBe(6);
  });

  it('gives a monster its hit die back', () => {
    const game = facing('cleric 16', raider({ hitDice: { count: 5 } }), 30);
    // With no enemy left to interrupt it, a long casting is not waited for.
    game.type('Raider', 'flee');
    game.cast('Mag', 'cleric/energy-drain', ['Raider'], [20, 6]);
    expect(game.who('Raider').maxHp).toBe(24);
    game.cast('Mag', 'cleric/restoration', ['Raider']);
    expect(game.who('Raider')).toMatchObject({ maxHp: 30, monster: { hitDice: { count: 5 } } });
  });
});

describe('raise dead', () => {
  function raised(victim: string, days: number, face: number) {
    const game = new FirstEditionTable(['Mag, cleric 9, 60 hp, wis 18', `Bran, ${victim} 3, 20 hp, con 10`]);
    game.cast('Mag', 'cleric/slay-living', ['Bran'], [1]);
    wait(game, days);
    game.cast('Mag', 'cleric/raise-dead', ['Bran'], [face]);
    return game;
  }

  it('costs a point of Constitution, and a day of rest for each day dead', () => {
    const game = raised('fighter', 3, 75);
    expect(game.who('Bran')).toMatchObject({ hp: 1, abilities: { con: 9 } });
    expect(statesOf(game, 'Bran')).toEqual({ 'weak from death': 3 * 1440 });
  });

  it.each([
    ['a failed roll', 'fighter', 3, 76],
    ['an elf', 'elf fighter', 3, 1],
    ['one dead too long', 'fighter', 10, 1],
  ])('does nothing for %s', (_, victim, days, face) => {
    expect(raised(victim, days, face).who('Bran').hp).toBeLessThan(0);
  });
});

describe('the greater spells in a fight', () => {
  it.each([
    [['extraplanar', 'evil'], 'banished'],
    [['extraplanar', 'neutral'], 'staggered'],
    [['evil'], 'staggered'],
    [['extraplanar', 'good'], undefined],
  ])('holy word leaves 9 hit dice that are %j %s', (tags, state) => {
    const game = facing('cleric 16', raider({ tags, hitDice: { count: 9 } }), 40, 40);
    game.cast('Mag', 'cleric/holy-word', ['Raider 1']);
    expect(Object.keys(statesOf(game, 'Raider 1'))).toEqual(state ? [state] : []);
  });

  it('shadow monsters have the caster’s level in hit dice, and a fifth of their hit points', () => {
    const game = facing('illusionist 9', raider(), 40);
    castAs(game, 'Ogres', 'Mag', 'illusionist/shadow-monsters', [], Array(8).fill(5));
    expect(helpers(game).map(({ hp }) => hp)).toEqual([5, 5]);
  });

  it('each stick is rolled for venom', () => {
    const game = facing('cleric 7', raider(), 40);
    game.cast('Mag', 'cleric/sticks-to-snakes', [], [35, 36, 1, 99, 99, 99, 99]);
    const kinds = helpers(game).map(({ monster }) => monster.id);
    expect([kinds.length, kinds.filter((id) => id === 'conjured-venomous-snake').length]).toEqual([7, 2]);
  });

  it('a wall of thorns deals 8 and the armour class', () => {
    const game = facing('druid 11', raider(), 40);
    game.cast('Mag', 'druid/wall-of-thorns', ['Raider']);
    expect(game.who('Raider').hp).toBe(28);
  });

  it('a creeping doom is spent by the points that it deals', () => {
    const game = facing('druid 12', raider(), 300, 300, 300);
    game.cast('Mag', 'druid/creeping-doom', ['Raider 1'], [1]);
    game.cast('Mag', 'druid/creeping-doom', ['Raider 2']);
    expect([game.who('Raider 1').hp, game.who('Raider 2').hp, statesOf(game, 'Mag')]).toEqual([0, 100, {}]);
  });

  it('a creeping doom does not stop at a fallen character', () => {
    const game = new FirstEditionTable(['Mag, druid 12, 60 hp, wis 18', 'Bran, fighter 6, 40 hp']);
    game.cast('Mag', 'druid/creeping-doom', ['Bran'], [1]);
    expect([game.who('Bran').hp, game.who('Mag').conditions[0].points]).toEqual([-10, 450]);
  });

  it('confusion takes one more creature for each level over the strongest', () => {
    const game = facing('illusionist 8', raider({ hitDice: { count: 5 } }), ...Array(7).fill(20));
    const names = Object.values(game.fight.foes).map(({ name }) => name);
    game.cast('Mag', 'illusionist/confusion', names, [1, 1]);
    expect(names.filter((name) => 'confused' in statesOf(game, name))).toHaveLength(5);
  });

  it('an 8 on a prismatic spray is two rays', () => {
    const game = facing('illusionist 14', raider(), 200);
    game.cast('Mag', 'illusionist/prismatic-spray', ['Raider'], [8, 1, 1, 3, 1]);
    expect([game.who('Raider').hp, statesOf(game, 'Raider')]).toEqual([100, {}]);
  });
});

describe('a phantasmal killer', () => {
  function haunted(faces: number[]) {
    const game = new FirstEditionTable(['Mag, illusionist 8, 20 hp', 'Bran, fighter 6, 40 hp, AC 2, int 12, wis 10']);
    game.cast('Mag', 'illusionist/phantasmal-killer', ['Bran'], faces);
    return game;
  }

  it('is seen through on 3d6 under Intelligence', () => {
    expect(statesOf(haunted([4, 4, 3]), 'Bran')).toEqual({});
  });

  it('attacks as 4 hit dice, and kills with a hit', () => {
    const game = haunted([4, 4, 4]);
    game.pass(1, [12]);
    expect(game.who('Bran').hp).toBe(40);
    game.pass(1, [13]);
    expect(game.who('Bran').hp).toBeLessThan(0);
  });

  it('is gone after a round a level', () => {
    const game = haunted([4, 4, 4]);
    game.pass(7, [1]);
    expect(statesOf(game, 'Bran')).toEqual({ 'stalked by a phantasm': 1 });
    game.pass(1, [1]);
    expect(statesOf(game, 'Bran')).toEqual({});
  });
});
