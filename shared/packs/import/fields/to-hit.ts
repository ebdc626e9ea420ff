export interface ToHitReading {
  readonly thac0?: number;
  readonly attackBonus?: number;
  readonly saysMore: boolean;
}

/** Reads `17`, `17 [+2]` or `17 (14 with a sword)`. */
export function readThac0(text: string): ToHitReading | null {
  const found = /^(-?\d{1,2})(?!\d|d\d|(?: ?- ?\d+)? ?hd)(?: ?[[(] ?([+-]\d{1,2}|0) ?[\])])?/i.exec(text);
  if (!found) return null;
  const saysMore = text.length > found[0].length + 1;
  return { thac0: Number(found[1]) + 0, ...(found[2] && { attackBonus: Number(found[2]) + 0 }), saysMore };
}

export function readAttackBonus(text: string): ToHitReading | null {
  const found = /^([+-]?) ?(\d{1,2})(?!\d|d\d)/.exec(text);
  return found && { attackBonus: Number(found[0].replace(' ', '')) + 0, saysMore: text.length > found[0].length + 1 };
}
