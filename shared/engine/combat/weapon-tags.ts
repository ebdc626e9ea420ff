import type { Attack } from '../../model/content/monster';
import { guessAttack } from '../../packs/guess/attack';

/** What kind of blow it is. */
export function tagsOfAttack(attack: Attack): string[] {
  return [attack.ranged ? 'missile' : 'melee', ...(guessAttack(attack).tags ?? [])];
}
