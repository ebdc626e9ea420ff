import { expect, test } from 'vitest';
import { parseJson } from '@shared/base/parse-json';

test('an accent reads the same whether or not it is stored as a separate character', () => {
  expect(parseJson('{ "fe\u0301e": ["f\u00e9e", "fe\u0301e"] }')).toEqual({ 'f\u00e9e': ['f\u00e9e', 'f\u00e9e'] });
});

test('an accent never joins the letter of an escape', () => {
  expect(parseJson('"\\n\u0303"')).toBe('\n\u0303');
});
