import { describe, expect, test } from 'vitest';
import { Skirmish } from '../../support/games';

const numbered = (kind: string, count: number) => Array.from({ length: count }, (_, at) => `${kind} ${at + 1}`);
const experience = (game: Skirmish) => {
  game.run({ type: 'fight/end' });
  return Object.values(game.campaign.victories)[0].xp;
};

describe('a charmed person', () => {
  test.each([
    ['first-quest', 'wizard'],
    ['basic', 'magic-user'],
    ['first-edition', 'magic-user'],
  ] as const)('in %s attacks nobody, and is beaten', (rulesetId, list) => {
    const game = new Skirmish(rulesetId).facing('orc');
    game.rollInitiative(...((rulesetId === 'first-quest' ? [1, 6] : [6, 1]) as [number, number]));
    game.cast('Mira', `${list}/charm-person`, ['Orc'], [1]);
    expect(game.seat('Orc')).toMatchObject({ side: 'monsters', left: 'aside' });
    expect(experience(game)).toBeGreaterThan(0);
  });

  test('in The Rat Hack fights for the caster', () => {
    const game = new Skirmish('rat-hack').facing('orc', 2);
    game.cast('Mira', 'magic-user/charm-person', ['Orc 1'], [1]);
    expect(game.seat('Orc 1')).toMatchObject({ side: 'party', left: null });
  });
});

describe('gnolls', () => {
  function fleeAfter(count: number, order: string, partyDown: string[] = []) {
    const game = new Skirmish('first-quest').facing('gnoll', 20);
    game.type(numbered('Gnoll', count), order);
    if (partyDown.length > 0) game.type(partyDown, '=0');
    game.endRound();
    return game.seat('Gnoll 20').retreat === 'flee';
  }

  test('hold until a quarter are down', () =>
    expect([1, 4, 5].map((lost) => fleeAfter(lost, '99'))).toEqual([false, false, true]));
  test('count sleepers as down', () => expect(fleeAfter(5, 'asleep')).toBe(true));
  test('hold while the party has lost more, until half are down', () =>
    expect([9, 10].map((lost) => fleeAfter(lost, '99', ['Bryn', 'Mira']))).toEqual([false, true]));
});

describe('monsters that run', () => {
  test('with none of their side hurt earn nothing', () => {
    const game = new Skirmish('first-quest').facing('kobold', 3);
    game.run({ type: 'ground/set-distance', feet: 30 });
    game.endRound();
    expect([game.seat('Kobold 1').retreat, experience(game)]).toEqual(['flee', 0]);
  });

  test('after a wound earn their experience', () => {
    const game = new Skirmish('first-quest').facing('kobold', 3);
    game.type('Kobold 1', '1');
    game.endRound();
    expect(experience(game)).toBe(21);
  });
});

test.each(['first-quest', 'basic'] as const)('cause fear drives its victim from the fight in %s', (rulesetId) => {
  const game = new Skirmish(rulesetId).facing('ogre');
  game.cast('Odo', 'cleric/cause-fear', ['Ogre'], [1]);
  expect(game.seat('Ogre').left).toBe('fled');
});

describe('the table for turning', () => {
  const press = { type: 'roll/cell', tableId: 'turn-undead', row: 0, column: 3 } as const;

  test.each(['first-quest', 'first-edition'] as const)('turns the undead in the fight in %s', (rulesetId) => {
    const game = new Skirmish(rulesetId).facing('skeleton', 2);
    game.run(press, [20, 12]);
    expect([game.seat('Skeleton 1').left, game.seat('Skeleton 2').left]).toEqual(['fled', 'fled']);
    expect(game.seat('Odo').acted).toBe(true);
  });

  test('is a plain roll where there are none', () => {
    const game = new Skirmish('first-quest').facing('orc');
    expect(game.run(press, [20])).toMatchObject([{ success: true }]);
    expect(game.seat('Odo').acted).toBe(false);
  });
});
