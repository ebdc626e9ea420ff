import type { Purpose } from '../effects/schema';
import type { Magic } from './magic';

/** Declares what a magic item's powers are for in a fight. */
export function usedTo(purpose: Purpose, { name, make }: Magic): Magic {
  return {
    name,
    make(dice) {
      const thing = make(dice);
      return { ...thing, powers: thing.powers?.map((power) => ({ ...power, purpose })) };
    },
  };
}
