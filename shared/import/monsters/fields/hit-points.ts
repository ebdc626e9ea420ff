import { leadingDice } from './dice';
import type { FieldResult } from './reading';

export interface HitPointsReading extends FieldResult {
  /** Left out for a list, such as `4, 3, 3`, which is of one room's monsters and not of their kind. */
  readonly hitPoints?: string;
  /** The first of them, to judge the hit dice by when nothing else tells them. */
  readonly first: string;
}

/** Reads `17`, `2d8 (9)`, `9 (2d8)` or `4, 3, 3`. Where dice stand beside their average, the dice count. */
export function readHitPoints(text: string): HitPointsReading | null {
  const found = leadingDice(text);
  if (!found) return null;
  const { dice, rest } = found;
  if (/^(?:(?:[,/]|,? ?and|&) ?\d+ ?)+(?:each|hp)?\.?$/i.test(rest)) return { first: dice, rest: 'several' };
  const beside = leadingDice(/^\(([^()]*)\)$/.exec(rest)?.[1] ?? '');
  if (beside && /^(?:hp)?$/i.test(beside.rest) && dice.includes('d') !== beside.dice.includes('d')) {
    const rolled = dice.includes('d') ? dice : beside.dice;
    return { hitPoints: rolled, first: rolled };
  }
  return { hitPoints: dice, first: dice, rest: rest.replace(/^(?:hp|each)\.?$/i, '') };
}
