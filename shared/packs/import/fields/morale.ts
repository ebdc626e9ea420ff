import type { Monster } from '../../monster';

export type MoraleScale = NonNullable<Monster['morale']>['scale'];

export interface MoraleReading {
  readonly score: number;
  /** Present when the value itself shows it. */
  readonly scale?: MoraleScale;
  readonly saysMore: boolean;
}

const SECOND_EDITION_RATING = /^(?:unreliable|unsteady|average|steady|very steady|elite|champion|fanatic|fearless)/i;
const SCORE = /(?<![\d+-])(\d{1,3})(?!\d|d\d)( ?%)?/;

/** Reads the first number of `8`, `7 (9 with a leader)`, `Steady (11-12)` or `55%`. */
export function readMorale(text: string): MoraleReading | null {
  const stated = /^(\d{1,2}) (?:on 2d(?:6|10)|\(2d(?:6|10)\))$/.exec(text);
  if (stated) return { score: Number(stated[1]), scale: text.includes('d6') ? '2d6' : '2d10', saysMore: false };
  const found = SCORE.exec(text);
  const score = Number(found?.[1]);
  if (!found || score > 200) return null;
  const saysMore = !/^(?:[a-z ]*\()?\d+(?: ?- ?\d+)? ?%?\)?\.?$/i.test(text);
  if (found[2] || score > 20) return { score, scale: 'percent', saysMore };
  const rated = SECOND_EDITION_RATING.test(text) || /\((?:un)?(?:steady|average|elite|reliable)\)/i.test(text);
  return rated || score > 12 ? { score, scale: '2d10', saysMore } : { score, saysMore };
}
