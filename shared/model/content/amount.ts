import { z } from 'zod';
import type { DiceExpression } from '../../dice/expression';
import { tryParseDice } from '../../dice/parse';

const LEVEL = /\{L(?:\/([2-9])( down)?)?\}/g;

function withLevel(amount: string, level: number): string {
  return amount.replace(LEVEL, (_, by?: string, down?: string) =>
    String((down ? Math.floor : Math.ceil)(level / Number(by ?? 1))),
  );
}

export const amountSchema = z
  .string()
  .refine((amount) => tryParseDice(withLevel(amount, 9)) !== null, 'Write dice or a number, such as 2d6 or 5x{L}')
  .describe(
    'Dice or a number. {L} is the level of whoever causes it, {L/2} half of that rounded up, {L/3 down} a third rounded down.',
  );

const parsed = new Map<string, DiceExpression[]>();

export function amountAt(amount: string, level: number): DiceExpression {
  const byLevel = parsed.get(amount) ?? [];
  parsed.set(amount, byLevel);
  // At some levels an amount comes to no dice at all.
  return (byLevel[level] ??= tryParseDice(withLevel(amount, Math.max(1, level))) ?? { terms: [], constant: 0 });
}

/** The effects of a power that a user of this level brings about. */
export function effectsAt<Part extends { atLevels?: [number, number] }>(
  { effects }: { effects: Part[] },
  level: number,
): Part[] {
  return effects.filter(({ atLevels }) => !atLevels || (level >= atLevels[0] && level <= atLevels[1]));
}
