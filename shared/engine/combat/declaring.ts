import type { Id } from '../../model/fields';
import type { Phase, Usable } from '../../rules/api/combat';
import type { Combatant, Lineup } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { canAct, findCombatant } from './lineup';
import { beatenSide } from './outcome';
import { currentPhase, hasTurnIn, isReady } from './round';
import { isSurprised } from './surprise';

const BEFORE_TURNS = ['surprise', 'declare', 'initiative'];

/** Whether an action that is chosen now is only declared, to be carried out when its user's turn comes. */
export function waitsForTurn(rules: Ruleset, lineup: Lineup, userId: Id, { free, verb }: Usable): boolean {
  const user = findCombatant(lineup, userId);
  if (!user || free || (verb === 'casts' && rules.combat.declaredSpells === 'timed')) return false;
  if (user.seat.acted || !canAct(rules, user) || isSurprised(lineup, user.seat.side)) return false;
  return beatenSide(rules, lineup) === null && BEFORE_TURNS.includes(currentPhase(rules, lineup).id);
}

/** Those whose turn it is, and who have a declared spell, power or item to carry out. */
export function declaredIn(phase: Phase, { combatants }: Lineup): Combatant[] {
  return combatants.filter((each) => each.seat.declared && !each.seat.acted && hasTurnIn(phase, each));
}

/** Those who would lose their turn if the phase ended now. */
export function yetToAct(rules: Ruleset, phase: Phase, lineup: Lineup): Combatant[] {
  if (phase.side === undefined || beatenSide(rules, lineup) !== null) return [];
  return lineup.combatants.filter(
    (each) => hasTurnIn(phase, each) && isReady(rules, each) && rules.sheet.attacksOf(each.creature).length > 0,
  );
}
