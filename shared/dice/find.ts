import { tryParseDice } from './parse';

const TERM = String.raw`\d{0,3}d(?:\d{1,4}|%)(?:k[hl]\d)?`;
// A minus between spaces is a dash.
const BONUS = String.raw`(?:[+\u2212-]| \+ )\d+(?![\dd])`;
const TIMES = String.raw` ?[x×] ?(?:${TERM}|\d+(?:,\d{3})*)`;
const DICE_IN_PROSE = new RegExp(String.raw`(?<![\p{L}\d])(${TERM}(?:${BONUS})?(?:${TIMES})?)(?![\p{L}\d])`, 'giu');

/** Cuts a text into words and the dice among them. */
export function splitAtDice(text: string): { text: string; isDice: boolean }[] {
  return text
    .split(DICE_IN_PROSE)
    .map((part, index) => ({ text: part, isDice: index % 2 === 1 && tryParseDice(part) !== null }))
    .filter((part) => part.text !== '');
}
