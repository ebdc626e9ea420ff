import { boundsOf } from '../../../dice/expression';
import { amountAt } from '../../../model/content/amount';
import type { Effect, Traits } from '../../../model/content/effect';
import type { Impact } from '../../../rules/api/derived';
import type { Ruleset } from '../../../rules/api/ruleset';
import { conditionRule } from '../../effects/conditions';
import { sharesTag, traitsOfCondition } from '../../effects/traits';
import { BEHIND_A_WALL } from '../../effects/walls';

/* Rough measures of what one effect does. They serve for choosing, and never decide what happens. */

/** How often a save is taken to fail. */
const SAVE_FAILURE_CHANCE = 0.6;
const EDGE_POINTS = 4;
const GREAT_STRENGTH = 18;
/** What a fighting form, a blade's enchantment or a ward is taken to be worth, in points on a d20. */
const BOON_POINTS = 4;
/** The damage that a blow is taken to deal, where an effect repeats it. */
const USUAL_BLOW = 6;
/** A creature that is out of action for this many rounds has missed the part of a fight that decides it. */
export const DECIDING_ROUNDS = 4;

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
  const { modifiers = [], attackRate = 1, damageDice = 1, armorClass, abilities, bars } = traitsGiven(rules, effect);
  const points = modifiers
    .filter(({ on }) => on === 'attack' || on === 'armor' || on === 'damage')
    .filter(({ when }) => !when || !facing || sharesTag(when, facing))
    .reduce((sum, { value = 0, edge }) => sum + value + (edge ? (edge === 'advantage' ? 1 : -1) * EDGE_POINTS : 0), 0);
  const shielding = armorClass?.atWorst !== undefined || ['absorb', 'decoy'].includes(effect.condition?.pool ?? '');
  const { set = 0, add = 0, times = 1 } = abilities?.str ?? {};
  const strength = (set >= GREAT_STRENGTH ? 3 : 0) + add / 2 + 4 * (times - 1);
  const { onHit, powers } = conditionRule(rules, effect.condition?.name ?? '') ?? {};
  const boons = [
    effect.transforms && !effect.save,
    onHit,
    powers?.some(({ trigger }) => trigger?.on !== 'round'),
    bars && (!facing || sharesTag(bars, facing)),
  ];
  return (
    BOON_POINTS * boons.filter(Boolean).length +
    points +
    8 * (attackRate - 1) +
    6 * (damageDice - 1) +
    strength +
    (shielding ? 3 : 0)
  );
}

/** The share of a creature's strength that an effect takes away, besides its damage. */
export function shareLostTo(rules: Ruleset, effect: Effect): number {
  const { helpless, cannotAttack, outOfFight, berserk, inside, turnsOnFriends, cannotCast } = traitsGiven(
    rules,
    effect,
  );
  if (effect.condition?.name === BEHIND_A_WALL) return 0.5;
  if (turnsOnFriends ?? (effect.transforms && effect.save)) return 1;
  if (effect.leaves !== undefined || effect.takesShare) return effect.takesShare ?? 0.9;
  if (effect.kills || effect.changesSide || helpless || cannotAttack || outOfFight) return 1;
  const { onExpiry, powers } = conditionRule(rules, effect.condition?.name ?? '') ?? {};
  const bewilders = powers?.some(({ trigger, targets }) => trigger?.on === 'round' && targets === 'self');
  if (effect.condition?.fatal || berserk || inside || bewilders) return 0.5;
  const worsens =
    onExpiry !== undefined || effect.changesScore?.loses !== undefined || (cannotCast && effect.save && effect.onlyIf);
  return effect.drainsLevels || worsens || benefitOf(rules, effect) < 0 ? 0.25 : 0;
}

function damageOf({ damage, condition, repeatsBlow = 0 }: Effect, level: number): number {
  return (
    meanOf(damage, level) +
    USUAL_BLOW * repeatsBlow +
    2 * meanOf(condition?.eachRound, level) +
    meanOf(condition?.atEnd, level) / 2
  );
}

export function isHarmful(rules: Ruleset, effect: Effect): boolean {
  return damageOf(effect, 1) + damageOf(effect, 9) + shareLostTo(rules, effect) > 0;
}

/** Roughly how often an effect gets past its row of a table and its chance. */
export function likelihoodOf({ onRoll, chance = 100 }: Effect): number {
  if (!onRoll) return chance / 100;
  const { min, max } = boundsOf(amountAt(onRoll.dice, 1));
  return ((chance / 100) * ((onRoll.to ?? onRoll.from) - onRoll.from + 1)) / (max - min + 1);
}

/** The share of a fight for which an effect lasts, less the rounds that its user gives up for it. */
function shareOfFight(rules: Ruleset, effect: Effect, level: number, roundsSpent: number): number {
  const { condition, kills, leaves, takesShare, drainsLevels } = effect;
  if (condition?.rounds === undefined || (condition.fatal ?? kills ?? leaves ?? takesShare ?? drainsLevels)) return 1;
  const { onExpiry } = conditionRule(rules, condition.name) ?? {};
  const stretch = (condition.roundSeconds ?? rules.time.roundSeconds) / rules.time.roundSeconds;
  const rounds = Math.max(1, meanOf(condition.rounds, level) * stretch);
  return onExpiry ? 1 : Math.min(1, (rounds - roundsSpent) / DECIDING_ROUNDS);
}

/**
 * `isDisabled` is for a target that already cannot fight, so that disabling it again is worth nothing. `roundsSpent` is 1
 * for a power that only trades its user's round for those of its victim.
 */
export function impactOf(
  rules: Ruleset,
  effects: readonly Effect[],
  level: number,
  isDisabled: boolean,
  roundsSpent: number,
): Impact {
  let [damage, share, shareByTable] = [0, 0, 0];
  for (const effect of effects) {
    const rare =
      (effect.onFace ?? effect.afterHits ?? effect.byMargin ?? effect.afterShare ?? effect.onlyWhen) !== undefined;
    const reaches = (effect.attackRoll ? 0.5 : 1) * (rare ? 0.25 : 1) * likelihoodOf(effect);
    const lands = reaches * (effect.save ? SAVE_FAILURE_CHANCE : 1);
    damage += damageOf(effect, level) * (effect.save === 'half' ? (reaches + lands) / 2 : lands);
    const taken = !isDisabled || effect.kills ? shareLostTo(rules, effect) : 0;
    const lost = taken && lands * taken * shareOfFight(rules, effect, level, roundsSpent);
    if (effect.onRoll) shareByTable += lost;
    else share = Math.max(share, lost);
  }
  return { damage, share: Math.max(share, Math.min(1, shareByTable)) };
}
