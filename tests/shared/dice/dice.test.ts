import { expect, test } from 'vitest';
import { distributionOf } from '@shared/dice/distribution';
import { allTerms, boundsOf, formatDice } from '@shared/dice/expression';
import { splitAtDice } from '@shared/dice/find';
import { parseDice, tryParseDice } from '@shared/dice/parse';
import { explainRoll, roll } from '@shared/dice/roll';
import { seededDice, tableDice } from '@shared/dice/source';
import fc from 'fast-check';

const withFaces = (text: string, faces: number[]) => roll(parseDice(text), tableDice(faces, seededDice(1)));

test.each([
  ['3d6+2', '3d6+2'],
  ['3D6 + 2', '3d6+2'],
  ['1d4x10', '1d4x10'],
  ['1d4 × 1,000', '1d4x1000'],
  ['(1d4+1)*10', '1d4x10+10'],
  ['d%', '1d100'],
  ['4d6kh3', '4d6kh3'],
  ['4d6dl1', '4d6kh3'],
  ['1d8−1', '1d8-1'],
  ['1d6-1d4', '1d6-1d4'],
  ['7', '7'],
  ['2-8', '2d4'],
  ['2–7', '1d6+1'],
  ['1-3', '1d3'],
  ['3-18', '3d6'],
  ['5 to 12', '1d8+4'],
  ['2-6', '2d3'],
  ['4-14', '2d6+2'],
  ['10-60', '1d6x10'],
  ['1-6+1', '1d6+1'],
  ['2–8 + 2', '2d4+2'],
  ['1-6-1', '1d6-1'],
  ['(1-4)x10', '1d4x10'],
  ['1-4+1-6', '1d4+1d6'],
  ['2-8 + 1d4', '2d4+1d4'],
  ['1d6+1-2', '1d6-1'],
  ['1-10d4', '-10d4+1'],
  ['1d6 + -1', '1d6-1'],
  ['1d6 - -1', '1d6+1'],
  ['1d100 x 1d100', '1d100x1d100'],
  ['(1d4+1)*(1d6+2)*10', '(1d4+1)x(1d6+2)x10'],
  ['(1d4+1d6)x1d8', '1d8x(1d4+1d6)'],
  ['d20 adv', '2d20kh1'],
  ['1d20+3 with disadvantage', '2d20kl1+3'],
  ['advantage', '2d20kh1'],
])('%s is %s', (text, canonical) => {
  expect(formatDice(parseDice(text))).toBe(canonical);
});

test('where low is better, advantage keeps the lower die', () => {
  expect(formatDice(parseDice('d20 adv', 'low'))).toBe('2d20kl1');
});

test.each([
  ['3d', /not understood/],
  ['0d6', /at least one die/],
  ['4d6kh5', /cannot keep 5 of 4/],
  ['8-2', /low to high/],
  ['1001d6', /over 1,000 dice/],
  ['(1d4+1d6)x(1d4+1d6)', /cannot be multiplied/],
  ['1d6x1000d6', /over 1,000 dice/],
  ['', /ends too early/],
  ['2d6 adv', /single die/],
])('"%s" is refused with its cause', (text, cause) => {
  expect(() => parseDice(text)).toThrow(cause);
});

test('a range keeps its ends', () => {
  fc.assert(
    fc.property(fc.nat(200), fc.nat(500), (min, span) => {
      expect(boundsOf(parseDice(`${min}-${min + span}`))).toEqual({ min, max: min + span });
    }),
    { numRuns: 2000 },
  );
});

test('whatever reads as dice reads the same once written out, and rolls within its bounds', () => {
  const text = fc.array(fc.constantFrom('1', '2', '6', 'd', 'd6', '+', '-', 'x', '(', ')', 'kh', '%', ' ', 'adv'), {
    maxLength: 7,
  });
  fc.assert(
    fc.property(text, fc.integer(), (parts, seed) => {
      const dice = tryParseDice(parts.join(''));
      if (!dice) return;
      const { min, max } = boundsOf(dice);
      const { total } = roll(dice, seededDice(seed));
      expect(total >= min && total <= max).toBe(true);
      expect(boundsOf(parseDice(formatDice(dice)))).toEqual({ min: min + 0, max: max + 0 });
    }),
    { numRuns: 5000 },
  );
});

test.each(['3d6+2', '4d6kh3', '3d4kl2', '1d4x10', '2d6-1d4', 'd20 adv', '1d6x1d6', '5-(2d4-3)x(1d6-2)x10'])(
  'the distribution of %s is what every fall of the dice gives',
  (text) => {
    const sides = allTerms(parseDice(text)).flatMap((term) => Array(term.count).fill(term.sides));
    const falls = sides.reduce(
      (all, die) => all.flatMap((faces) => Array.from({ length: die }, (_, face) => [...faces, face + 1])),
      [[]],
    );
    const counted = new Map();
    for (const faces of falls)
      counted.set(withFaces(text, faces).total, (counted.get(withFaces(text, faces).total) ?? 0n) + 1n);
    const { ways, outcomes } = distributionOf(parseDice(text));
    expect(ways).toBe(BigInt(falls.length));
    expect(boundsOf(parseDice(text))).toEqual({ min: outcomes[0].total, max: outcomes.at(-1).total });
    expect(new Map(outcomes.map((outcome) => [outcome.total, outcome.ways]))).toEqual(counted);
  },
);

test('a distribution past the largest float is still exact, and one too large is refused', () => {
  expect(distributionOf(parseDice('500d6')).mean).toBeCloseTo(1750, 6);
  expect(() => distributionOf(parseDice('1000d1000'))).toThrow(/too many outcomes/);
});

test('real dice come first, and the roll says so', () => {
  expect(explainRoll(withFaces('2d4+1', [3, 4]))).toBe('real 2d4+1 (3, 4) = 8');
  expect(withFaces('d%', [0]).total).toBe(100);
  expect(() => withFaces('d6', [7])).toThrow('A d6 cannot show 7');
});

test('percentile dice showing 00 and 0 are 100, and 20 and 4 are 24', () => {
  expect([[0, 0], [20, 4], [0, 7], [24]].map((faces) => withFaces('d%', faces).total)).toEqual([100, 24, 7, 24]);
});

test('a seed repeats, and its faces are even', () => {
  const faces = (seed: number) => roll(parseDice('1000d6'), seededDice(seed)).dice[0].faces;
  expect(faces(5)).toEqual(faces(5));
  const all = Array.from({ length: 30 }, (_, seed) => faces(seed)).flat();
  const chiSquared = [1, 2, 3, 4, 5, 6].reduce(
    (sum, face) => sum + (all.filter((each) => each === face).length - 5000) ** 2 / 5000,
    0,
  );
  expect(chiSquared).toBeLessThan(20.5);
});

test('dice are found in prose, and nothing else is', () => {
  const parts = splitAtDice('Paralysed for 2d6x10 rounds, or 1d6+2; the 3rd d% in room d0.');
  expect(parts.filter((part) => part.isDice).map((part) => part.text)).toEqual(['2d6x10', '1d6+2', 'd%']);
});
