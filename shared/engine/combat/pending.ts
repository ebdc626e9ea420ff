import { InputError, mustExist } from '../../base/errors';
import type { Creature } from '../../model/campaign/creature';
import type { Fight } from '../../model/campaign/fight';
import type { Ruling } from '../../rules/api/combat';
import type { Combatant, FightContext, Lineup } from '../../rules/api/context';
import { resolveSave } from '../effects/apply';
import { spreadAuras } from '../effects/auras';
import { logConditionEnded } from '../effects/conditions';
import { endConditions } from '../effects/harm';
import { endLapsed, type FindSource, hasLapsedConditions } from '../effects/sources';
import { updatePresence, isPresenceOutdated } from './absence';
import { attackInHand } from './closing';
import { pickInReach } from './engaging';
import { holdsOf, attacksNotHolding } from './holds';
import { canAct, captivesIn, findCombatant, isDead, isStanding } from './lineup';
import { strike } from './strike';
import { pickTarget } from './targets';

const NO_RULING: Ruling = {};

type Queued = Fight['pending'][number];

/** Updates a queued roll. It is dropped if the attacker can no longer act, and redirected if the target has fallen. */
function stillDue(context: FightContext, queued: Queued): Queued | undefined {
  const aimedAt = context.targeting.find(queued.targetId);
  if (queued.save) return aimedAt && !isDead(context.rules, aimedAt.creature) ? queued : undefined;
  const attacker = context.targeting.find(queued.attackerId);
  if (!attacker || !canAct(context.rules, attacker)) return undefined;
  if (aimedAt && isStanding(aimedAt)) return queued;
  const target = pickInReach(context, attacker, attackInHand(context, attacker));
  return target && { attackerId: queued.attackerId, targetId: target.creature.id };
}

/** Frees those whose captor is out of action or, with `all`, everyone. */
export function releaseHeld(context: FightContext, all = false): void {
  for (const { creature } of context.combatants) {
    const freed = endConditions(context, creature, ({ holderId }) => {
      if (holderId === undefined) return false;
      const holder = context.targeting.find(holderId);
      // A captor in a paused fight holds on.
      if (holder === undefined) return false;
      return all || !isStanding(holder) || (holderId !== creature.id && !canAct(context.rules, holder));
    });
    for (const { name, holderId } of new Map(freed.map((hold) => [hold.name, hold])).values())
      logConditionEnded(
        context,
        creature,
        name,
        holderId === creature.id ? undefined : 'its captor is out of the fight',
      );
  }
}

const lacksTarget = (combatant: Combatant): boolean => combatant.seat.targetId === null && isStanding(combatant);

function sourcesIn(lineup: Lineup): FindSource {
  return (id) => findCombatant(lineup, id ?? null)?.creature;
}

export function isUnsettled(context: Lineup & Pick<FightContext, 'rules'>): boolean {
  const { rules, fight, combatants } = context;
  const summary = rules.derived.summary(context);
  return (
    fight.pending.length > 0 ||
    summary.hasAuras ||
    captivesIn(context.rules, context).length > 0 ||
    combatants.some((combatant) => lacksTarget(combatant) || isPresenceOutdated(rules, combatant)) ||
    summary.tied.some((creature) => hasLapsedConditions(context, creature, sourcesIn(context)))
  );
}

/** Brings presence, conditions, holds, auras, targets and queued rolls up to date after any change to a fight. */
export function settle(context: FightContext): void {
  const { fight, combatants } = context;
  for (const each of combatants) if (isPresenceOutdated(context.rules, each)) updatePresence(context, each.creature);
  endLapsed(context, context.rules.derived.summary(context).tied, sourcesIn(context));
  if (captivesIn(context.rules, context).length > 0) releaseHeld(context);
  spreadAuras(context);
  for (const combatant of combatants) if (lacksTarget(combatant)) pickTarget(context, combatant);
  const due = fight.pending.map((queued) => stillDue(context, queued));
  if (due.some((queued, index) => queued !== fight.pending[index]))
    fight.pending = due.filter((queued) => queued !== undefined);
}

/** Has each line say what it came of, as other creatures may have acted since. */
function namingCause(context: FightContext, user: Creature | null, power: string): FightContext {
  const { log } = context;
  if (!log || !user) return context;
  return { ...context, log: (event) => log({ source: `${user.name}’s ${power.toLowerCase()}`, ...event }) };
}

function resolve(context: FightContext, { attackerId, targetId, save }: Queued, ruling: Ruling): void {
  const source = context.targeting.find(attackerId)?.creature ?? null;
  const target = mustExist(context.targeting.find(targetId), 'creature').creature;
  if (save) resolveSave(namingCause(context, source, save.cause.name), { source, target, ...save }, ruling);
  else if (source) {
    const attacks = context.rules.derived.profile(source).attacks;
    const free =
      captivesIn(context.rules, context).length > 0
        ? attacksNotHolding(context, source, attacks, holdsOf(context, source))
        : attacks;
    const attack = free[0] ?? attacks[0];
    if (attack) strike(context, source, target, attack, ruling);
  }
}

/** Makes one of the rolls that the fight is waiting for: a defence, or a save. */
export function defend(context: FightContext, index: number, ruling: Ruling): void {
  const [queued] = context.fight.pending.splice(index, 1);
  if (!queued) throw new InputError('That roll has already been made.');
  resolve(context, queued, ruling);
}

/** Makes every awaited roll, including the saves that those rolls queue. */
export function defendAll(context: FightContext): void {
  while (context.fight.pending.length > 0) {
    const waiting = context.fight.pending;
    context.fight.pending = [];
    for (const each of waiting) {
      const queued = stillDue(context, each);
      if (queued) resolve(context, queued, NO_RULING);
    }
  }
}
