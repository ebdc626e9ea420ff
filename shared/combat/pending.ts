import { InputError } from '../errors';
import { resolveSave } from '../effects/apply';
import { endConditions } from '../effects/harm';
import type { Battle, Combatant, Lineup, Ruleset, Ruling } from '../rules/ruleset';
import { canAct, captivesIn, combatantOf, findCombatant, isDead, isStanding } from './lineup';
import { followConditions, isMisplaced } from './absence';
import { endLapsed, type FindSource, hasLapsedConditions, isTied } from '../effects/sources';
import { holdsOf, withFreeLimbs } from './holds';
import { strike } from './strike';
import { pickTarget } from './targets';
import type { Fight } from '../campaign/fight';
import { recalled, recalledOfAll } from './recall';

const NO_RULING: Ruling = {};

type Queued = Fight['pending'][number];

/** A queued roll as it now stands: gone if its maker can no longer strike, and turned on another if its target has fallen. */
function stillDue(battle: Battle, queued: Queued): Queued | undefined {
  const aimedAt = findCombatant(battle, queued.targetId);
  if (queued.save) return aimedAt && !isDead(battle.rules, aimedAt.creature) ? queued : undefined;
  const attacker = findCombatant(battle, queued.attackerId);
  if (!attacker || !canAct(battle.rules, attacker)) return undefined;
  if (aimedAt && isStanding(aimedAt)) return queued;
  const target = pickTarget(battle, attacker);
  return target && { attackerId: queued.attackerId, targetId: target.creature.id };
}

/** Frees those whose captor is out of action or, with `all`, everyone. */
export function releaseHeld(battle: Battle, all = false): void {
  for (const { creature } of battle.combatants) {
    const freed = endConditions(battle, creature, ({ holderId }) => {
      if (holderId === undefined) return false;
      const holder = findCombatant(battle, holderId);
      // A captor in a paused fight holds on.
      if (holder === undefined) return false;
      return all || !isStanding(holder) || (holderId !== creature.id && !canAct(battle.rules, holder));
    });
    for (const { name, holderId } of new Map(freed.map((hold) => [hold.name, hold])).values())
      battle.log?.({
        who: creature.name,
        did: 'is no longer',
        what: name,
        why: holderId === creature.id ? undefined : 'its captor is out of the fight',
      });
  }
}

const limbsOf = recalled((creature, rules: Ruleset) => rules.sheet.attacksOf(creature));

const lacksTarget = (combatant: Combatant): boolean => combatant.seat.targetId === null && isStanding(combatant);

const tiedIn = recalledOfAll((creatures, rules: Ruleset) =>
  creatures.filter((creature) => creature.conditions.length > 0 && isTied(creature, rules)),
);

function sourcesIn(lineup: Lineup): FindSource {
  return (id) => findCombatant(lineup, id ?? null)?.creature;
}

export function isUnsettled(battle: Lineup & Pick<Battle, 'rules'>): boolean {
  const { rules, fight, combatants } = battle;
  return (
    fight.pending.length > 0 ||
    captivesIn(battle).length > 0 ||
    combatants.some((combatant) => lacksTarget(combatant) || isMisplaced(rules, combatant)) ||
    tiedIn(battle, rules).some((creature) => hasLapsedConditions(battle, creature, sourcesIn(battle)))
  );
}

/** Puts the fight in order after anything at all has changed. */
export function settle(battle: Battle): void {
  const { fight, combatants } = battle;
  for (const each of combatants) if (isMisplaced(battle.rules, each)) followConditions(battle, each.creature);
  endLapsed(battle, tiedIn(battle, battle.rules), sourcesIn(battle));
  if (captivesIn(battle).length > 0) releaseHeld(battle);
  for (const combatant of combatants) if (lacksTarget(combatant)) pickTarget(battle, combatant);
  const due = fight.pending.map((queued) => stillDue(battle, queued));
  if (due.some((queued, index) => queued !== fight.pending[index]))
    fight.pending = due.filter((queued) => queued !== undefined);
}

function resolve(battle: Battle, { attackerId, targetId, save }: Queued, ruling: Ruling): void {
  const source = findCombatant(battle, attackerId)?.creature ?? null;
  const target = combatantOf(battle, targetId).creature;
  if (save) resolveSave(battle, { source, target, ...save }, ruling);
  else if (source) {
    const limbs = limbsOf(source, battle.rules);
    const free = captivesIn(battle).length > 0 ? withFreeLimbs(battle, source, limbs, holdsOf(battle, source)) : limbs;
    const attack = free[0] ?? limbs[0];
    if (attack) strike(battle, source, target, attack, ruling);
  }
}

/** Makes one of the rolls that the fight is waiting for: a defence, or a save. */
export function defend(battle: Battle, index: number, ruling: Ruling): void {
  const [queued] = battle.fight.pending.splice(index, 1);
  if (!queued) throw new InputError('That roll has already been made.');
  resolve(battle, queued, ruling);
}

/** A hit may queue a save in its turn, which is rolled too. */
export function defendAll(battle: Battle): void {
  while (battle.fight.pending.length > 0) {
    const waiting = battle.fight.pending;
    battle.fight.pending = [];
    for (const each of waiting) {
      const queued = stillDue(battle, each);
      if (queued) resolve(battle, queued, NO_RULING);
    }
  }
}
