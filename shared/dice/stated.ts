import type { DiceExpression } from './expression';
import { parseDice } from './parse';

const parsed = new Map<string, DiceExpression>();

/** Parses dice that a stat block states, once however often they are rolled. */
export function statedDice(text: string): DiceExpression {
  let expression = parsed.get(text);
  if (!expression) parsed.set(text, (expression = parseDice(text)));
  return expression;
}
