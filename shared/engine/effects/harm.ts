import { counted } from '../../base/words';
import { type Condition, type Creature, isFoe } from '../../model/campaign/creature';
import type { ConditionState } from '../../model/campaign/creature-state';
import type { LogEvent } from '../../model/campaign/log';
import type { Traits } from '../../model/content/effect';
import type { Damage } from '../../rules/api/combat';
import type { RulesContext } from '../../rules/api/context';
import type { Profile } from '../../rules/api/profile';
import type { Ruleset } from '../../rules/api/ruleset';
import { updatePresence } from '../combat/absence';
import { isDead } from '../combat/lineup';
import { conditionRule, logConditionEnded, removeConditions } from './conditions';
import { noteCauseOfDeath } from './death';
import { immunityOf } from './immunity';
import { beginToRise, recordScars } from './regeneration';
import { sharesTag, traitsOfCondition, valuesOf } from './traits';

/** Halves damage, rounding down, but never from 1 to 0. */
export function halved(damage: number): number {
  return Math.min(damage, Math.max(1, Math.floor(damage / 2)));
}

/** What is left of some damage after the creature's immunities. `dice` is how many were rolled for it. */
export function resisted(
  context: RulesContext,
  creature: Creature,
  harm: Damage,
  tags: readonly string[],
  dice = 1,
): Damage {
  const profile = context.rules.derived.profile(creature);
  const food = profile.hasDefences && creature.hp > 0 ? healingHarmOf(profile, tags) : undefined;
  if (food) regain(context, creature, food.perDie ? dice : harm.damage, `by ${food.tags.join(' or ')}`);
  return resistedBy(profile, harm, tags, dice);
}

function healingHarmOf({ traits }: Profile, tags: readonly string[]): Traits['healedBy'] {
  return valuesOf(traits, 'healedBy').find((each) => sharesTag(each.tags, tags));
}

/** Gives back hit points that come from harm done, and not from a cure. */
export function regain(context: RulesContext, creature: Creature, points: number, why: string): void {
  const healed = Math.min(points, creature.maxHp - creature.hp);
  if (healed <= 0) return;
  context.log?.({ kind: 'healing', who: creature.name, did: 'is healed', healed, why });
  context.rules.combat.heal(context, creature, healed);
}

/** A weapon's enchantment is among its tags: "magic" for +1, and "+2" and so on for more. */
function isTooPlain(plus: number, tags: readonly string[]): boolean {
  if (!sharesTag(['melee', 'missile'], tags) || tags.includes('spell')) return false;
  return !tags.some((tag) => (tag === 'magic' ? 1 : tag.startsWith('+') ? Number(tag) : 0) >= plus);
}

export function resistedBy(profile: Profile, harm: Damage, tags: readonly string[], dice = 1): Damage {
  const sources = profile.traits;
  if (!profile.hasDefences) return harm;
  const immunity = immunityOf(profile, tags);
  if (immunity) return { damage: 0, why: `${harm.why} · immune to ${immunity}` };
  const needs = valuesOf(sources, 'hurtOnlyBy').find((kinds) => !sharesTag(kinds, tags));
  if (needs) return { damage: 0, why: `${harm.why} · hurt only by ${needs.join(' or ')}` };
  const plus = valuesOf(sources, 'needsPlus').find((each) => isTooPlain(each, tags));
  if (plus) return { damage: 0, why: `${harm.why} · needs a +${plus} weapon` };
  if (healingHarmOf(profile, tags)) return { damage: 0, why: `${harm.why} · it heals instead` };
  let { damage, why } = harm;
  const less = valuesOf(sources, 'lessPerDie').find((each) => sharesTag(each.tags, tags));
  if (less)
    [damage, why] = [
      Math.max(dice, damage - less.points * dice),
      `${why} ${less.points < 0 ? '+' : '−'} ${Math.abs(less.points)} a die`,
    ];
  const weakness = valuesOf(sources, 'doubles')
    .flat()
    .find((tag) => tags.includes(tag));
  if (weakness) [damage, why] = [2 * damage, `${why} · double from ${weakness}`];
  const half = sources
    .flatMap(({ traits }) => (sharesTag(traits.halvesUnless, tags) ? [] : (traits.halves ?? [])))
    .find((tag) => tags.includes(tag));
  return half ? { damage: halved(damage), why: `${why} · half from ${half}` } : { damage, why };
}

/** Ends conditions. A creature that they had turned against its side, or kept out of the fight, goes back. */
export function endConditions(
  context: RulesContext,
  creature: Creature,
  matches: (condition: Condition) => boolean,
): Condition[] {
  const ended = removeConditions(creature, matches);
  const seat = context.fight?.seats[creature.id];
  if (seat && ended.some(({ turncoat }) => turncoat)) {
    seat.side = seat.side === 'party' ? 'monsters' : 'party';
    seat.targetId = null;
  }
  if (seat && creature.hp > 0 && ended.some((each) => traitsOfCondition(context.rules, each).vanishes)) {
    seat.left = 'fled';
    seat.leftBy = undefined;
    context.log?.({ kind: 'departure', about: 'vanishes', who: creature.name, did: 'vanishes' });
  }
  if (seat?.leftBy !== undefined) updatePresence(context, creature);
  return ended;
}

