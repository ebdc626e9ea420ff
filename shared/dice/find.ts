import { tryParseDice } from './parse';

const DICE_IN_PROSE =
  /(?<![\p{L}\d])(\d{0,3}d(?:\d{1,4}|%)(?:k[hl]\d)?(?:[+\u2212-]\d+(?![\dd]))?(?:[x×]\d[\d,]*(?<!,))?)(?![\p{L}\d])/giu;

/** Cuts a text into words and the dice among them. */
export function splitAtDice(text: string): { text: string; isDice: boolean }[] {
  return text
    .split(DICE_IN_PROSE)
    .map((part, index) => ({ text: part, isDice: index % 2 === 1 && tryParseDice(part) !== null }))
    .filter((part) => part.text !== '');
}
