import { expect, test } from 'vitest';
import { grouped, inReadingOrder } from '@shared/base/words';
import fc from 'fast-check';

test('a number is grouped in thousands, as in English', () => {
  fc.assert(
    fc.property(fc.oneof(fc.integer(), fc.maxSafeInteger(), fc.double({ min: 0, noNaN: true })), (number) => {
      expect(grouped(number)).toBe(number.toLocaleString('en-GB'));
    }),
  );
});

test('numbers within words are put in order by their value', () => {
  expect(['10a', 'B', '10', 'a', '2'].sort(inReadingOrder)).toEqual(['2', '10', '10a', 'a', 'B']);
});
