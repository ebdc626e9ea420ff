import type { House } from '../../api/game';
import type { TraitsOf } from '../../api/ruleset';

/** What the procedures of one house's game are built from. */
export interface Book {
  readonly house: House;
  readonly traitsOf: TraitsOf;
  readonly deadAt: number;
  readonly ascending: boolean;
}

export const UNARMORED = 9;

/** An ascending armour class, and a bonus to hit, are this less the descending number. */
export const ASCENDING_FROM = 19;
