import type { Battle, Combatant, Lineup, Ruleset } from '../rules/ruleset';
import { canAct, findCombatant, isStanding } from './lineup';
import { recalled, recalledOfPair, unset } from './recall';
import { canSee } from './sight';
import { isFoe } from '../campaign/creature';
import { sharesTag, tagsOf } from '../effects/traits';
import { originalsOf } from '../packs/originals';
import type { Side } from '../campaign/fields';

/** No more than this many gang up on one enemy while there is another. */
const ROOM_AROUND = 3;
/** Each outweighs all that is less than it. */
const CROWDED = 1 << 17;
const UNWANTED = 1 << 26;
const OUT_OF_REACH = 1 << 27;
const LEFT_FOR_LAST = 1 << 28;
const NOBODY = 1 << 29;

type Allowed = (enemy: Combatant) => boolean;

export const shoots = recalled((creature, rules: Ruleset) => rules.sheet.attacksOf(creature)[0]?.ranged === true);

const preferencesOf = recalled((creature, { packId }: Ruleset): readonly string[] =>
  isFoe(creature) ? (creature.monster.prefers ?? originalsOf(creature.monster, packId)[0]?.prefers ?? []) : [],
);

const isPreferred = recalledOfPair((_attacker, enemy, preferences: readonly string[], rules: Ruleset) =>
  sharesTag(preferences, tagsOf(rules.traitsOf(enemy), enemy)),
);

/** The helpless and the unseen are attacked only when nobody else is left. */
function isLeftForLast(rules: Ruleset, attacker: Combatant, enemy: Combatant): boolean {
  return !canAct(rules, enemy) || !canSee(rules, attacker.creature, enemy.creature);
}

function membersOf({ afoot, combatants }: Lineup, side: Side): readonly Combatant[] {
  if (afoot !== undefined) return side === 'party' ? afoot.party : afoot.monsters;
  return combatants.filter(({ seat }) => seat.side === side);
}

function quarryOf(lineup: Lineup, attacker: Combatant): Combatant | undefined {
  const { targetId } = attacker.seat;
  if (targetId === null) return undefined;
  const { quarry } = attacker;
  if (quarry !== undefined && (lineup.afoot !== undefined || quarry.creature.id === targetId)) return quarry;
  return (attacker.quarry = findCombatant(lineup, targetId));
}

function countPressure(lineup: Lineup, friends: readonly Combatant[], enemies: readonly Combatant[]): void {
  for (let at = 0; at < enemies.length; at++) (enemies[at] as Combatant).pressure = 0;
  for (let at = 0; at < friends.length; at++) {
    const friend = friends[at] as Combatant;
    const quarry = quarryOf(lineup, friend);
    if (quarry !== undefined && isStanding(friend)) quarry.pressure = (quarry.pressure ?? 0) + 1;
  }
}

function pickAmong(battle: Battle, attacker: Combatant, enemies: readonly Combatant[]): Combatant | undefined {
  const { rules, focusing } = battle;
  const focused = focusing !== undefined && focusing === attacker.seat.side;
  const preferences = preferencesOf(attacker.creature, rules);
  let target: Combatant | undefined;
  let least = NOBODY;
  for (let at = 0; at < enemies.length && least > 0; at++) {
    const enemy = enemies[at] as Combatant;
    let cost = enemy.pressure ?? 0;
    if (focused) cost = cost < ROOM_AROUND ? enemy.creature.hp : cost * CROWDED;
    if (cost >= least || !isStanding(enemy)) continue;
    if (isLeftForLast(rules, attacker, enemy)) cost += LEFT_FOR_LAST;
    if (
      preferences.length > 0 &&
      ((enemy.pressure ?? 0) >= ROOM_AROUND || !isPreferred(attacker.creature, enemy.creature, preferences, rules))
    )
      cost += UNWANTED;
    if (enemy.behind === true && !shoots(attacker.creature, rules)) cost += OUT_OF_REACH;
    if (cost >= least) continue;
    target = enemy;
    least = cost;
  }
  if (target !== undefined) target.pressure = (target.pressure ?? 0) + 1;
  attacker.seat.targetId = target === undefined ? null : target.creature.id;
  if (attacker.seat.ordered !== undefined) unset(battle, attacker.seat, 'ordered');
  return (attacker.quarry = target);
}

/** Gives it the enemy that the fewest are after, preferring those who can fight back, and then those that its kind hates. */
export function pickTarget(battle: Battle, attacker: Combatant, allowed?: Allowed): Combatant | undefined {
  const { side } = attacker.seat;
  const enemies = membersOf(battle, side === 'party' ? 'monsters' : 'party');
  countPressure(battle, membersOf(battle, side), enemies);
  return pickAmong(battle, attacker, allowed ? enemies.filter(allowed) : enemies);
}

export function standingTarget(lineup: Lineup, attacker: Combatant): Combatant | undefined {
  const target = quarryOf(lineup, attacker);
  return target !== undefined && isStanding(target) ? target : undefined;
}

/** Whether it would now do better to turn from its target to another. */
function isDoneWith(battle: Battle, attacker: Combatant, target: Combatant): boolean {
  const { rules } = battle;
  if (attacker.seat.ordered === true || !isLeftForLast(rules, attacker, target)) return false;
  return membersOf(battle, target.seat.side).some(
    (other) => isStanding(other) && !isLeftForLast(rules, attacker, other),
  );
}

/** Its target, if that still stands. A monster turns from a helpless one at once, and a character as the round ends. */
export function currentTarget(battle: Battle, attacker: Combatant): Combatant | undefined {
  const target = standingTarget(battle, attacker);
  if (target === undefined || target.creature.conditions.length === 0 || !isFoe(attacker.creature)) return target;
  return isDoneWith(battle, attacker, target) ? pickTarget(battle, attacker) : target;
}

export function targetFor(battle: Battle, attacker: Combatant): Combatant | undefined {
  return currentTarget(battle, attacker) ?? pickTarget(battle, attacker);
}

/** The referee's word on whom it attacks. */
export function orderAttack(battle: Battle, attacker: Combatant, target: Combatant): void {
  const { seat } = attacker;
  seat.targetId = target.creature.id;
  seat.intent = null;
  if (isLeftForLast(battle.rules, attacker, target)) seat.ordered = true;
  else unset(battle, seat, 'ordered');
}

function refreshSide(battle: Battle, friends: readonly Combatant[], enemies: readonly Combatant[]): void {
  let counted = false;
  for (let at = 0; at < friends.length; at++) {
    const friend = friends[at] as Combatant;
    const target = standingTarget(battle, friend);
    if (target !== undefined && (target.creature.conditions.length === 0 || !isDoneWith(battle, friend, target)))
      continue;
    if (!isStanding(friend)) continue;
    if (!counted) countPressure(battle, friends, enemies);
    counted = true;
    pickAmong(battle, friend, enemies);
  }
}

export function refreshTargets(battle: Battle): void {
  const party = membersOf(battle, 'party');
  const monsters = membersOf(battle, 'monsters');
  refreshSide(battle, party, monsters);
  refreshSide(battle, monsters, party);
}
