import { describe, expect, test } from 'vitest';
import { homebrew, Table } from '../../support/table';

describe.each(['first-quest', 'rat-hack'] as const)('morale in %s', (rulesetId) => {
  const table = () => new Table(rulesetId, ['Bo, fighter 3, 30 hp', 'Pip, thief 3, 12 hp']);
  const fled = (game: Table) =>
    Object.values(game.fight.seats).filter(({ left, retreat }) => left === 'fled' || retreat).length;

  /** Plays to the end of the round, with these faces for the morale phase. */
  function endRound(game: Table, script: number[] = []) {
    const { round } = game.fight;
    while (game.fight.round === round) game.next(game.phase === 'morale' ? script : []);
    return fled(game);
  }

  test('kobolds run as soon as they no longer outnumber the party', () => {
    const game = table().against('kobold', 2, 2, 2);
    expect(endRound(game)).toBe(0);
    game.type('Kobold 1', '-9');
    expect(endRound(game)).toBe(2);
  });

  test('gnolls run once they have lost the greater share, and stay if the referee brings them back', () => {
    const game = table().against('gnoll', 9, 9, 9, 9);
    game.type('Gnoll 1', '-20');
    expect(endRound(game)).toBe(3);
    game.run({ type: 'turn/leave', ids: Object.keys(game.fight.foes), how: null });
    expect(endRound(game)).toBe(0);
  });

  test.each([
    [50, 9],
    [51, 0],
  ])('hobgoblins who lose their leader roll %i, and %i run', (face, runners) => {
    const game = table().against('hobgoblin', ...Array(10).fill(5));
    game.type('Hobgoblin leader', '-99');
    expect(endRound(game, [face])).toBe(runners);
  });

  test('fire drives wasps off, and steel does not', () => {
    const game = table().against('giant-wasp', 20, 20);
    const ids = [game.who('Giant wasp 1').id];
    game.run({ type: 'creature/harm', ids, amount: '2', tags: ['slashing'] });
    expect(endRound(game)).toBe(0);
    game.run({ type: 'creature/harm', ids, amount: '2', tags: ['fire'] });
    expect(endRound(game)).toBe(2);
  });

  test('an imported score is tested at the first loss, and again at half', () => {
    const game = table().against(homebrew({ morale: { score: 7, scale: '2d6' } }), 4, 4, 4, 4);
    game.type('Raider 1', '-9');
    expect(endRound(game, [3, 4])).toBe(0);
    expect(endRound(game, [6, 6])).toBe(0);
    game.type('Raider 2', '-9');
    expect(endRound(game, [4, 4])).toBe(2);
  });
});
