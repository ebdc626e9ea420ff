import { formatDice, plus } from '../../../dice/expression';
import { tryParseDice } from '../../../dice/parse';

/** Dice, a range or a number, then a bonus unless that is a rider's number, as in "+ 1 level" or "+ 1d6". */
const LEADING_DICE =
  /^(\d* ?d(?:\d+|%)(?: ?x ?\d+0)?|\d+ ?(?:-|to) ?\d+(?![\dd])|\d+)(?: ?([+-]) ?(\d+)(?![\d-]|d\d| ?(?:point|level|per)| (?!plus)[a-z ]{2,20}s \(?\d+[d-]\d))?/i;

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

const DICE_START = /(?<![\p{L}\d.]|\d[-+])(?:\d*d\d|\d+ ?- ?\d)|(?<=[\dx])(?<!\d)\d+d\d|(?<=[+-])\d+d\d/giu;

/** Every roll in a text, whether written as dice or as a range, with the words that follow it. */
export function diceWritten(text: string): { dice: string; written: string; after: string }[] {
  const found = [];
  let end = 0;
  for (const { index } of text.matchAll(DICE_START)) {
    const near = text.slice(index, index + 40);
    const leading = index < end ? null : leadingDice(near);
    if (!leading?.dice.includes('d')) continue;
    const written = near
      .trimEnd()
      .slice(0, near.trimEnd().length - leading.rest.length)
      .trimEnd();
    found.push({ dice: leading.dice, written, after: leading.rest });
    end = index + written.length;
  }
  return found;
}
