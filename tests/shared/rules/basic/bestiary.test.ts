import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { roll } from '@shared/dice/roll';
import { statedDice } from '@shared/dice/stated';
import { resisted } from '@shared/engine/effects/harm';
import { leaderKind } from '@shared/engine/monsters/leaders';
import { asChosen, withChoices } from '@shared/engine/monsters/variants';
import { numbersAppearing } from '@shared/engine/parsing/lairs';
import { fighters, oddsAgainst } from '../../../support/odds';
import { Basic, beast } from './game';

const ANN = 'Ann, fighter 1, 90 hp, AC 5, sword';
const chosen = (id: string, ...choices: string[]) => asChosen(withChoices(beast(id), choices));
const conditionsOf = (game: Basic, name: string) => game.who(name).conditions.map((each) => each.name);

describe('a dragon', () => {
  test.each([
    ['very young', 13, 1250, 'H'],
    ['adult', 11, 2300, 'H'],
    ['ancient', 10, 3250, 'Hx2'],
  ])('that is red and %s has THAC0 %i, is worth %i and hoards %s', (age, thac0, xp, treasure) => {
    const dragon = chosen('red-dragon', age, 'speechless');
    const game = new Basic(ANN).against(dragon, 40);
    expect(game.figures(dragon.name).THAC0).toBe(String(thac0));
    expect(game.rules.experience.forMonster(game.who(dragon.name))).toBe(xp);
    expect(dragon).toMatchObject({ treasure });
    expect(dragon.spells).toBeUndefined();
  });

  test('always opens with its breath, which deals its hit points', () => {
    for (let hp = 30; hp < 38; hp++) {
      const game = new Basic(ANN).against(chosen('white-dragon', 'adult', 'speechless'), hp);
      game.maul([1]);
      expect(game.hero.hp).toBe(90 - hp);
    }
  });

  test('is proof against burning oil, but not against a fire ball', () => {
    const game = new Basic(ANN).against(chosen('red-dragon', 'adult', 'speechless'), 40);
    const left = (...tags: string[]) =>
      resisted({ rules: game.rules } as never, game.who('Red dragon'), { damage: 8, why: '' }, tags).damage;
    expect([left('fire'), left('fire', 'spell', 'magic')]).toEqual([0, 8]);
  });
});

test('a purple worm swallows on a bite with 4 to spare, and its victim then strikes at −4', () => {
  const bitten = (face: number) => {
    const game = new Basic(ANN).against('purple-worm', 60);
    game.maul([face, 1, 1, 1]);
    return game;
  };
  expect(conditionsOf(bitten(7), 'Ann')).toEqual([]);
  const game = bitten(8);
  expect(conditionsOf(game, 'Ann')).toEqual(['swallowed']);
  game.runThrough({ type: 'clock/pass-round' });
  expect(game.needs('Ann', 'Purple worm')).toBe(17);
});

test('an elephant tramples a person at +4', () => {
  const elephant = beast('elephant');
  const needs = (routine) => new Basic(ANN).against({ ...elephant, routines: [routine] }, 40).needs('Elephant', 'Ann');
  expect(elephant.routines.map(needs)).toEqual([7, 3]);
});

test('a sword only divides an ochre jelly', () => {
  const game = new Basic(ANN).against('ochre-jelly', 22);
  game.runThrough({ type: 'turn/attack', ids: [game.hero.id], ruling: {} }, [19, 8, 2]);
  const jellies = Object.values(game.fight.foes);
  expect(jellies.filter(({ hp }) => hp > 0 && hp <= 16)).toHaveLength(3);
  expect(game.rules.sheet.attacksOf(game.who('Ochre jelly'))[0].damage).toBe('1d6');
  expect(oddsAgainst(fighters('basic', 3), beast('ochre-jelly'), 1, 10).partyWins).toBe(0);
});

test('a sword sticks in an iron statue on a failed save', () => {
  const game = new Basic(ANN).against('iron-living-statue', 20);
  game.runThrough({ type: 'turn/attack', ids: [game.hero.id], ruling: {} }, [19, 3, 1]);
  expect(game.who('Iron living statue').hp).toBe(17);
  expect(conditionsOf(game, 'Ann')).toEqual(['weapon stuck']);
});

test('green slime is hit without a roll, and a sword does nothing to it', () => {
  const game = new Basic(ANN).against('green-slime', 9);
  game.runThrough({ type: 'turn/attack', ids: [game.hero.id], ruling: {} }, [1]);
  expect(game.events('attack')[0]).toMatchObject({ success: true });
  expect(game.who('Green slime').hp).toBe(9);
});

test.each([
  [1, ['choking']],
  [2, []],
])('yellow mould that is struck bursts on 1 in 2: a %i leaves %j', (face, conditions) => {
  const game = new Basic(ANN).against('yellow-mould', 9);
  game.runThrough({ type: 'turn/attack', ids: [game.hero.id], ruling: {} }, [4, face, 1, 1]);
  expect(conditionsOf(game, 'Ann')).toEqual(conditions);
});

test('rats and swarms, which have no attack roll of their own, still do harm', () => {
  for (const [id, count] of [
    ['rat', 24],
    ['insect-swarm', 1],
  ] as const)
    expect(oddsAgainst(fighters('basic', 1), beast(id), count, 20).hitPointsLost, id).toBeGreaterThan(1);
});

test('gnomes have morale 10 while their chieftain stands', () => {
  const gnome = beast('gnome');
  const game = new Basic(ANN).against(gnome, 1, 4, 4, 4);
  game.run({ type: 'fight/reinforce', monster: leaderKind(gnome, gnome.leaders[1], beast), count: '1' });
  game.type(Object.values(game.fight.foes)[0].name, '9');
  game.reaches('morale');
  game.next([5, 5, 5, 5]);
  expect(game.events('morale').map(({ success }) => success)).toEqual([true, true]);
});

test('dervishes ride in tens, from 20 to 70', () => {
  const dice = seededDice(1);
  const band = statedDice(numbersAppearing(beast('dervish').numberAppearing).lair);
  const sizes = new Set(Array.from({ length: 100 }, () => roll(band, dice).total));
  expect([...sizes].toSorted()).toEqual([20, 30, 40, 50, 60, 70]);
});
