import type { Cause } from '../../model/campaign/cause';
import { isFoe } from '../../model/campaign/creature';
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
import { spendHitCharge } from '../items/hit-charges';
import type { EffectApplication } from './application';
import { hitDiceOf, isItsMoment, isRolled, isTooStrong, isTooWeak, whyOutsideBand } from './bands';
import { rollPercentChance } from './chance';
import { whyDeadTooLong } from './death';
import { addCondition } from './giving-conditions';
import { halved, hurt, regain, resisted, soakDamage } from './harm';
import { immunityOf, immunityTo, kindsOf } from './immunity';
import { applyOutcomes } from './outcomes';
import { sharedRoll } from './shared-roll';
import { isBeneathNotice } from './spell-defences';
import { modifiersOn, sharesTag, valuesOf } from './traits';

type Rolled = Cause['rolled'][string];

const BLOW_TAGS = ['missile', 'blunt', 'slashing', 'piercing'];
const PHYSICAL_TAGS = [...BLOW_TAGS, 'melee', 'dodge'];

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
  const nature = [...tags, ...also, ...creature.conditions.map(({ name }) => name)];
  if (effect.unless?.includes('infravision') && rules.movement.infravision(creature) > 0) nature.push('infravision');
  if (effect.onlyIf && !sharesTag(effect.onlyIf, nature)) return `${effect.onlyIf.join(' or ')} only`;
  if (effect.andIf && !sharesTag(effect.andIf, nature)) return `${effect.andIf.join(' or ')} only`;
  const spared = effect.unless?.find((tag) => nature.includes(tag));
  if (spared === undefined) return null;
  return spared === 'infravision' ? 'has infravision' : `counts as ${spared}`;
}

