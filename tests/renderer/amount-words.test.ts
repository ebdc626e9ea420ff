import { expect, test } from 'vitest';
import { amountInWords } from '../../renderer/ui/schema/amount-words';

test.each([
  ['{L}d8', '1d8 per level'],
  ['2d6+{L}', '2d6 + 1 per level'],
  ['10+5x{L}', '10 + 5 per level'],
  ['{L/2}d4-1', '1d4 per 2 levels (rounded up) − 1'],
  ['{L/3 down}', '1 per 3 levels (rounded down)'],
])('%s is read as %s', (amount, words) => expect(amountInWords(amount)).toBe(words));
