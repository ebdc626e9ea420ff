import type { Cause } from '../../model/campaign/cause';
import { type Creature, isFoe } from '../../model/campaign/creature';
import type { CreatureState } from '../../model/campaign/creature-state';
import { amountAt } from '../../model/content/amount';
import type { Effect } from '../../model/content/effect';
import type { Ruling, SaveRequest } from '../../rules/api/combat';
import type { RulesContext } from '../../rules/api/context';
import type { Profile } from '../../rules/api/profile';
import type { Ruleset } from '../../rules/api/ruleset';
import { sumOf } from '../combat/d20';
import { rollToHit } from '../combat/house-attacks';
import { isDead } from '../combat/lineup';
import { matchupIn } from '../combat/matchup';
import type { EffectApplication } from './application';
import { rollPercentChance } from './chance';
import { whyDeadTooLong } from './death';
import { halved, hurt, resisted, soakDamage } from './harm';
import { immunityOf, immunityTo, kindsOf } from './immunity';
import { applyOutcomes, sharedRoll } from './outcomes';
import { modifiersOn, sharesTag } from './traits';

const PHYSICAL_TAGS = ['melee', 'missile', 'blunt', 'slashing', 'piercing', 'dodge'];

/** Hit dice as one number, in which 4+3 is 4.3. A character counts a die for each level. */
export function hitDiceOf(creature: Creature): number {
  return isFoe(creature)
    ? creature.monster.hitDice.count + Math.min(9, creature.monster.hitDice.bonus) / 10
    : creature.level;
}

function tagsIn({ effect, cause }: Pick<EffectApplication, 'effect' | 'cause'>): string[] {
  return [...(effect.tags ?? []), ...(cause.tags ?? []), ...(cause.isSpell ? ['spell', 'magic'] : [])];
}

/** Whether the target is already fighting. In the first round only those who have acted are; later everyone is. */
function isFighting({ fight }: RulesContext, { source, target }: EffectApplication): boolean {
  const seat = fight?.seats[target.id];
  return seat !== undefined && (fight?.round !== 1 || (seat.acted && target.id !== source?.id));
}

/** Whether the target's hit dice, less the caster's level, are in the effect's range. */
function isInHitDiceRange(target: CreatureState, { hitDiceOver }: Effect, cause: Cause): boolean {
  if (!hitDiceOver) return true;
  const over = Math.floor(isFoe(target) ? target.monster.hitDice.count : target.level) - cause.level;
  return over >= hitDiceOver[0] && over <= hitDiceOver[1];
}

function isTooStrong(target: CreatureState, { belowHitDice }: Effect): boolean {
  return belowHitDice !== undefined && hitDiceOf(target) >= belowHitDice - 1e-9;
}

/** Whether the effect is a monster's hug or trampling, which armour soaks like a blow. */
function isBruteForce(application: EffectApplication): boolean {
  const { source } = application;
  return source !== null && isFoe(source) && tagsIn(application).every((tag) => PHYSICAL_TAGS.includes(tag));
}

/** Why the effect is not for a creature of this kind, or in this state; null when it is. */
export function whyWrongKind(
  context: RulesContext,
  { target, effect }: Pick<EffectApplication, 'target' | 'effect'>,
): string | null {
  if (!effect.onlyIf && !effect.unless) return null;
  const death = isDead(context.rules, target)
    ? ['dead', ...(target.death?.of ?? []).map((tag) => `killed by ${tag}`)]
    : [];
  return whyTagsExclude(context.rules, context.rules.derived.profile(target), effect, death);
}

/** `also` has tags that the creature counts as having, besides its own. */
function whyTagsExclude(
  rules: Ruleset,
  { creature, tags }: Profile,
  effect: Effect,
  also: readonly string[],
): string | null {
  const nature = [...tags, ...also];
  if (effect.unless?.includes('infravision') && rules.movement.infravision(creature) > 0) nature.push('infravision');
  if (effect.onlyIf && !sharesTag(effect.onlyIf, nature)) return `${effect.onlyIf.join(' or ')} only`;
  const spared = effect.unless?.find((tag) => nature.includes(tag));
  if (spared === undefined) return null;
  return spared === 'infravision' ? 'has infravision' : `counts as ${spared}`;
}

/** Whether an effect can touch a living creature of this kind. */
export function canAffect(rules: Ruleset, target: Profile, effect: Effect, cause: Cause): boolean {
  return (
    whyTagsExclude(rules, target, effect, []) === null &&
    !isTooStrong(target.creature, effect) &&
    isInHitDiceRange(target.creature, effect, cause) &&
    immunityOf(target, [...tagsIn({ effect, cause }), ...kindsOf(rules, effect)]) === undefined
  );
}

