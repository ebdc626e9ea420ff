import { type Condition, type Creature, isFoe } from '../../model/campaign/creature';
import type { ConditionState } from '../../model/campaign/creature-state';
import type { LogEvent } from '../../model/campaign/log';
import type { Damage } from '../../rules/api/combat';
import type { RulesContext } from '../../rules/api/context';
import type { Profile } from '../../rules/api/profile';
import type { Ruleset } from '../../rules/api/ruleset';
import { updatePresence } from '../combat/absence';
import { isDead } from '../combat/lineup';
import { conditionRule, removeConditions } from './conditions';
import { noteCauseOfDeath } from './death';
import { immunityOf } from './immunity';
import { beginToRise, recordScars } from './regeneration';
import { sharesTag, traitsOfCondition, valuesOf } from './traits';

/** Half, rounded down, of anything more than a scratch. */
export function halved(damage: number): number {
  return Math.min(damage, Math.max(1, Math.floor(damage / 2)));
}

/** What is left of some damage after the creature's immunities. `dice` is how many were rolled for it. */
export function resisted(
  context: Pick<RulesContext, 'rules'>,
  creature: Creature,
  harm: Damage,
  tags: readonly string[],
  dice = 1,
): Damage {
  return resistedBy(context.rules.derived.profile(creature), harm, tags, dice);
}

export function resistedBy(profile: Profile, harm: Damage, tags: readonly string[], dice = 1): Damage {
  const sources = profile.traits;
  if (!profile.hasDefences) return harm;
  const immunity = immunityOf(profile, tags);
  if (immunity) return { damage: 0, why: `${harm.why} · immune to ${immunity}` };
  const needs = valuesOf(sources, 'hurtOnlyBy').find((kinds) => !sharesTag(kinds, tags));
  if (needs) return { damage: 0, why: `${harm.why} · hurt only by ${needs.join(' or ')}` };
  let { damage, why } = harm;
  const less = valuesOf(sources, 'lessPerDie').find((each) => sharesTag(each.tags, tags));
  if (less) [damage, why] = [Math.max(dice, damage - less.points * dice), `${why} − ${less.points} a die`];
  const half = valuesOf(sources, 'halves')
    .flat()
    .find((tag) => tags.includes(tag));
  return half ? { damage: halved(damage), why: `${why} · half from ${half}` } : { damage, why };
}

/** Ends conditions, sends a turncoat back to its own side, and brings back one whom they kept out of the fight. */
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
  if (seat?.leftBy !== undefined) updatePresence(context, creature);
  return ended;
}

/** Lets wards and borrowed hit points take what they can. */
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
    if (creature.hp > 0)
      context.log?.({ kind: 'condition-ended', about: name, who: creature.name, did: 'is no longer', what: name });
    const seat = context.fight?.seats[creature.id];
    // Coming round takes the rest of the round.
    if (seat && event === 'harm') seat.acted = true;
  }
}

/** Ends the spells that need its whole mind, but for the one that it is working. */
export function breakConcentration(context: RulesContext, creature: Creature, why: string, working?: string): void {
  if (creature.conditions.length === 0 || !context.rules.derived.status(creature).traitKeys.has('concentration'))
    return;
  const broken = (condition: Condition): boolean =>
    condition.name !== working && traitsOfCondition(context.rules, condition).concentration === 'full';
  for (const { name } of endConditions(context, creature, broken))
    context.log?.({
      kind: 'condition-ended',
      about: name,
      who: creature.name,
      did: 'is no longer',
      what: name,
      why: `concentration is broken by ${why}`,
    });
}

/** Takes the hit points, with whatever follows from that. */
export function wound(context: RulesContext, creature: Creature, damage: number): void {
  context.rules.combat.harm(context, creature, damage);
  if (damage <= 0) return;
  if (creature.hp <= 0) beginToRise(context, creature);
  if (creature.conditions.length === 0) return;
  breakConcentration(context, creature, 'a wound');
  endConditionsOn(context, creature, 'harm');
}

function hurtLine(creature: Creature, damage: number, why: string): LogEvent {
  const slain = isFoe(creature) && creature.hp > 0 && damage >= creature.hp;
  const working = [why.replace(/^ · /, ''), `${creature.hp} − ${damage} hit points`].filter(Boolean).join(' · ');
  return {
    who: creature.name,
    why: working,
    ...(slain ? { kind: 'death', did: 'is slain' } : { kind: 'damage', did: 'is hurt', harm: damage }),
  };
}

/** Damage that comes from no blow, with its line in the log. Returns what was taken. */
export function hurt(context: RulesContext, creature: Creature, harm: Damage, tags: readonly string[] = []): number {
  const { damage, why } = absorbDamage(context, creature, harm, tags);
  context.log?.(hurtLine(creature, damage, why));
  const lived = !isDead(context.rules, creature);
  recordScars(context, creature, damage, tags);
  wound(context, creature, damage);
  if (lived) noteCauseOfDeath(context, creature, tags);
  return damage;
}

/** What is left of brute force after armour, in a game where armour soaks damage. */
export function soakDamage(context: RulesContext, creature: Creature, harm: Damage): Damage {
  const { damage, why } = context.rules.combat.soak(context, creature, harm.damage);
  return { damage, why: harm.why + why };
}
