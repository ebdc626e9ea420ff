import { expect, test } from 'vitest';
import { chanceOfHolding, MORALE_SCALES, moraleOn } from '@shared/engine/combat/morale';

test.each([
  [7, '2d6', '2d10', 11],
  [8, '2d6', '2d10', 13],
  [8, '2d6', 'percent', 72],
  [11, '2d10', '2d6', 7],
  [15, '2d10', '2d6', 9],
  [55, 'percent', '2d6', 7],
  [12, '2d6', '2d10', 20],
  [19, '2d10', '2d6', 11],
  [120, 'percent', '2d6', 12],
] as const)('morale %i on %s is, on %s, %i', (score, scale, wanted, expected) => {
  expect(moraleOn(wanted, { score, scale })).toEqual({ score: expected, scale: wanted });
});

test('converting moves the chance of holding by less than a tenth, and a round trip from 2d6 not at all', () => {
  for (const scale of MORALE_SCALES) {
    for (let score = 2; score <= 100; score++) {
      for (const other of MORALE_SCALES) {
        const converted = moraleOn(other, { score, scale });
        expect(Math.abs(chanceOfHolding(converted) - chanceOfHolding({ score, scale }))).toBeLessThan(0.1);
        if (scale === '2d6' && score <= 12) expect(moraleOn(scale, converted).score).toBe(score);
      }
    }
  }
});
