import { signed } from '../../base/words';
import { type DiceExpression, plainDice } from '../../dice/expression';
import { parseDice } from '../../dice/parse';
import type { HitDice, Monster } from './monster';

const SIDES = 8;
const FRACTIONS = new Map([
  [0.125, '⅛'],
  [1 / 6, '⅙'],
  [1 / 3, '⅓'],
  [0.75, '¾'],
  [0.25, '¼'],
  [0.5, '½'],
]);

export function formatHitDice({ count, bonus, stars }: HitDice): string {
  return `${FRACTIONS.get(count) ?? Number(count.toFixed(3))}${bonus === 0 ? '' : signed(bonus)}${'*'.repeat(stars ?? 0)}`;
}

/** A fraction of a die is a smaller die: half is 1d4. */
export function hitPointDice({ hitPoints, hitPointsPerDie, hitDice: { count, bonus } }: Monster): DiceExpression {
  if (hitPoints !== undefined) return parseDice(hitPoints);
  if (hitPointsPerDie) return { terms: [], constant: Math.max(1, Math.round(count * hitPointsPerDie) + bonus) };
  if (count < 1) return plainDice(1, Math.max(1, Math.round(count * SIDES)), bonus);
  return plainDice(Math.floor(count), SIDES, bonus);
}

/** The hit dice by which its attack roll is looked up. */
export function attackDiceOf({ hitDice, attacksAs }: Pick<Monster, 'hitDice' | 'attacksAs'>): HitDice {
  return attacksAs === undefined ? hitDice : { count: attacksAs, bonus: 0 };
}

/** Orders hit dice as the books do: 1-1, then 1, then 1+1, then 2. */
export function hitDiceRank({ count, bonus }: HitDice): number {
  return count + bonus / 10_000;
}
