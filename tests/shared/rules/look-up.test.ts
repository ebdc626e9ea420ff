import { expect, test } from 'vitest';
import { lookUp, PLUS, strengthRank } from '@shared/engine/tables/look-up';
import { BY_THE_BOOK } from '@shared/rules/kit/by-the-book';
import { rulesetOf } from '@shared/rules/registry';

function bands(rulesetId, tableId) {
  const table = rulesetOf(rulesetId).tables.find(({ id }) => id === tableId);
  return (value: number) => lookUp(BY_THE_BOOK, table).text(value, 0);
}

test.each([
  ['saves-fighters', 17],
  ['saves-clerics', 19],
  ['saves-magic-users', 21],
  ['saves-thieves', 21],
  ['attacks-a-round', 15],
  ['backstab', 13],
])('the last row of %s begins at level %i itself', (tableId, level) => {
  const bandOf = bands('first-edition', tableId);
  expect(bandOf(level)).toBe(`${level}+`);
  expect(bandOf(level - 1)).toMatch(new RegExp(`–${level - 1}$`));
});

test('a plus on hit dice begins above the whole number', () => {
  expect([2, 2 + PLUS, 3].map(bands('basic', 'monster-xp'))).toEqual(['2', '2+', '3']);
  expect([21, 21 + PLUS].map(bands('basic', 'monster-thac0'))).toEqual(['19+ to 21', '21+ or more']);
});

test('exceptional Strength has bands of its own between 18 and 19', () => {
  const ranks = [0, 1, 50, 51, 99, 100].map((percentile) => strengthRank(18, percentile));
  expect([...ranks, 19].map(bands('first-edition', 'strength'))).toEqual([
    '18',
    '18/01–50',
    '18/01–50',
    '18/51–75',
    '18/91–99',
    '18/00',
    '19',
  ]);
});
