import type { Attack } from '../../model/content/monster';

/** An attack's tags, with "melee" or "missile". */
export function tagsOfAttack(attack: Attack): string[] {
  return [attack.ranged ? 'missile' : 'melee', ...(attack.tags ?? [])];
}
