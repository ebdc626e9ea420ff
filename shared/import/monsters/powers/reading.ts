import type { Monster } from '../../../model/content/monster';
import type { Doubt } from '../result';
import type { StatedAbility } from './abilities';

/** What the readers of one monster's abilities share. */
export interface AbilityContext {
  readonly monster: Monster;
  readonly abilities: readonly StatedAbility[];
  /** The abilities that some power, trait or effect now applies. */
  readonly applied: Set<StatedAbility>;
  /** The parts of those abilities that are not applied, such as one spell of a list. */
  readonly leftOver: string[];
  readonly doubts: Doubt[];
}
