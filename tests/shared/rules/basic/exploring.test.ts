import { describe, expect, test } from 'vitest';
import { Basic } from './game';

const TURN = 600;

function delving(line = 'Ann, fighter 1, 20 hp') {
  const game = new Basic(line);
  game.run({ type: 'wandering/set', changes: { chance: 0 } });
  return game;
}

const passTurns = (game: Basic, count: number) => {
  for (let turn = 0; turn < count; turn++) game.run({ type: 'clock/pass-turn' });
};
const states = (game: Basic) => game.hero.conditions.map(({ name }) => name);

describe('weariness', () => {
  test('comes after six turns, costs 1 to hit, and ends with a turn’s rest', () => {
    const game = delving();
    passTurns(game, 5);
    expect(states(game)).toEqual([]);
    passTurns(game, 1);
    expect(game.against('orc', 4).needs('Ann', 'Orc')).toBe(14);
    game.run({ type: 'party/respite', respiteId: 'breather' });
    expect(game.needs('Ann', 'Orc')).toBe(13);
  });

  test('does not come to a party that rests one turn in six, sleeps, or is out of the dungeon', () => {
    const game = delving();
    passTurns(game, 5);
    game.run({ type: 'party/respite', respiteId: 'breather' });
    passTurns(game, 5);
    game.run({ type: 'clock/rest' });
    game.run({ type: 'wandering/set', changes: { on: false } });
    passTurns(game, 7);
    expect(states(game)).toEqual([]);
  });
});

test('a party with a light cannot surprise', () => {
  const surprised = (name: string | null) => {
    const game = delving();
    game.run({ type: 'clock/light', name });
    game.against('orc', 4).next([6, 1]);
    return game.fight.surprised;
  };
  expect([surprised(null), surprised('Torch')]).toEqual([['monsters'], []]);
});

describe('a fight', () => {
  test('uses up a turn in all', () => {
    const game = delving().against('orc', 4);
    const { clock } = game.campaign;
    game.endRound();
    game.run({ type: 'fight/end' });
    expect(game.campaign.clock - clock).toBe(TURN);
  });

  test.each([
    ['giant-black-widow', [20, 1, 1, 2]],
    ['killer-bee', [20, 2, 12]],
  ])('with a %s leaves time to save its victim', (id, faces) => {
    const game = delving().against(id, 3);
    const { clock } = game.campaign;
    game.maul(faces);
    game.run({ type: 'fight/end' });
    expect([game.hero.hp, game.campaign.clock - clock < TURN]).toEqual([18, true]);
  });
});

test.each([
  ['fighter', 1, ['lycanthrope']],
  ['dwarf', 0, []],
])('lycanthropy leaves a %s with %i hit points', (classId, hp, conditions) => {
  const game = delving(`Ann, ${classId} 1, 3 hp`).against('wereboar', 9);
  game.maul([20, 1, 1, 1, 1]);
  game.run({ type: 'clock/set', clock: game.campaign.clock + 288 * TURN });
  expect([game.hero.hp, states(game)]).toEqual([hp, conditions]);
});

test('a retainer beyond what Charisma commands is hired with a warning', () => {
  const game = new Basic('Ann, fighter 1, 8 hp, CHA 5');
  const warnings = [1, 2, 3].map(
    () => game.run({ type: 'party/hire', role: 'retainer' }).find((line) => line.warning)?.why,
  );
  expect(warnings).toEqual([undefined, undefined, 'The party’s Charisma commands 2 retainers, and it has 3.']);
});
