import { seededDice } from '@shared/dice/source';

/** A seeded sample of a list that grows with the content, in its order. The long runs take the whole list. */
export function someOf<Entry>(entries: readonly Entry[], count: number): readonly Entry[] {
  if (process.env.LANTHORN_LONG_TESTS) return entries;
  const dice = seededDice(Number(process.env.LANTHORN_TEST_SEED ?? 1974));
  let wanted = count;
  return entries.filter((_, at) => dice.roll(entries.length - at) <= wanted && wanted-- > 0);
}
