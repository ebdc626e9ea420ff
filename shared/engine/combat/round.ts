import type { Phase } from '../../rules/api/combat';
import type { Combatant, FightContext, Lineup } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { individualPhases } from './individual-initiative';
import { canAct, isStanding } from './lineup';
import { beginRoundOfRetreat, endRoundOfRetreat } from './retreat';
import { refreshTargets } from './targets';

/** This round's phases: the game's, with each creature's own turn where the referee plays individual initiative. */
export function listPhases(rules: Ruleset, lineup: Lineup): readonly Phase[] {
  const { initiative } = rules.house;
  return initiative === undefined ? rules.combat.phases(rules, lineup) : individualPhases(rules, initiative, lineup);
}

/** The phases of this round that are due. The current phase stays in the list until it is over. */
export function phasesOf(rules: Ruleset, lineup: Lineup): readonly Phase[] {
  return listPhases(rules, lineup).filter(
    ({ id, isDue }) => !isDue || id === lineup.fight.phase || isDue(rules, lineup),
  );
}

export function currentPhase(rules: Ruleset, lineup: Lineup, phases = phasesOf(rules, lineup)): Phase {
  const named = lineup.fight.phase;
  const phase = phases[named === null ? 0 : Math.max(0, indexOfPhase(phases, named))];
  if (!phase) throw new Error(`${rules.name} has no phase for round ${lineup.fight.round}`);
  return phase;
}

export function hasTurnIn(phase: Phase, combatant: Combatant): boolean {
  return phase.side === combatant.seat.side && (phase.includes?.(combatant) ?? true);
}

/** Whether a creature can attack this round, and has not declared something else. */
export function isReady(rules: Ruleset, combatant: Combatant): boolean {
  const { seat, creature } = combatant;
  if (seat.acted === true || seat.intent !== null) return false;
  if (rules.derived.status(creature).isHindered === false) return seat.committed === true || isStanding(combatant);
  return canAct(rules, combatant) && !rules.derived.status(creature).traitKeys.has('cannotAttack');
}

function indexOfPhase(phases: readonly Phase[], wanted: string): number {
  return phases.findIndex(({ id }) => id === wanted);
}

/** Makes the phase's roll and runs its `after` step. Returns whether it had either. */
export function concludePhase(context: FightContext, { roll, after }: Phase): boolean {
  if (roll !== undefined) roll.make(context);
  if (after !== undefined) after(context);
  return roll !== undefined || after !== undefined;
}

/** Moves to the phase that follows this one in `phases`, and returns it. Returns nothing after the last. */
export function leavePhase({ fight }: FightContext, phase: Phase, phases: readonly Phase[]): Phase | undefined {
  let at = 0;
  while (at < phases.length && phases[at] !== phase) at++;
  if (at === phases.length) at = indexOfPhase(phases, phase.id);
  if (at === phases.length - 1) return undefined;
  const next = phases[at + 1];
  if (next !== undefined) fight.phase = next.id;
  return next;
}

/** Returns false if the current phase was the round's last. `list` is called twice, as a roll can change the phases. */
export function finishPhase(
  context: FightContext,
  list = (): readonly Phase[] => phasesOf(context.rules, context),
): boolean {
  const phase = currentPhase(context.rules, context, list());
  concludePhase(context, phase);
  return leavePhase(context, phase, list()) !== undefined;
}

export function beginNextRound(context: FightContext): void {
  const isShaken = context.fight.moraleTested !== undefined;
  if (isShaken) endRoundOfRetreat(context);
  context.battlefield.endRound?.(context);
  context.fight.round++;
  context.fight.phase = null;
  context.fight.initiative = null;
  resetSeats(context.targeting.membersOf('party'));
  resetSeats(context.targeting.membersOf('monsters'));
  if (isShaken) beginRoundOfRetreat(context);
  refreshTargets(context);
}

function resetSeats(combatants: readonly Combatant[]): void {
  for (let at = 0; at < combatants.length; at++) {
    const { seat } = combatants[at] as Combatant;
    seat.acted = false;
    seat.intent = null;
    if (seat.declared !== undefined) delete seat.declared;
    if (seat.manoeuvre !== undefined) seat.manoeuvre = undefined;
    if (seat.actedOnce === true) seat.actedOnce = false;
    if (seat.swings !== undefined) delete seat.swings;
    if (seat.committed === true) seat.committed = false;
  }
}
