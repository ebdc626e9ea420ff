import { type DiceExpression, type DiceTerm, formatDice } from './expression';
import type { Dice } from './source';

export interface RolledTerm {
  readonly sides: number;
  readonly faces: readonly number[];
  readonly kept: readonly number[];
}

export interface Roll {
  readonly expression: DiceExpression;
  readonly total: number;
  readonly dice: readonly RolledTerm[];
  readonly typed: boolean;
  readonly quiet?: boolean;
}

/** The best first. An insertion sort, which for a handful of dice is many times quicker than the built-in one. */
function keptOf(faces: readonly number[], { count, highest }: NonNullable<DiceTerm['keep']>): number[] {
  const kept: number[] = [];
  for (const face of faces) {
    let at = kept.length;
    for (; at > 0 && (highest ? face > (kept[at - 1] as number) : face < (kept[at - 1] as number)); at--)
      kept[at] = kept[at - 1] as number;
    kept[at] = face;
    if (kept.length > count) kept.pop();
  }
  return kept;
}

function rollTerm({ count, sides, keep }: DiceTerm, dice: Dice): RolledTerm {
  const faces: number[] = [];
  for (let i = 0; i < count; i++) faces.push(dice.roll(sides));
  return { sides, faces, kept: keep ? keptOf(faces, keep) : faces };
}

export function roll(expression: DiceExpression, dice: Dice): Roll {
  const typed = dice.nextIsTyped && expression.terms.length > 0;
  const rolled: RolledTerm[] = [];
  let total = expression.constant;
  for (const term of expression.terms) {
    const result = rollTerm(term, dice);
    rolled.push(result);
    let sum = 0;
    for (const face of result.kept) sum += face;
    if (term.product) {
      const by = roll(term.product.times, dice);
      rolled.push(...by.dice);
      sum = (sum + term.product.plus) * by.total;
    }
    total += sum * term.factor;
  }
  return { expression, total, dice: rolled, typed, quiet: dice.quiet };
}

/** The same roll, where its faces are not wanted. */
export function totalOf({ terms, constant }: DiceExpression, dice: Dice): number {
  let total = constant;
  for (let at = 0; at < terms.length; at++) {
    const term = terms[at] as DiceTerm;
    if (term.keep !== null || term.product !== undefined) total += roll({ terms: [term], constant: 0 }, dice).total;
    else for (let i = 0; i < term.count; i++) total += dice.roll(term.sides) * term.factor;
  }
  return total;
}

/** How a roll came about: `d20 15`, `2d4+1 (3, 4) = 8`, `real 4d6kh3 (6, 1, 4, 4) = 14`. */
export function explainRoll({ expression, total, dice, typed, quiet }: Roll): string {
  if (quiet) return '';
  const faces = dice.flatMap((term) => term.faces);
  if (faces.length === 0) return String(total);
  const name = (typed ? 'real ' : '') + formatDice(expression).replace(/^1d(\d+)$/, 'd$1');
  return faces.length === 1 && faces[0] === total ? `${name} ${total}` : `${name} (${faces.join(', ')}) = ${total}`;
}
