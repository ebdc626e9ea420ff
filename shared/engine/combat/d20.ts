import { type DiceExpression, plainDice } from '../../dice/expression';
import type { Better } from '../../dice/parse';
import type { Modifier, Ruling } from '../../rules/api/combat';

const D20 = plainDice(1, 20);

export function d20(edge: Ruling['edge'], better: Better): DiceExpression {
  if (!edge) return D20;
  const highest = (edge === 'advantage') === (better === 'high');
  return { terms: [{ count: 2, sides: 20, keep: { count: 1, highest }, factor: 1 }], constant: 0 };
}

/** The chance of a d20 showing one of its `faces` best faces. */
export function d20Chance(faces: number, edge?: Ruling['edge']): number {
  const chance = Math.min(20, Math.max(0, faces)) / 20;
  if (!edge) return chance;
  return edge === 'advantage' ? 1 - (1 - chance) ** 2 : chance ** 2;
}

export function sumOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { value }) => sum + value, 0);
}

/** Formats modifiers to follow a roll: ` + 1 blessed − 2 ruling`. */
export function explainModifiers(modifiers: readonly Modifier[]): string {
  return modifiers
    .filter(({ value }) => value !== 0)
    .map(({ label, value }) => ` ${value < 0 ? '−' : '+'} ${Math.abs(value)} ${label}`)
    .join('');
}
