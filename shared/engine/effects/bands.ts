import { explainRoll, roll } from '../../dice/roll';
import { statedDice } from '../../dice/stated';
import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Effect } from '../../model/content/effect';
import type { RulesContext } from '../../rules/api/context';
import type { EffectApplication } from './application';

/* What decides which of a power's effects is the one for a creature: its hit dice, its hit points, a roll, or the moment. */

/** Hit dice as one number, in which 4+3 is 4.3. A character counts a die for each level. */
export function hitDiceOf(creature: Creature): number {
  return isFoe(creature)
    ? creature.monster.hitDice.count + Math.min(9, creature.monster.hitDice.bonus) / 10
    : creature.level;
}

export function isTooStrong(target: Creature, { belowHitDice }: Effect): boolean {
  return belowHitDice !== undefined && hitDiceOf(target) >= belowHitDice - 1e-9;
}

export function isTooWeak(target: Creature, { fromHitDice }: Effect): boolean {
  return fromHitDice !== undefined && hitDiceOf(target) < fromHitDice - 1e-9;
}

export function hasHitPointsFor({ hp }: Creature, { hitPoints }: Effect): boolean {
  return hitPoints === undefined || (hp >= hitPoints[0] && hp <= hitPoints[1]);
}

/** Why the target's hit dice or hit points are outside those that the effect is for; null when they are not. */
export function whyOutsideBand(target: Creature, effect: Effect): string | null {
  if (isTooStrong(target, effect)) return 'too many hit dice';
  if (isTooWeak(target, effect)) return 'too few hit dice';
  return hasHitPointsFor(target, effect) ? null : `has ${target.hp} hit points`;
}

export function isItsMoment({ fight }: RulesContext, { target, effect: { onlyWhen } }: EffectApplication): boolean {
  if (onlyWhen === undefined) return true;
  const side = fight?.seats[target.id]?.side;
  return fight?.round === 1 && (onlyWhen === 'first round' || (side !== undefined && fight.surprised.includes(side)));
}

/** Whether the roll on a random table comes to this effect's row. The first row to ask makes the roll. */
export function isRolled({ dice, log }: RulesContext, { target, effect, cause }: EffectApplication): boolean {
  if (!effect.onRoll) return true;
  const { from, to = from, each } = effect.onRoll;
  const key = `table ${effect.onRoll.dice} ${each ? target.id : ''}`;
  let total = cause.rolled[key]?.total;
  if (total === undefined) {
    const rolled = roll(statedDice(effect.onRoll.dice), dice);
    total = rolled.total;
    cause.rolled[key] = { total, why: '', dice: 0 };
    const who = each ? `${cause.name}, for ${target.name}:` : `${cause.name}:`;
    log?.({ kind: 'roll', about: 'table', who, did: String(total), why: explainRoll(rolled) });
  }
  return total >= from && total <= to;
}
