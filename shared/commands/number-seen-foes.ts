import type { Dice } from '../dice/source';
import { execute } from './execute';

type Executed = ReturnType<typeof execute>;

/** A change made while the players watch. Whoever it brings into view is numbered, and one Undo takes back both. */
export function withSeenFoesNumbered(first: Executed, dice: Dice): Executed {
  if (!first.change) return first;
  const { change, next } = execute(first.next, { type: 'fight/number-seen' }, dice);
  if (!change) return first;
  const { label, patches, inverse, log } = first.change;
  return {
    created: first.created,
    next,
    change: {
      label,
      patches: [...patches, ...change.patches],
      inverse: [...change.inverse, ...inverse],
      log: [...log, ...change.log],
    },
  };
}
