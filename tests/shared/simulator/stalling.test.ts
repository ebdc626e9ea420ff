import { expect, test } from 'vitest';
import { bundled, fighters, oddsAgainst } from '../../support/odds';
import { homebrew } from '../../support/table';

const party = fighters('first-edition', 9, 'long sword +3');

test.each(['bone-devil', 'nalfeshnee', 'babau', 'marilith', 'pit-fiend', 'red-dragon', 'lich', 'spirit-naga'])(
  'a fight with two of %s comes to blows, and ends',
  (id) => {
    const odds = oddsAgainst(party, bundled('first-edition', id), 2, 8);
    expect(odds.undecided).toBe(0);
    expect(odds.meanRounds).toBeLessThan(25);
    expect(odds.hitPointsLost).toBeGreaterThan(10);
  },
);

const brute = (condition?: object) =>
  homebrew({
    hitDice: { count: 12 },
    armorClass: { descending: 0 },
    routines: [[{ name: 'fist', damage: '1d6' }]],
    powers: condition && [{ name: 'Word', purpose: 'attack', targets: 'one', effects: [{ condition }] }],
  });

test('a power that only trades a round for a round is never used', () => {
  const [plain, commanding] = [undefined, { name: 'doing nothing', rounds: '1' }].map((condition) =>
    oddsAgainst(party, brute(condition), 1, 10),
  );
  expect(commanding.hitPointsLost).toBe(plain.hitPointsLost);
  expect(commanding.meanRounds).toBe(plain.meanRounds);
});

test('a charm at will that never fails takes one enemy out, and its user then fights', () => {
  const [plain, charming] = [undefined, { name: 'charmed' }].map((condition) =>
    oddsAgainst(party, brute(condition), 1, 20),
  );
  expect(charming.partyWins).toBe(1);
  expect(charming.meanRounds).toBeGreaterThan(plain.meanRounds);
  expect(charming.hitPointsLost).toBeGreaterThan(0);
});
