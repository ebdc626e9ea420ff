import { listed } from '../../base/words';
import type { Cause } from '../../model/campaign/cause';
import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Power } from '../../model/content/effect';
import type { RulesContext } from '../../rules/api/context';
import { whyUnaffected } from './apply';
import { hitDiceOf, isTooStrong } from './bands';
import { sharedRoll } from './shared-roll';

function isForOne({ targets, area, most, hitDicePool, effects }: Power): boolean {
  if (targets === 'one' && (area ?? most ?? hitDicePool) === undefined) return true;
  const aimed = effects.filter(({ on }) => on !== 'self');
  return aimed.length > 0 && aimed.every(({ which }) => which === 'first');
}

function logReach(
  { log }: RulesContext,
  { name }: Pick<Power, 'name'>,
  reached: readonly Creature[],
  why: string,
): void {
  log?.({
    kind: 'note',
    about: 'targets',
    who: name,
    did: 'reaches',
    what: listed(reached.map((each) => each.name)) || 'nobody',
    why,
  });
}

/** How many hit dice a target uses up from a pool, of which `left` remain. */
function costOf(target: Creature, { wholeHitDice, hitDiceCosts, effects }: Power, pool: number, left: number): number {
  const row = hitDiceCosts?.find((each) => !isTooStrong(target, each));
  if (row) return row.cost;
  const dice = isFoe(target) ? target.monster.hitDice.count : target.level;
  // If the spell has a lesser effect on strong targets, one that exceeds the whole pool uses up the rest.
  if (dice > pool && left > 0 && effects.some(({ hitDiceOver }) => hitDiceOver)) return left;
  return wholeHitDice ? Math.max(1, dice) : dice;
}

/** Cuts the targets down to so many hit points in all, taking those with the fewest first. */
export function withinHitPoints(
  context: RulesContext,
  cause: Cause,
  targets: readonly Creature[],
  limit = Infinity,
): readonly Creature[] {
  let left = limit;
  const reached = targets.toSorted((a, b) => a.hp - b.hp).filter(({ hp }) => (left -= Math.max(0, hp)) >= 0);
  if (reached.length === targets.length) return targets;
  logReach(context, cause, reached, `${limit} hit points in all`);
  return reached;
}

/** Cuts the targets down to the power's count, hit dice and hit points. Immune targets use up none of those. */
export function withinLimits(
  context: RulesContext,
  power: Power,
  source: Creature,
  targets: readonly Creature[],
  cause: Cause,
): Creature[] {
  const { hitDicePool, most, effects } = power;
  const hitPointPool = power.hitPointPool ? source.hp : power.hitPointLimit;
  if (isForOne(power)) {
    if (targets.length > 1) logReach(context, power, targets.slice(0, 1), 'it is for one creature');
    return targets.slice(0, 1);
  }
  if ((hitDicePool ?? most ?? hitPointPool) === undefined) return [...targets];
  const count = most === undefined ? null : sharedRoll(context, cause, most);
  const pool = hitDicePool === undefined ? null : sharedRoll(context, cause, hitDicePool);
  let [creaturesLeft, diceLeft] = [count?.total ?? Infinity, pool?.total ?? Infinity];
  let pointsLeft = hitPointPool ?? Infinity;
  const aimed = effects.filter(({ on }) => on !== 'self');
  const inOrder = pool || hitPointPool ? targets.toSorted((a, b) => hitDiceOf(a) - hitDiceOf(b)) : targets;
  const reached = inOrder.filter((target) => {
    if (aimed.length > 0 && aimed.every((effect) => whyUnaffected(context, { source, target, effect, cause }) !== null))
      return true;
    diceLeft -= costOf(target, power, pool?.total ?? Infinity, diceLeft);
    pointsLeft -= Math.max(0, target.hp);
    return --creaturesLeft >= 0 && diceLeft >= 0 && pointsLeft >= 0;
  });
  if (context.log && (pool || reached.length < targets.length)) {
    const limits = [
      count && `${count.why} creatures`,
      pool && `${pool.why} ${power.hitDiceCosts ? 'points' : 'hit dice'}, weakest first`,
      hitPointPool && `${hitPointPool} hit points in all`,
    ];
    logReach(context, power, reached, limits.filter(Boolean).join(' · '));
  }
  return reached;
}
