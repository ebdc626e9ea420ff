import { InputError } from '../errors';
import { resolveSave } from '../effects/apply';
import { endConditions } from '../effects/harm';
import type { Battle, Ruling } from '../rules/ruleset';
import { canAct, combatantOf, findCombatant, isDead, isStanding } from './lineup';
import { strike } from './strike';
import { pickTarget } from './targets';

/** Drops queued attacks whose maker can no longer strike, and turns those aimed at the fallen on somebody else. */
function settlePending(battle: Battle): void {
  if (battle.fight.pending.length === 0) return;
  battle.fight.pending = battle.fight.pending.flatMap((queued) => {
    const attacker = findCombatant(battle, queued.attackerId);
    const aimedAt = findCombatant(battle, queued.targetId);
    if (queued.save) return aimedAt && !isDead(battle.rules, aimedAt.creature) ? [queued] : [];
    if (!attacker || !canAct(battle.rules, attacker)) return [];
    const target = aimedAt && isStanding(aimedAt) ? aimedAt : pickTarget(battle, attacker);
    return target ? [{ ...queued, targetId: target.creature.id }] : [];
  });
}

/** Frees those whose captor has fallen or, with `all`, everyone. */
export function releaseHeld(battle: Battle, all = false): void {
  for (const { creature } of battle.combatants) {
    const freed = endConditions(battle, creature, ({ holderId }) => {
      if (holderId === undefined) return false;
      const holder = findCombatant(battle, holderId);
      // A captor in a paused fight holds on.
      return holder !== undefined && (all || !isStanding(holder));
    });
    for (const { name } of freed)
      battle.log?.({ who: creature.name, did: 'is no longer', what: name, why: 'its captor is out of the fight' });
  }
}

/** Puts the fight in order after anything at all has changed. */
export function settle(battle: Battle): void {
  releaseHeld(battle);
  for (const combatant of battle.combatants)
    if (combatant.seat.targetId === null && isStanding(combatant)) pickTarget(battle, combatant);
  settlePending(battle);
}

/** Makes one of the rolls that the fight is waiting for: a defence, or a save. */
export function defend(battle: Battle, index: number, ruling: Ruling): void {
  const [queued] = battle.fight.pending.splice(index, 1);
  if (!queued) throw new InputError('That roll has already been made.');
  const source = findCombatant(battle, queued.attackerId)?.creature ?? null;
  const target = combatantOf(battle, queued.targetId).creature;
  const [attack] = source ? battle.rules.sheet.attacksOf(source) : [];
  if (queued.save) resolveSave(battle, { source, target, ...queued.save }, ruling);
  else if (source && attack) strike(battle, source, target, attack, ruling);
  settlePending(battle);
}

export function defendAll(battle: Battle): void {
  while (battle.fight.pending.length > 0) defend(battle, 0, {});
}
