import { expect, test } from 'vitest';
import { reedited, retyped } from '@shared/model/campaign/rebasing';

const LONG = 'The ferryman waits by the third post. He owes the abbot money. He cannot swim.';

test.each([
  ['after the other change', 'A well.', 'A well. Deep', 'A dry well.', 'A dry well. Deep|'],
  ['before it', 'A well.', 'An old well.', 'A well. Dry.', 'An old| well. Dry.'],
  ['in the same place', 'A well.', 'A well. Deep', 'A well. Dry.', 'A well. Dry. Deep|'],
  ['over the same words', 'A dry well', 'A wet well', 'A big well', 'A bigwet| well'],
  ['in a text that was emptied', 'A well.', 'A deep well.', '', 'deep |'],
  [
    'between two other changes',
    LONG,
    LONG.replace('abbot', 'bishop'),
    `Noon. ${LONG} Armed.`,
    `Noon. ${LONG.replace('abbot', 'bishop|')} Armed.`,
  ],
])('typing %s is carried into the newer text', (_, base, typed, newer, expected) => {
  const { text, caret } = retyped(base, typed, newer);
  expect(`${text.slice(0, caret)}|${text.slice(caret)}`).toBe(expected);
});

test('a draft keeps the fields that it set or cleared, and follows the newer record in the rest', () => {
  const base = { name: 'Ox', dice: { count: 1 }, morale: 6, move: 90 };
  const edited = { name: 'Ox', dice: { count: 1 }, move: 90, kind: 'beast' };
  const newer = { name: 'Salt ox', dice: { count: 9 }, morale: 6, size: 'L' };
  expect(reedited<object>(base, edited, newer)).toEqual({
    name: 'Salt ox',
    dice: { count: 9 },
    size: 'L',
    kind: 'beast',
  });
});
