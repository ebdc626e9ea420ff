import type { Dice } from '../dice/source';
import { execute } from './execute';

type Executed = ReturnType<typeof execute>;

/**
 * Extends a change made while the players' window is open, to number the monsters that it reveals. One Undo takes back
 * both.
 */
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
