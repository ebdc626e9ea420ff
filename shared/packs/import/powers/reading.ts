import type { Doubt } from '../../import-result';
import type { Monster } from '../../monster';
import type { Ability } from './abilities';

/** What the readers of one monster's abilities share. */
export interface Reading {
  readonly monster: Monster;
  readonly abilities: readonly Ability[];
  /** The abilities that some power, trait or effect now applies. */
  readonly applied: Set<Ability>;
  /** The parts of those abilities that are not applied, such as one spell of a list. */
  readonly leftOver: string[];
  readonly doubts: Doubt[];
}
