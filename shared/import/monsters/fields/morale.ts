import type { Monster } from '../../../model/content/monster';
import type { FieldResult } from './reading';

type MoraleScale = NonNullable<Monster['morale']>['scale'];

export interface MoraleReading extends FieldResult {
  readonly score: number;
  /** Present when the value itself shows it. */
  readonly scale?: MoraleScale;
}

const SECOND_EDITION_RATING = /^(?:unreliable|unsteady|average|steady|very steady|elite|champion|fanatic|fearless)/i;
const SCORE = /(?<![\d+-])(\d{1,3})(?!\d|d\d)( ?%)?/;

/** Reads the first number of `8`, `7 (9 with a leader)`, `Steady (11-12)` or `55%`. */
export function readMorale(text: string): MoraleReading | null {
  const stated = /^(\d{1,2}) (?:on 2d(?:6|10)|\(2d(?:6|10)\))$/.exec(text);
  if (stated) return { score: Number(stated[1]), scale: text.includes('d6') ? '2d6' : '2d10' };
  const found = SCORE.exec(text);
  const score = Number(found?.[1]);
  if (!found || score > 200) return null;
  const isWhole = /^(?:[a-z ]*\(\d+(?: ?- ?\d+)? ?%?\)|\d+ ?%?)\.?$/i.test(text);
  const rest = isWhole ? '' : text.slice(0, found.index) + text.slice(found.index + found[0].length);
  if (score < 2 && !found[2]) return { score, rest, guess: 'is lower than any roll, so it always runs' };
  if (found[2] || score > 20) return { score, scale: 'percent', rest };
  const rated = SECOND_EDITION_RATING.test(text) || /\((?:un)?(?:steady|average|elite|reliable)\)/i.test(text);
  return rated || score > 12 ? { score, scale: '2d10', rest } : { score, rest };
}

/** Reads `+1` or `-2` as a score on 2d6, for the games that give morale as a modifier to a roll. */
export function readMoraleModifier(text: string): MoraleReading | null {
  const [, modifier, rest] = /^([+-]?[0-6])(?![\d%])(.*)/.exec(text) ?? [];
  return modifier ? { score: Math.min(12, 8 + Number(modifier)), scale: '2d6', rest } : null;
}
