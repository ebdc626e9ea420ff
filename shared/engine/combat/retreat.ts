import { ARMS_LENGTH } from '../../model/content/monster';
import type { Id } from '../../model/fields';
import type { Combatant, FightContext, Lineup } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { willComeBack } from './absence';
import { isInSight } from './battlefield';
import { isPressed } from './closing';
import { Idlers, type Idling } from './idlers';
import { canAct, isHelpless, isStanding } from './lineup';
import { feetGone } from './strides';

/* Monsters whose nerve has failed, from then until they are gone. */

/** Whether it is on its way out of the fight, and able to go. */
export function isRetreating(rules: Ruleset, combatant: Combatant): boolean {
  const { seat, creature } = combatant;
  if (seat.retreat === undefined || !isStanding(combatant) || isHelpless(creature, rules)) return false;
  return rules.derived.strides(creature).walk > 0 && !creature.conditions.some(({ escape }) => escape);
}

/** Whether it has still to run this round, on a map. It need not be able to attack. */
export function isYetToRun(rules: Ruleset, combatant: Combatant): boolean {
  return isRetreating(rules, combatant) && !combatant.seat.acted && combatant.seat.intent === null;
}

/** Whether some monsters are retreating, and none is left who would fight. */
export function isRout(rules: Ruleset, { fight, combatants }: Lineup): boolean {
  if (fight.moraleTested === undefined) return false;
  let any = false;
  for (const each of combatants) {
    if (each.seat.side !== 'monsters') continue;
    if (isRetreating(rules, each)) any = true;
    else if (canAct(rules, each) || willComeBack(rules, each)) return false;
  }
  return any;
}

/** Whether the fight waits for the party to let its enemies go, or to attack them. */
export function awaitsPursuit(rules: Ruleset, lineup: Lineup): boolean {
  const { fight, combatants } = lineup;
  if (fight.pursuedIn === fight.round || fight.pending.length > 0 || !isRout(rules, lineup)) return false;
  return combatants.some((each) => each.seat.side === 'party' && canAct(rules, each));
}

export function depart(context: FightContext, leavers: readonly Combatant[], why: string, isCornered = false): void {
  const [does, all] = isCornered ? ['surrenders', 'surrender'] : ['gets away', 'get away'];
  const idling: Idling = { about: 'leaves', does, all, why };
  const lines = context.log ? new Idlers() : undefined;
  for (const { seat, creature } of leavers) {
    seat.left = isCornered ? 'surrendered' : 'fled';
    seat.retreat = seat.manoeuvre = undefined;
    seat.intent = null;
    if (seat.committed === true) seat.committed = false;
    lines?.add(creature.name, idling);
  }
  lines?.report(context);
}

export function letThemGo(context: FightContext): void {
  const leavers = context.combatants.filter((each) => isRetreating(context.rules, each));
  depart(context, leavers, 'nobody follows');
}

/** With no map, those who have spent a round retreating are gone. On one, they must be out of sight or at its edge. */
export function endRoundOfRetreat(context: FightContext): void {
  const { rules, fight, battlefield, combatants } = context;
  const going = combatants.filter((each) => isRetreating(rules, each) && each.seat.manoeuvre !== undefined);
  if (battlefield.retreat === undefined) {
    depart(context, going, 'a round of retreat');
    return;
  }
  const watchers = combatants.filter((each) => each.seat.side === 'party' && canAct(rules, each));
  const isUnseen = ({ creature }: Combatant): boolean =>
    watchers.every((each) => !isInSight(battlefield, each.creature, creature));
  depart(context, going.filter(isUnseen), 'out of sight');
  const stuck = going.filter((each) => isStanding(each) && each.seat.acted && feetGone(fight, each.seat) < ARMS_LENGTH);
  const cornered = stuck.filter((each) => isPressed(context, each));
  depart(context, cornered, 'cornered', true);
  depart(context, stuck.filter(isStanding), 'beyond pursuit');
}

/** On a map they go in their turn, by the plan. With none, they do nothing else. */
export function beginRoundOfRetreat({ rules, battlefield, combatants }: FightContext): void {
  for (const each of combatants) {
    if (!isRetreating(rules, each)) continue;
    each.seat.manoeuvre = each.seat.retreat;
    if (battlefield.retreat === undefined) each.seat.intent = each.seat.retreat ?? null;
  }
}

/** Whether it counts as a loss to its side's morale. */
export function isLost(rules: Ruleset, combatant: Combatant): boolean {
  return !isStanding(combatant) || combatant.seat.retreat !== undefined || isHelpless(combatant.creature, rules);
}

/** Records the losses that monsters who are about to join have not seen, and so do not test their morale for. */
export function noteLatecomers({ rules, fight, combatants }: FightContext, ids: readonly Id[]): void {
  const unseen = combatants.flatMap((each) =>
    each.seat.side === 'monsters' && isLost(rules, each) ? each.creature.id : [],
  );
  if (unseen.length > 0) fight.latecomers = [...(fight.latecomers ?? []), { ids: [...ids], unseen }];
}
