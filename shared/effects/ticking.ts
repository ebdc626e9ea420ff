import { type Condition, type Creature, isFoe } from '../campaign/creature';
import { isDead } from '../combat/lineup';
import { explainRoll, roll } from '../dice/roll';
import { statedDice } from '../dice/stated';
import { corrodeFor, CORRODING } from '../items/worn';
import { recalled } from '../combat/recall';
import { hasTrait, traitsOfCondition } from './traits';
import type { Ruleset, Stage } from '../rules/ruleset';
import { endConditions, hurt, soaked } from './harm';
import { immunityTo } from './immunity';
import { release } from './wind-up';
import { regenerate, riseAgain, RISING } from './regeneration';
import { befall, befallsIn } from './clouds';
import { recur, recurs } from './lingering';
import { canRise, rise } from './summoning';
import { noteCauseOfDeath } from './death';

/** Past this many rounds of one hurt, everyone is dead or the hurt does nothing. */
const MOST_TICKS = 200;

function suffer(stage: Stage, creature: Creature, condition: Condition, amount: string): void {
  const { name, tags = [], pool, points } = condition;
  const most = pool === 'limit' ? points : undefined;
  if (most === 0 || isDead(stage.rules, creature) || immunityTo(stage, creature, tags)) return;
  const rolled = roll(statedDice(amount), stage.dice);
  const damage = Math.min(most ?? Infinity, Math.max(0, rolled.total));
  if (most !== undefined) condition.points = most - damage;
  const why = stage.log
    ? `${name} ${explainRoll(rolled)}${most === undefined ? '' : `, of the ${most} left to take`}`
    : '';
  // A grip is as much a blow as the hit that made it.
  const isGrip = condition.holderId !== undefined && tags.length === 0;
  hurt(stage, creature, isGrip ? soaked(stage, creature, { damage, why }) : { damage, why }, tags);
}

/** For how many of the coming rounds a condition is held in check by another. */
export function roundsDelayed(
  { rules }: Pick<Stage, 'rules'>,
  { conditions }: Pick<Creature, 'conditions'>,
  { name }: Condition,
): number {
  const delaying = conditions.filter((other) => traitsOfCondition(rules, other).delays?.includes(name));
  return Math.max(0, ...delaying.map(({ rounds }) => rounds ?? Infinity));
}

const hasDelays = recalled((creature, rules: Ruleset) => hasTrait(rules.traitsOf(creature), 'delays'));

/** Whether nothing comes of a condition in these rounds but that they pass, as is nearly always so. */
function onlyWaits(stage: Stage, condition: Condition, rounds: number): boolean {
  const { name, rounds: left, fresh, eachRound, pool } = condition;
  const acts = (fresh ?? eachRound) !== undefined || recurs(condition) || befallsIn(stage.rules).has(name);
  return !acts && pool !== 'limit' && name !== CORRODING && (left === null || left > rounds);
}

/** A grip is whole from the round after the blow that made it. */
function takeFullHold(creature: Creature, condition: Condition): void {
  delete condition.fresh;
  if (!condition.laterTraits) return;
  condition.traits = condition.laterTraits;
  delete condition.laterTraits;
  creature.conditions = [...creature.conditions];
}

/** Runs a creature's conditions on by some rounds, which the stage's clock has already passed. */
export function countDown(stage: Stage, creature: Creature, rounds: number, others: readonly Creature[] = []): void {
  regenerate(stage, creature, rounds);
  const { conditions } = creature;
  if (conditions.length === 0) return;
  if (
    hasDelays(creature, stage.rules) === false &&
    conditions.every((condition) => onlyWaits(stage, condition, rounds))
  ) {
    for (const condition of conditions) if (condition.rounds !== null) condition.rounds -= rounds;
    return;
  }
  const running = creature.conditions.map((condition) => ({
    condition,
    passed: Math.max(0, rounds - roundsDelayed(stage, creature, condition)),
  }));
  const over = running
    .filter(({ condition, passed }) => condition.rounds !== null && condition.rounds <= passed)
    .map(({ condition }) => condition);
  for (const { condition, passed } of running) {
    const ticks = Math.min(passed, condition.rounds ?? passed, MOST_TICKS) - Number(condition.fresh ?? false);
    if (condition.fresh) takeFullHold(creature, condition);
    if (condition.name === CORRODING && !isFoe(creature)) corrodeFor(stage, creature, ticks);
    for (let tick = 0; condition.eachRound !== undefined && tick < ticks; tick++)
      suffer(stage, creature, condition, condition.eachRound);
    recur(stage, creature, condition, passed, others);
    befall(stage, creature, condition, Math.min(passed, (condition.rounds ?? Infinity) - 1, MOST_TICKS));
    if (condition.rounds !== null && !over.includes(condition)) condition.rounds -= passed;
  }
  for (const condition of endConditions(
    stage,
    creature,
    (held) => over.includes(held) || (held.pool === 'limit' && held.points === 0),
  )) {
    if (condition.risesAs !== undefined && canRise(stage, creature)) rise(stage, creature, condition.risesAs, null);
    if (condition.name === RISING) riseAgain(stage, creature);
    if (isDead(stage.rules, creature) || condition.name === RISING) continue;
    const expire = stage.rules.conditions.find(({ name }) => name === condition.name)?.onExpiry;
    if (expire) expire(stage, creature);
    else if (condition.releases) release(stage, creature, condition.releases, others);
    else if (condition.fatal) {
      stage.log?.({ who: creature.name, did: 'succumbs', why: `${condition.name} to the end` });
      stage.rules.combat.harm(stage, creature, creature.hp - stage.rules.combat.deadAt);
      noteCauseOfDeath(stage, creature, condition.tags);
    } else if (condition.atEnd !== undefined) suffer(stage, creature, condition, condition.atEnd);
    else stage.log?.({ who: `${creature.name}:`, did: condition.name, what: 'ends' });
  }
}
