import type { Purpose } from '../../model/content/effect';
import type { MagicItemEntry } from './magic';

/** Declares what a magic item's powers are for in a fight. */
export function usedTo(purpose: Purpose, { name, make }: MagicItemEntry): MagicItemEntry {
  return {
    name,
    make(dice) {
      const thing = make(dice);
      return { ...thing, powers: thing.powers?.map((power) => ({ ...power, purpose })) };
    },
  };
}
