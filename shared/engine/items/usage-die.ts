const CHAIN = [20, 12, 10, 8, 6, 4];

/** The next die down the chain, or 0 after the d4. */
export function smallerDie(sides: number): number {
  return CHAIN.find((smaller) => smaller < sides) ?? 0;
}

/** What a usage die is after showing a face: a 1 or 2 steps it down. */
export function usageDieAfter(sides: number, face: number): number {
  return face <= 2 ? smallerDie(sides) : sides;
}
