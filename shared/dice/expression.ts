export interface DiceTerm {
  readonly count: number;
  readonly sides: number;
  /** Which of the dice count, as in `4d6kh3`; null when all do. */
  readonly keep: { readonly count: number; readonly highest: boolean } | null;
  /** What the kept total is multiplied by: 10 in `1d4x10`, -1 for subtracted dice. */
  readonly factor: number;
  /** Where dice are multiplied by dice: `(1d4+1)x1d6` adds 1 to the kept total, and multiplies that by `1d6`. */
  readonly product?: { readonly plus: number; readonly times: DiceExpression };
}

export interface DiceExpression {
  readonly terms: readonly DiceTerm[];
  readonly constant: number;
}

export function plainDice(count: number, sides: number, constant = 0): DiceExpression {
  return { terms: [{ count, sides, keep: null, factor: 1 }], constant };
}

export function multiplied({ terms, constant }: DiceExpression, by: number): DiceExpression {
  return {
    terms: terms.map((term) => ({ ...term, factor: term.factor * by })),
    constant: constant * by + 0,
  };
}

export function plus(expression: DiceExpression, bonus: number): DiceExpression {
  return { ...expression, constant: expression.constant + bonus };
}

export function boundsOf({ terms, constant }: DiceExpression): { min: number; max: number } {
  let min = constant;
  let max = constant;
  for (const { count, sides, keep, factor, product } of terms) {
    const kept = keep?.count ?? count;
    if (product) {
      const by = boundsOf(product.times);
      const ends = [kept, kept * sides].flatMap((end) =>
        [by.min, by.max].map((n) => (end + product.plus) * n * factor),
      );
      min += Math.min(...ends);
      max += Math.max(...ends);
    } else {
      min += Math.min(kept * factor, kept * factor * sides);
      max += Math.max(kept * factor, kept * factor * sides);
    }
  }
  return { min, max };
}

/** Every term, with those that others are multiplied by. */
export function allTerms({ terms }: DiceExpression): readonly DiceTerm[] {
  if (terms.every(({ product }) => !product)) return terms;
  return terms.flatMap((term) => [term, ...(term.product ? allTerms(term.product.times) : [])]);
}

function formatFactor(expression: DiceExpression): string {
  const text = formatDice(expression);
  return /[+x-]/.test(text) ? `(${text})` : text;
}

function formatTerm({ count, sides, keep, factor, product }: DiceTerm): string {
  const kept = keep ? `k${keep.highest ? 'h' : 'l'}${keep.count}` : '';
  const times = Math.abs(factor) === 1 ? '' : `x${Math.abs(factor)}`;
  const own = product && formatFactor({ terms: [{ count, sides, keep, factor: 1 }], constant: product.plus });
  const dice = product ? `${own ?? ''}x${formatFactor(product.times)}` : `${count}d${sides}${kept}`;
  return `${factor < 0 ? '-' : '+'}${dice}${times}`;
}

/** The one spelling that files and the log use: `2-8` becomes `2d4`, `d%` becomes `1d100`. */
export function formatDice({ terms, constant }: DiceExpression): string {
  if (terms.length === 0) return String(constant);
  const tail = constant === 0 ? '' : `${constant < 0 ? '' : '+'}${constant}`;
  return terms.map(formatTerm).join('').replace(/^\+/, '') + tail;
}
