import type { FightContext } from '../rules/api/context';
import type { SimulatedCombatant } from './combatant';
import type { TwoRanks } from './ranks';

/** What the simulator hands to the table's procedures. */
export interface SimulatedContext extends FightContext {
  clock: number;
  readonly combatants: readonly SimulatedCombatant[];
  readonly battlefield: TwoRanks;
}