/** Whether an effect can touch a living creature of this kind. */
export function canAffect(rules: Ruleset, target: Profile, effect: Effect, cause: Cause): boolean {
  return (
    whyTagsExclude(rules, target, effect, []) === null &&
    !isTooStrong(target.creature, effect) &&
    !isTooWeak(target.creature, effect) &&
    !isBeneathNotice(target.traits, cause) &&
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
  const outside = whyOutsideBand(target, effect);
  if (outside !== null) return outside;
  const meetsGlobe = effect.dispels !== undefined && target.conditions.some(({ traits }) => traits?.immuneToSpellsUpTo);
  if (
    application.source?.id !== target.id &&
    !meetsGlobe &&
    isBeneathNotice(context.rules.traitsOf(target), application.cause)
  )
    return 'too low a spell';
  if (!isInHitDiceRange(target, effect, application.cause)) return 'another number of hit dice';
  const most =
    dead && effect.deadWithin !== undefined ? amountAt(effect.deadWithin, application.cause.level).constant : Infinity;
  const late = whyDeadTooLong(context, target, most);
  if (late) return late;
  if (effect.sparesFighters && isFighting(context, application)) return 'already fighting';
  const immunity = immunityTo(context, target, [...tagsIn(application), ...kindsOf(context.rules, effect)]);
  return immunity ? `immune to ${immunity}` : null;
}

/** The damage that an effect deals before any save, if it deals any. */
function damageOf(context: RulesContext, { target, effect, cause }: EffectApplication): Rolled | undefined {
  const { damage, takesShare, leaves, repeatsBlow } = effect;
  const hp = Math.max(0, target.hp);
  if (takesShare !== undefined)
    return { total: Math.floor(hp * takesShare), why: `${Math.round(100 * takesShare)}% of ${hp}`, dice: 1 };
  if (repeatsBlow !== undefined)
    return { total: (cause.blow ?? 0) * repeatsBlow, why: `${repeatsBlow} × the blow’s ${cause.blow ?? 0}`, dice: 1 };
  if (effect.plusArmorClass && damage !== undefined) {
    const base = sharedRoll(context, cause, damage);
    const armor = context.rules.sheet.armorClassOf?.(target) ?? 0;
    return { ...base, total: Math.max(0, base.total + armor), why: `${base.why} + AC ${armor}` };
  }
  if (leaves === undefined) return damage === undefined ? undefined : sharedRoll(context, cause, damage);
  const { total, why } = sharedRoll(context, cause, leaves);
  return { total: Math.max(0, hp - total), why: `all but ${why}`, dice: 1 };
}

/** Returns the damage taken, or nothing if the effect deals none. */
function dealDamage(context: RulesContext, application: EffectApplication, saved: boolean): number | undefined {
  const { target, effect, cause } = application;
  const half = saved && effect.damageIfSaved === undefined;
  if (half && effect.save !== 'half') return undefined;
  const tags = tagsIn(application);
  if (half && sharesTag(valuesOf(context.rules.traitsOf(target), 'noneIfSaved').flat(), tags)) return undefined;
  const rolled =
    saved && effect.damageIfSaved !== undefined
      ? sharedRoll(context, cause, effect.damageIfSaved)
      : damageOf(context, application);
  if (!rolled) return undefined;
  const failed = !saved && effect.save !== undefined;
  const twice = failed && sharesTag(valuesOf(context.rules.traitsOf(target), 'doublesIfFailed').flat(), tags);
  const harm = {
    damage: half ? halved(rolled.total) : rolled.total * (twice ? 2 : 1),
    why: `${(effect.name ?? cause.name).toLowerCase()} ${rolled.why}${half ? ', halved' : twice ? ', doubled' : ''}`,
  };
  // The blow that it repeats has already passed armour and resistances.
  if (effect.repeatsBlow) return hurt(context, target, harm, tags);
  const through = isBruteForce(application) ? soakDamage(context, target, harm) : harm;
  return hurt(context, target, resisted(context, target, through, tags, rolled.dice), tags);
}

function applyAfterSave(context: RulesContext, application: EffectApplication, saved: boolean): void {
  const { source, target, effect, cause } = application;
  if (effect.spendsCharge && source && !isFoe(source) && (!saved || effect.spendsCharge === 'always'))
    spendHitCharge(context, source, effect);
  const dealt = dealDamage(context, application, saved);
  if (effect.feeds && source && source.hp > 0)
    regain(context, source, Math.floor(effect.feeds * (dealt ?? (saved ? 0 : (cause.blow ?? 0)))), 'by feeding');
  if (!saved) applyOutcomes(context, application);
  else if (effect.conditionIfSaved && !isDead(context.rules, target))
    addCondition(context, { ...application, effect: { ...effect, changesSide: false } }, effect.conditionIfSaved);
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
  if (!isInHitDiceRange(target, effect, cause) || !isItsMoment(context, application) || !isRolled(context, application))
    return;
  const landed = tryEffect(context, application);
  const strikes = effect.damage !== undefined && cause.blow === undefined && !cause.isReaction;
  if (landed && strikes && source && source.id !== target.id)
    context.rules.react(context, target, { on: 'struck', by: source, tags: tagsIn(application) });
}

/** Returns whether it reached its target, even if that was immune to it. */
function tryEffect(context: RulesContext, application: EffectApplication): boolean {
  const { source, target, effect, cause } = application;
  const name = effect.name ?? cause.name;
  const spared = whyUnaffected(context, application);
  if (spared !== null) {
    // An on-hit effect for some kinds of target is not logged when it hits any other kind.
    if (cause.blow === undefined || !(effect.onlyIf ?? whyOutsideBand(target, effect)))
      context.log?.({
        kind: 'no-effect',
        who: target.name,
        did: 'is not affected',
        what: `by ${name.toLowerCase()}`,
        why: spared,
      });
    return whyWrongKind(context, application) === null;
  }
  const less = effect.chanceLess === undefined ? 0 : amountAt(effect.chanceLess, cause.level).constant;
  if (effect.chance !== undefined && !rollPercentChance(context, context.dice, name, Math.max(0, effect.chance - less)))
    return false;
  if (effect.attackRoll && source && source.id !== target.id) {
    const { tags = [] } = effect;
    // The power's own range has been checked. Stating a reach also keeps tags from being guessed from the name.
    const reach = tags.includes('missile') ? { ranged: true, ranges: [Infinity] } : { reachFeet: Infinity };
    const touch = { name: name.toLowerCase(), tags, ...reach };
    const { hit, why } = rollToHit(context, source, target, matchupIn(context, source, target, touch), {});
    const isBlow = sharesTag(BLOW_TAGS, tags);
    context.log?.({
      kind: 'attack',
      about: 'touch',
      success: hit,
      who: source.name,
      did: hit ? (isBlow ? 'hits' : 'touches') : 'misses',
      what: target.name,
      why,
    });
    if (!hit) return false;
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
  return true;
}
