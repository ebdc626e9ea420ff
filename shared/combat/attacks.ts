import { isFoe } from '../campaign/creature';
import type { Side } from '../campaign/fields';
import { InputError } from '../errors';
import { isCaughtOut } from '../rules/core/surprise';
import type { Battle, Combatant, Ruling } from '../rules/ruleset';
import { canAct, combatantOf, findCombatant, isStanding } from './lineup';
import { currentPhase, hasTurnIn, isReady } from './round';
import { pickTarget, standingTarget, targetFor } from './targets';

function isBound({ rules }: Battle, { creature }: Combatant): boolean {
  return rules.combat.bindingDeclarations && !isFoe(creature);
}

/** Makes a whole round's attacks, or queues those that the target has to roll against. */
function attackWith(battle: Battle, attacker: Combatant, ruling: Ruling, first?: Combatant): void {
  const { sheet, combat } = battle.rules;
  attacker.seat.acted = true;
  let target = first;
  for (const attack of sheet.attacksOf(attacker.creature)) {
    target ??= targetFor(battle, attacker);
    if (!target) return;
    if (combat.defenderRolls(attacker.creature, target.creature)) {
      battle.fight.pending.push({ attackerId: attacker.creature.id, targetId: target.creature.id });
    } else {
      combat.strike(battle, attacker.creature, target.creature, attack, ruling);
    }
    target = undefined;
  }
}

function brokenRule(battle: Battle, attacker: Combatant): string | null {
  if (!canAct(battle.rules, attacker)) return 'is in no state to attack';
  if (attacker.seat.acted) return 'has already acted this round';
  if (isCaughtOut(battle, attacker.seat.side)) return 'is surprised this round';
  if (!hasTurnIn(currentPhase(battle.rules, battle), attacker)) return 'is acting out of turn';
  const changedPlan = attacker.seat.intent !== null || !standingTarget(battle, attacker);
  return changedPlan && isBound(battle, attacker) ? 'declared something else this round' : null;
}

/** One creature attacks on the referee's word: a rule against it gets a warning, and the attack goes ahead. */
export function attackNow(battle: Battle, attacker: Combatant, ruling: Ruling): void {
  const { name } = attacker.creature;
  if (battle.rules.sheet.attacksOf(attacker.creature).length === 0) {
    throw new InputError(`${name} has no attack. Type its damage on its card to give it one.`);
  }
  const broken = brokenRule(battle, attacker);
  const target = targetFor(battle, attacker);
  if (!target) throw new InputError(`${name} has nobody left to attack.`);
  if (broken) battle.log?.({ who: name, did: 'attacks', warning: `${name} ${broken}.` });
  attackWith(battle, attacker, ruling, target);
}

export function attackWithSide(battle: Battle, side: Side): void {
  const phase = currentPhase(battle.rules, battle);
  const inTurn = phase.side === side;
  const attackers = battle.combatants.filter(
    (combatant) =>
      combatant.seat.side === side && isReady(battle.rules, combatant) && (!inTurn || hasTurnIn(phase, combatant)),
  );
  const who = side === 'party' ? 'The party' : 'The monsters';
  if (attackers.length === 0) throw new InputError(`None of ${who.toLowerCase()} is left to attack. Space moves on.`);
  if (!battle.combatants.some((combatant) => combatant.seat.side !== side && isStanding(combatant))) {
    throw new InputError('Nobody is left standing on the other side.');
  }
  if (!inTurn)
    battle.log?.({
      who,
      did: side === 'party' ? 'attacks' : 'attack',
      warning: `Out of turn: this is the ${phase.label} phase.`,
    });
  for (const attacker of attackers) {
    if (!isBound(battle, attacker) || standingTarget(battle, attacker)) attackWith(battle, attacker, {});
    else {
      attacker.seat.acted = true;
      battle.log?.({
        who: attacker.creature.name,
        did: 'holds',
        why: 'the declared target is already out of the fight',
      });
    }
  }
}

/** Drops queued attacks whose maker can no longer strike, and turns those aimed at the fallen on somebody else. */
export function settlePending(battle: Battle): void {
  if (battle.fight.pending.length === 0) return;
  battle.fight.pending = battle.fight.pending.flatMap(({ attackerId, targetId }) => {
    const attacker = findCombatant(battle, attackerId);
    if (!attacker || !canAct(battle.rules, attacker)) return [];
    const aimedAt = findCombatant(battle, targetId);
    const target = aimedAt && isStanding(aimedAt) ? aimedAt : pickTarget(battle, attacker);
    return target ? [{ attackerId, targetId: target.creature.id }] : [];
  });
}

export function defend(battle: Battle, index: number, ruling: Ruling): void {
  const [queued] = battle.fight.pending.splice(index, 1);
  if (!queued) throw new InputError('That defence has already been rolled.');
  const { creature: attacker } = combatantOf(battle, queued.attackerId);
  const [attack] = battle.rules.sheet.attacksOf(attacker);
  if (attack)
    battle.rules.combat.strike(battle, attacker, combatantOf(battle, queued.targetId).creature, attack, ruling);
  settlePending(battle);
}

export function defendAll(battle: Battle): void {
  while (battle.fight.pending.length > 0) defend(battle, 0, {});
}
