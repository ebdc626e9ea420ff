import { boundsOf } from '../../../dice/expression';
import { amountAt } from '../../../model/content/amount';
import type { Effect, Traits } from '../../../model/content/effect';
import type { Impact } from '../../../rules/api/derived';
import type { Ruleset } from '../../../rules/api/ruleset';
import { conditionRule } from '../../effects/conditions';
import { sharesTag, traitsOfCondition } from '../../effects/traits';

/* Rough measures of what one effect does. They serve for choosing, and never decide what happens. */

/** How often a save is taken to fail. */
const SAVE_FAILURE_CHANCE = 0.6;
const EDGE_POINTS = 4;
const GREAT_STRENGTH = 18;

export function meanOf(amount: string | undefined, level: number): number {
  if (amount === undefined) return 0;
  const { min, max } = boundsOf(amountAt(amount, level));
  return (min + max) / 2;
}

function traitsGiven(rules: Ruleset, { condition }: Effect): Traits {
  return condition ? traitsOfCondition(rules, condition) : {};
}

/** How much a condition helps in a fight, in points on a d20. Negative when it hinders. `facing` has the enemy's tags. */
export function benefitOf(rules: Ruleset, effect: Effect, facing?: readonly string[]): number {
  const { modifiers = [], attackRate = 1, damageDice = 1, armorClass, abilities } = traitsGiven(rules, effect);
  const points = modifiers
    .filter(({ on }) => on === 'attack' || on === 'armor' || on === 'damage')
    .filter(({ when }) => !when || !facing || sharesTag(when, facing))
    .reduce((sum, { value = 0, edge }) => sum + value + (edge ? (edge === 'advantage' ? 1 : -1) * EDGE_POINTS : 0), 0);
  const shielding = armorClass?.atWorst !== undefined || ['absorb', 'decoy'].includes(effect.condition?.pool ?? '');
  const { set = 0, add = 0, times = 1 } = abilities?.str ?? {};
  const strength = (set >= GREAT_STRENGTH ? 3 : 0) + add / 2 + 4 * (times - 1);
  return points + 8 * (attackRate - 1) + 6 * (damageDice - 1) + strength + (shielding ? 3 : 0);
}

/** The share of a creature's strength that an effect takes away, besides its damage. */
export function shareLostTo(rules: Ruleset, effect: Effect): number {
  const { helpless, cannotAttack, outOfFight, berserk } = traitsGiven(rules, effect);
  if (effect.kills || effect.changesSide || helpless || cannotAttack || outOfFight) return 1;
  if (effect.condition?.fatal || berserk) return 0.5;
  const worsens = conditionRule(rules, effect.condition?.name ?? '')?.onExpiry !== undefined;
  return effect.drainsLevels || worsens || benefitOf(rules, effect) < 0 ? 0.25 : 0;
}

function damageOf({ damage, condition }: Effect, level: number): number {
  return meanOf(damage, level) + 2 * meanOf(condition?.eachRound, level) + meanOf(condition?.atEnd, level) / 2;
}

export function isHarmful(rules: Ruleset, effect: Effect): boolean {
  return damageOf(effect, 1) + damageOf(effect, 9) + shareLostTo(rules, effect) > 0;
}

/** `isDisabled` is for a target that already cannot fight, so that disabling it again is worth nothing. */
export function impactOf(rules: Ruleset, effects: readonly Effect[], level: number, isDisabled: boolean): Impact {
  let [damage, share] = [0, 0];
  for (const effect of effects) {
    const rare = effect.onFace !== undefined || effect.afterHits !== undefined;
    const reaches = (effect.attackRoll ? 0.5 : 1) * (rare ? 0.25 : 1) * ((effect.chance ?? 100) / 100);
    const lands = reaches * (effect.save ? SAVE_FAILURE_CHANCE : 1);
    damage += damageOf(effect, level) * (effect.save === 'half' ? (reaches + lands) / 2 : lands);
    if (!isDisabled || effect.kills) share = Math.max(share, lands * shareLostTo(rules, effect));
  }
  return { damage, share };
}
