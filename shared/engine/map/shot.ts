import type { Attack } from '../../model/content/monster';

/** An attack, with how far it has to go when both parties to it are on the map. */
export interface Shot extends Attack {
  readonly feetAway?: number;
}

export function shotAcross(attack: Attack, feet: number | null | undefined): Shot {
  return attack.ranged && feet ? { ...attack, feetAway: feet } : attack;
}
