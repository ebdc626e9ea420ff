import { type DiceExpression, multiplied, plainDice } from './expression';

const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];
const MOST_DICE_WITH_BONUS = 12;

/** The dice that an old book means by a range: 2-8 is 2d4, 2-7 is 1d6+1, 10-60 is 1d6x10. */
export function diceForRange(min: number, max: number): DiceExpression {
  if (min === max) return { terms: [], constant: min };
  if (min >= 10 && min % 10 === 0 && max % 10 === 0) return multiplied(diceForRange(min / 10, max / 10), 10);
  if (min === 1 || USUAL_SIDES.includes(max / min)) return plainDice(min, max / min);
  for (let count = 1; count <= Math.min(min, MOST_DICE_WITH_BONUS); count++) {
    const sides = (max - min) / count + 1;
    if (USUAL_SIDES.includes(sides)) return plainDice(count, sides, min - count);
  }
  return max === 3 * min ? plainDice(min, 3) : plainDice(1, max - min + 1, min - 1);
}