/** Why the effect cannot touch this target at all; null when it can. */
export function whyUnaffected(context: RulesContext, application: EffectApplication): string | null {
  const { target, effect } = application;
  const unfit = whyWrongKind(context, application);
  if (unfit !== null) return unfit;
  const dead = isDead(context.rules, target);
  if (isTooStrong(target, effect)) return 'too many hit dice';
  if (!isInHitDiceRange(target, effect, application.cause)) return 'another number of hit dice';
  const most =
    dead && effect.deadWithin !== undefined ? amountAt(effect.deadWithin, application.cause.level).constant : Infinity;
  const late = whyDeadTooLong(context, target, most);
  if (late) return late;
  if (effect.sparesFighters && isFighting(context, application)) return 'already fighting';
  const immunity = immunityTo(context, target, [...tagsIn(application), ...kindsOf(context.rules, effect)]);
  return immunity ? `immune to ${immunity}` : null;
}

function applyAfterSave(context: RulesContext, application: EffectApplication, saved: boolean): void {
  const { target, effect, cause } = application;
  const amount = saved ? (effect.damageIfSaved ?? (effect.save === 'half' ? effect.damage : undefined)) : effect.damage;
  if (amount !== undefined) {
    const { total, why, dice } = sharedRoll(context, cause, amount);
    const half = saved && effect.damageIfSaved === undefined;
    const harm = {
      damage: half ? halved(total) : total,
      why: `${(effect.name ?? cause.name).toLowerCase()} ${why}${half ? ', halved' : ''}`,
    };
    const through = isBruteForce(application) ? soakDamage(context, target, harm) : harm;
    hurt(context, target, resisted(context, target, through, tagsIn(application), dice), tagsIn(application));
  }
  if (!saved) applyOutcomes(context, application);
}

export function saveRequestOf(application: EffectApplication): SaveRequest {
  const { source, effect, cause } = application;
  return {
    name: effect.name ?? cause.name,
    tags: tagsIn(application),
    source,
    bonus: (effect.saveBonus ?? 0) + (effect.saveBonusByCount?.[(cause.among ?? 1) - 1] ?? 0),
  };
}

/** Rolls the save, and does what follows from it. */
export function resolveSave(context: RulesContext, application: EffectApplication, ruling: Ruling = {}): void {
  const saveRequest = saveRequestOf(application);
  const potency = saveRequest.source
    ? sumOf(modifiersOn(context.rules.traitsOf(saveRequest.source), 'potency', saveRequest.tags))
    : 0;
  const saved = context.rules.combat.rollSave(
    context,
    application.target,
    { ...saveRequest, bonus: saveRequest.bonus - potency },
    application.effect.savesTwice ? { edge: 'disadvantage', ...ruling } : ruling,
  );
  applyAfterSave(context, application, saved);
}

/** Takes one effect through immunity, chance, attack roll and save. In a fight, a character's save waits for its player. */
export function applyEffect(context: RulesContext, stated: EffectApplication): void {
  const adapted = context.rules.combat.adaptEffect?.(stated.effect, stated.cause) ?? stated.effect;
  const application = adapted === stated.effect ? stated : { ...stated, effect: adapted };
  const { source, target, effect, cause } = application;
  if (!isInHitDiceRange(target, effect, cause)) return;
  const name = effect.name ?? cause.name;
  const spared = whyUnaffected(context, application);
  if (spared !== null) {
    // An on-hit effect for some kinds of target is not logged when it hits any other kind.
    if (cause.blow === undefined || !effect.onlyIf)
      context.log?.({
        kind: 'no-effect',
        who: target.name,
        did: 'is not affected',
        what: `by ${name.toLowerCase()}`,
        why: spared,
      });
    return;
  }
  if (effect.chance !== undefined && !rollPercentChance(context, context.dice, name, effect.chance)) return;
  if (effect.attackRoll && source && source.id !== target.id) {
    const { tags = [] } = effect;
    // The power's own range has been checked. Stating a reach also keeps tags from being guessed from the name.
    const reach = tags.includes('missile') ? { ranged: true, ranges: [Infinity] } : { reachFeet: Infinity };
    const touch = { name: name.toLowerCase(), tags, ...reach };
    const { hit, why } = rollToHit(context, source, target, matchupIn(context, source, target, touch), {});
    context.log?.({
      kind: 'attack',
      about: 'touch',
      success: hit,
      who: source.name,
      did: hit ? 'touches' : 'misses',
      what: target.name,
      why,
    });
    if (!hit) return;
  }
  const tooWeak = effect.savesFromHitDice !== undefined && hitDiceOf(target) < effect.savesFromHitDice;
  if (tooWeak || (effect.save === undefined && effect.damageIfSaved === undefined)) {
    applyAfterSave(context, application, false);
  } else if (source && !isFoe(target) && context.fight?.seats[target.id]) {
    if (effect.damage !== undefined) sharedRoll(context, cause, effect.damage);
    context.fight.pending.push({
      attackerId: source.id,
      targetId: target.id,
      save: { effect, cause: { ...cause, rolled: { ...cause.rolled } } },
    });
  } else {
    resolveSave(context, application);
  }
}
