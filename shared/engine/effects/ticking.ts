import { explainRoll, roll } from '../../dice/roll';
import { statedDice } from '../../dice/stated';
import { type Condition, type Creature, isFoe } from '../../model/campaign/creature';
import type { RulesContext } from '../../rules/api/context';
import { isDead } from '../combat/lineup';
import { corrodeFor, CORRODING } from '../items/wear';
import { conditionName, conditionRule } from './conditions';
import { endConditions, hurt, kill, soakDamage } from './harm';
import { immunityTo } from './immunity';
import { applyRecurring, isRecurring } from './recurring-conditions';
import { regenerate, riseAgain, RISING } from './regeneration';
import { applyRoundEffect } from './round-effects';
import { canRise, rise } from './summoning';
import { traitsOfCondition } from './traits';
import { finishWindUp } from './wind-up';
import { applyZone } from './zones';

/** After this many rounds, repeated damage has either killed its victim or never will. */
const MOST_TICKS = 200;

function rollConditionDamage(context: RulesContext, creature: Creature, condition: Condition, amount: string): void {
  const { name, tags = [], pool, points } = condition;
  const most = pool === 'limit' ? points : undefined;
  if (most === 0 || isDead(context.rules, creature) || immunityTo(context, creature, tags)) return;
  const rolled = roll(statedDice(amount), context.dice);
  const damage = Math.min(most ?? Infinity, Math.max(0, rolled.total));
  if (most !== undefined) condition.points = most - damage;
  const why = context.log
    ? `${name} ${explainRoll(rolled)}${most === undefined ? '' : `, of the ${most} left to take`}`
    : '';
  // A grip is as much a blow as the hit that made it.
  const isGrip = condition.holderId !== undefined && tags.length === 0;
  hurt(context, creature, isGrip ? soakDamage(context, creature, { damage, why }) : { damage, why }, tags, name);
}

/** For how many of the coming rounds a condition is held in check by another. */
export function roundsDelayed(
  { rules }: Pick<RulesContext, 'rules'>,
  { conditions }: Pick<Creature, 'conditions'>,
  { name }: Condition,
): number {
  const delaying = conditions.filter((other) => traitsOfCondition(rules, other).delays?.includes(name));
  return Math.max(0, ...delaying.map(({ rounds }) => rounds ?? Infinity));
}

/** Whether a condition does nothing in these rounds but count down. That is the usual case, and has a fast path. */
function onlyCountsDown(context: RulesContext, condition: Condition, rounds: number): boolean {
  const { name, rounds: left, fresh, eachRound, pool } = condition;
  const acts =
    (fresh ?? eachRound ?? condition.zone) !== undefined ||
    isRecurring(condition) ||
    conditionRule(context.rules, name)?.eachRound !== undefined;
  return !acts && pool !== 'limit' && name !== CORRODING && (left === null || left > rounds);
}

/** A hold takes full effect from the round after the hit that made it. */
function applyLaterTraits(creature: Creature, condition: Condition): void {
  delete condition.fresh;
  if (!condition.laterTraits) return;
  condition.traits = condition.laterTraits;
  delete condition.laterTraits;
  creature.conditions = [...creature.conditions];
}

/** Advances a creature's conditions by rounds that the clock has already passed. */
export function countDown(
  context: RulesContext,
  creature: Creature,
  rounds: number,
  others: readonly Creature[] = [],
): void {
  regenerate(context, creature, rounds);
  countConditionsDown(context, creature, rounds, others);
  if (context.fight) context.rules.react(context, creature, { on: 'round' });
}

function countConditionsDown(
  context: RulesContext,
  creature: Creature,
  rounds: number,
  others: readonly Creature[],
): void {
  const { conditions } = creature;
  if (conditions.length === 0) return;
  if (
    !context.rules.derived.status(creature).traitKeys.has('delays') &&
    conditions.every((condition) => onlyCountsDown(context, condition, rounds))
  ) {
    for (const condition of conditions) if (condition.rounds !== null) condition.rounds -= rounds;
    return;
  }
  const running = creature.conditions.map((condition) => ({
    condition,
    passed: Math.max(0, rounds - roundsDelayed(context, creature, condition)),
  }));
  const over = running
    .filter(({ condition, passed }) => condition.rounds !== null && condition.rounds <= passed)
    .map(({ condition }) => condition);
  for (const { condition, passed } of running) {
    const ticks = Math.min(passed, condition.rounds ?? passed, MOST_TICKS) - Number(condition.fresh ?? false);
    if (condition.fresh) applyLaterTraits(creature, condition);
    if (condition.name === CORRODING && !isFoe(creature)) corrodeFor(context, creature, ticks);
    for (let tick = 0; condition.eachRound !== undefined && tick < ticks; tick++)
      rollConditionDamage(context, creature, condition, condition.eachRound);
    if (condition.zone) applyZone(context, creature, condition, ticks, others);
    applyRecurring(context, creature, condition, passed, others);
    applyRoundEffect(context, creature, condition, Math.min(passed, (condition.rounds ?? Infinity) - 1, MOST_TICKS));
    if (condition.rounds !== null && !over.includes(condition)) condition.rounds -= passed;
  }
  for (const condition of endConditions(
    context,
    creature,
    (held) => over.includes(held) || (held.pool === 'limit' && held.points === 0),
  )) {
    if (condition.risesAs !== undefined && canRise(context, creature)) rise(context, creature, condition.risesAs, null);
    if (condition.name === RISING) riseAgain(context, creature);
    if (isDead(context.rules, creature) || condition.name === RISING) continue;
    const expire = conditionRule(context.rules, condition.name)?.onExpiry;
    if (expire) expire(context, creature, condition);
    else if (condition.releases) finishWindUp(context, creature, condition.releases, others);
    else if (condition.fatal) {
      context.log?.({
        kind: 'death',
        about: condition.name,
        who: creature.name,
        did: 'succumbs',
        why: `${condition.name} to the end`,
      });
      kill(context, creature, condition.tags);
    } else if (condition.atEnd !== undefined) rollConditionDamage(context, creature, condition, condition.atEnd);
    else
      context.log?.({
        kind: 'condition-ended',
        about: condition.name,
        who: `${creature.name}:`,
        did: conditionName(context.rules, condition.name),
        what: 'ends',
      });
  }
}
