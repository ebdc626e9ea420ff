import type { FieldResult } from './reading';

export interface ToHitReading extends FieldResult {
  readonly thac0?: number;
  readonly attackBonus?: number;
}

/** Reads `17`, `17 [+2]` or `17 (14 with a sword)`. */
export function readThac0(text: string): ToHitReading | null {
  const found = /^(-?\d{1,2})(?!\d|d\d|(?: ?- ?\d+)? ?hd)(?: ?[[(] ?([+-]\d{1,2}|0) ?[\])])?/i.exec(text);
  if (!found) return null;
  const rest = text.slice(found[0].length);
  return { thac0: Number(found[1]) + 0, ...(found[2] && { attackBonus: Number(found[2]) + 0 }), rest };
}

export function readAttackBonus(text: string): ToHitReading | null {
  const found = /^([+-]?) ?(\d{1,2})(?!\d|d\d)/.exec(text);
  return found && { attackBonus: Number(found[0].replace(' ', '')) + 0, rest: text.slice(found[0].length) };
}