/** Takes damage from wards and temporary hit points first, and returns what is left. */
export function absorbDamage(context: RulesContext, creature: Creature, harm: Damage, tags: readonly string[]): Damage {
  let { damage, why } = harm;
  for (const ward of creature.conditions) {
    if (ward.pool !== 'absorb' || !ward.points || damage <= 0 || (ward.tags && !sharesTag(ward.tags, tags))) continue;
    if (sharesTag(ward.lets, tags)) continue;
    const taken = Math.min(damage, ward.points);
    ward.points = ward.once ? 0 : ward.points - taken;
    [damage, why] = [damage - taken, `${why} − ${taken} ${ward.name}`];
  }
  // A ward that does nothing else is used up.
  if (damage < harm.damage)
    endConditions(
      context,
      creature,
      ({ pool, points, tags: kinds, traits }) => pool === 'absorb' && points === 0 && (Boolean(kinds) || !traits),
    );
  return { damage, why };
}

export function endingEventOf(rules: Ruleset, { name, endsOn }: ConditionState): Condition['endsOn'] {
  return endsOn ?? conditionRule(rules, name)?.endsOn;
}

export function endConditionsOn(
  context: RulesContext,
  creature: Creature,
  event: NonNullable<Condition['endsOn']>,
): void {
  if (creature.conditions.length === 0 || !context.rules.derived.profile(creature).hasFragileCondition) return;
  const ends = (condition: Condition): boolean => endingEventOf(context.rules, condition) === event;
  for (const { name } of endConditions(context, creature, ends)) {
    if (creature.hp > 0) logConditionEnded(context, creature, name);
    const seat = context.fight?.seats[creature.id];
    // Coming round takes the rest of the round.
    if (seat && event === 'harm') seat.acted = true;
  }
}

/** Ends the spells that need full concentration, except `working`, which the creature is using now. */
export function breakConcentration(context: RulesContext, creature: Creature, why: string, working?: string): void {
  if (creature.conditions.length === 0 || !context.rules.derived.status(creature).traitKeys.has('concentration'))
    return;
  const broken = (condition: Condition): boolean =>
    condition.name !== working && traitsOfCondition(context.rules, condition).concentration === 'full';
  for (const { name } of endConditions(context, creature, broken))
    logConditionEnded(context, creature, name, `concentration is broken by ${why}`);
}

/** Takes off hit points, and ends the conditions that a wound ends. */
export function wound(context: RulesContext, creature: Creature, damage: number, from?: string): void {
  const wasStanding = creature.hp > 0;
  context.rules.combat.harm(context, creature, damage, from);
  if (damage <= 0) return;
  if (creature.hp <= 0) {
    beginToRise(context, creature);
    if (wasStanding) context.rules.react(context, creature, { on: 'slain' });
  }
  if (creature.conditions.length === 0) return;
  breakConcentration(context, creature, 'a wound');
  endConditionsOn(context, creature, 'harm');
}

/** Kills a creature outright, whatever its hit points. */
export function kill(context: RulesContext, creature: Creature, tags?: readonly string[]): void {
  const { combat } = context.rules;
  const wasStanding = creature.hp > 0;
  combat.harm(context, creature, creature.hp - combat.deadAt);
  noteCauseOfDeath(context, creature, tags);
  if (wasStanding) context.rules.react(context, creature, { on: 'slain' });
}

function hurtLine(creature: Creature, damage: number, why: string): LogEvent {
  const slain = isFoe(creature) && creature.hp > 0 && damage >= creature.hp;
  const working = [why.replace(/^ · /, ''), `had ${counted(creature.hp, 'hit point')}`].filter(Boolean).join(' · ');
  return {
    who: creature.name,
    why: working,
    harm: damage,
    ...(slain ? { kind: 'death', did: 'is slain' } : { kind: 'damage', did: damage > 0 ? 'is hurt' : 'is unhurt' }),
  };
}

/** Deals and logs damage that does not come from an attack. Returns the damage taken. */
export function hurt(
  context: RulesContext,
  creature: Creature,
  harm: Damage,
  tags: readonly string[] = [],
  from?: string,
): number {
  const { damage, why } = absorbDamage(context, creature, harm, tags);
  context.log?.(hurtLine(creature, damage, why));
  const lived = !isDead(context.rules, creature);
  recordScars(context, creature, damage, tags);
  wound(context, creature, damage, from);
  if (lived) noteCauseOfDeath(context, creature, tags);
  return damage;
}

/** What is left of brute force after armour, in a game where armour soaks damage. */
export function soakDamage(context: RulesContext, creature: Creature, harm: Damage): Damage {
  const { damage, why } = context.rules.combat.soak(context, creature, harm.damage);
  return { damage, why: harm.why + why };
}
