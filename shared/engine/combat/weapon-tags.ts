import type { Attack } from '../../model/content/monster';
import { guessAttack } from '../../packs/guess/attack';

/** An attack's tags, with "melee" or "missile". */
export function tagsOfAttack(attack: Attack): string[] {
  return [attack.ranged ? 'missile' : 'melee', ...(guessAttack(attack).tags ?? [])];
}
