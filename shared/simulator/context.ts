import type { FightContext } from '../rules/api/context';
import type { SimulatedCombatant } from './combatant';

/** What the simulator hands to the table's procedures. */
export interface SimulatedContext extends FightContext {
  clock: number;
  readonly combatants: readonly SimulatedCombatant[];
}
