import { z } from 'zod';
import type { DiceExpression } from '../../dice/expression';
import { tryParseDice } from '../../dice/parse';

const LEVEL = /\{L(?:-(\d\d?))?(?:\/([2-9])( down)?)?(?: max (\d\d?))?\}/g;

function withLevel(amount: string, level: number): string {
  return amount.replace(LEVEL, (_, less?: string, by?: string, down?: string, most?: string) => {
    const share = Math.max(0, level - Number(less ?? 0)) / Number(by ?? 1);
    return String(Math.min(Number(most ?? Infinity), (down ? Math.floor : Math.ceil)(share)));
  });
}

export const amountSchema = z
  .string()
  .refine(
    (amount) => tryParseDice(withLevel(amount, 9)) !== null || tryParseDice(withLevel(amount, 30)) !== null,
    'Write dice or a number, such as 2d6 or 5x{L}',
  )
  .describe(
    'Dice or a number. {L} is the level of whoever causes it, {L/2} half of that rounded up, {L/3 down} a third rounded down, {L-7} the levels above 7, and {L max 10} the level up to 10.',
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
