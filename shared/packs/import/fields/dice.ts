import { formatDice, plus } from '../../../dice/expression';
import { tryParseDice } from '../../../dice/parse';

/** Dice, a range or a number, then a bonus unless that is a rider's number, as in "+ 1 level" or "+ 1d6". */
const LEADING_DICE =
  /^(\d* ?d(?:\d+|%)(?: ?x ?\d+0)?|\d+ ?(?:-|to) ?\d+(?![\dd])|\d+)(?: ?([+-]) ?(\d+)(?![\d-]|d\d| ?(?:point|level|per)))?/i;

/** The dice that a text opens with, in the project's spelling, and what follows them. */
export function leadingDice(text: string): { dice: string; rest: string } | null {
  const [all = '', written = '', sign, bonus] = LEADING_DICE.exec(text) ?? [];
  const expression = all ? tryParseDice(written) : null;
  if (!expression || Number(bonus) > 1000) return null;
  return {
    dice: formatDice(plus(expression, sign ? Number(sign + (bonus ?? '')) : 0)),
    rest: text.slice(all.length).trim(),
  };
}
