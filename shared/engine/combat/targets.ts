import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Combatant, FightContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { isShielded } from '../effects/blows';
import { sharesTag } from '../effects/traits';
import { canAct, isStanding } from './lineup';
import { canSee } from './sight';

/** No more than this many gang up on one enemy while there is another. */
export const ROOM_AROUND = 3;
/** These are added to the cost of a target. Each is greater than the sum of those before it. */
const UNWANTED = 1 << 26;
const OUT_OF_REACH = 1 << 27;
const LEFT_FOR_LAST = 1 << 28;
const NOBODY = 1 << 29;

type Allowed = (enemy: Combatant) => boolean;

export function shoots(creature: Creature, rules: Ruleset): boolean {
  return rules.derived.profile(creature).shoots;
}

/** The helpless, the unseen and the shielded are attacked only when nobody else is left. */
function isLeftForLast(rules: Ruleset, attacker: Combatant, enemy: Combatant): boolean {
  return (
    !canAct(rules, enemy) ||
    !canSee(rules, attacker.creature, enemy.creature) ||
    isShielded(rules, attacker.creature, enemy.creature)
  );
}

function pickAmong(context: FightContext, attacker: Combatant, enemies: readonly Combatant[]): Combatant | undefined {
  const { rules, targeting, battlefield } = context;
  const prefers = isFoe(attacker.creature) ? attacker.creature.monster.prefers : undefined;
  let target: Combatant | undefined;
  let least = NOBODY;
  for (let at = 0; at < enemies.length && least > 0; at++) {
    const enemy = enemies[at] as Combatant;
    let cost = targeting.costOf(attacker, enemy);
    // The simulator's list may still hold one who has just changed sides.
    if (cost >= least || !isStanding(enemy) || enemy.seat.side === attacker.seat.side) continue;
    if (isLeftForLast(rules, attacker, enemy)) cost += LEFT_FOR_LAST;
    if (
      prefers !== undefined &&
      prefers.length > 0 &&
      (targeting.attackersOn(enemy) >= ROOM_AROUND || !sharesTag(prefers, rules.derived.profile(enemy.creature).tags))
    )
      cost += UNWANTED;
    if (battlefield.isScreened(enemy) === true && !shoots(attacker.creature, rules)) cost += OUT_OF_REACH;
    if (cost >= least) continue;
    target = enemy;
    least = cost;
  }
  targeting.aim(attacker, target);
  if (attacker.seat.ordered !== undefined) attacker.seat.ordered = undefined;
  return target;
}

/**
 * Picks the enemy with the fewest attackers, preferring those who can fight back, and then those that its kind hates.
 */
export function pickTarget(context: FightContext, attacker: Combatant, allowed?: Allowed): Combatant | undefined {
  const { side } = attacker.seat;
  const enemies = context.targeting.membersOf(side === 'party' ? 'monsters' : 'party');
  context.targeting.countAttackers(context.targeting.membersOf(side), enemies);
  return pickAmong(context, attacker, allowed ? enemies.filter(allowed) : enemies);
}

export function standingTarget({ targeting }: FightContext, attacker: Combatant): Combatant | undefined {
  const target = targeting.targetOf(attacker);
  return target !== undefined && isStanding(target) ? target : undefined;
}

/** Whether the target has become helpless or unseen while a better one is left. */
function shouldChangeTarget(context: FightContext, attacker: Combatant, target: Combatant): boolean {
  const { rules } = context;
  if (attacker.seat.ordered === true || !isLeftForLast(rules, attacker, target)) return false;
  return context.targeting
    .membersOf(target.seat.side)
    .some((other) => isStanding(other) && !isLeftForLast(rules, attacker, other));
}

/** The target, if it still stands. A monster leaves a helpless target at once, and a character when the round ends. */
export function currentTarget(context: FightContext, attacker: Combatant): Combatant | undefined {
  const target = standingTarget(context, attacker);
  if (target === undefined || target.creature.conditions.length === 0 || !isFoe(attacker.creature)) return target;
  return shouldChangeTarget(context, attacker, target) ? pickTarget(context, attacker) : target;
}

export function targetFor(context: FightContext, attacker: Combatant): Combatant | undefined {
  return currentTarget(context, attacker) ?? pickTarget(context, attacker);
}

/** Sets the target that the referee has chosen. */
export function orderAttack(context: FightContext, attacker: Combatant, target: Combatant): void {
  const { seat } = attacker;
  context.targeting.aim(attacker, target);
  seat.intent = null;
  if (seat.token) seat.orderedAt = target.creature.id;
  delete seat.keepsAway;
  if (seat.retreat) seat.retreat = seat.manoeuvre = undefined;
  if (isLeftForLast(context.rules, attacker, target)) seat.ordered = true;
  else delete seat.ordered;
}

function refreshSide(context: FightContext, friends: readonly Combatant[], enemies: readonly Combatant[]): void {
  let counted = false;
  for (let at = 0; at < friends.length; at++) {
    const friend = friends[at] as Combatant;
    const target = standingTarget(context, friend);
    if (
      target !== undefined &&
      (target.creature.conditions.length === 0 || !shouldChangeTarget(context, friend, target))
    )
      continue;
    if (!isStanding(friend)) continue;
    if (!counted) context.targeting.countAttackers(friends, enemies);
    counted = true;
    pickAmong(context, friend, enemies);
  }
}

export function refreshTargets(context: FightContext): void {
  const party = context.targeting.membersOf('party');
  const monsters = context.targeting.membersOf('monsters');
  refreshSide(context, party, monsters);
  refreshSide(context, monsters, party);
}
