import type { Battle, Combatant } from '../rules/ruleset';
import { canAct, findCombatant, isStanding } from './lineup';

/** Gives it the enemy that the fewest are after, preferring those who can still fight back. */
export function pickTarget(
  battle: Battle,
  attacker: Combatant,
  allowed: (enemy: Combatant) => boolean = () => true,
): Combatant | undefined {
  const standing = battle.combatants.filter(isStanding);
  const enemies = standing.filter((other) => other.seat.side !== attacker.seat.side && allowed(other));
  const threats = enemies.filter((enemy) => canAct(battle.rules, enemy));
  const pressure = new Map<string | null, number>();
  for (const { seat } of standing) pressure.set(seat.targetId, (pressure.get(seat.targetId) ?? 0) + 1);
  const load = ({ creature }: Combatant): number => pressure.get(creature.id) ?? 0;
  const [target] = (threats.length > 0 ? threats : enemies).sort((a, b) => load(a) - load(b));
  attacker.seat.targetId = target?.creature.id ?? null;
  return target;
}

export function standingTarget(battle: Battle, attacker: Combatant): Combatant | undefined {
  const target = findCombatant(battle, attacker.seat.targetId);
  return target && isStanding(target) ? target : undefined;
}

export function targetFor(battle: Battle, attacker: Combatant): Combatant | undefined {
  return standingTarget(battle, attacker) ?? pickTarget(battle, attacker);
}

export function refreshTargets(battle: Battle): void {
  for (const combatant of battle.combatants) if (isStanding(combatant)) targetFor(battle, combatant);
}
