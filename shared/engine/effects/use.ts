import type { Cause } from '../../model/campaign/cause';
import { type Creature, isFoe } from '../../model/campaign/creature';
import { effectsAt } from '../../model/content/amount';
import type { Effect, Power } from '../../model/content/effect';
import type { RulesContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { stopWithItem } from '../items/stopping';
import { misreadsScroll } from '../party/scrolls';
import { roundsUntilMorning } from '../time/clock';
import { applyEffect, whyUnaffected, whyWrongKind } from './apply';
import { whyOutsideBand } from './bands';
import { endConditionsOn } from './harm';
import { withinHitPoints, withinLimits } from './limits';
import { sharedRoll } from './shared-roll';
import { reflects, resistsSpell } from './spell-defences';
import { spellOf } from './spells';
import { hasTrait, valuesOf } from './traits';
import { makeZone } from './zone-making';

/** Whether an effect is for another kind of target while the power has one for this kind. That is not worth logging. */
function hasBetterSuitedEffect(
  context: RulesContext,
  target: Creature,
  effect: Effect,
  all: readonly Effect[],
): boolean {
  const fits = (each: Effect): boolean => whyWrongKind(context, { target, effect: each }) === null;
  const isInBand = (each: Effect): boolean => whyOutsideBand(target, each) === null;
  if (!isInBand(effect)) return all.some((other) => other.on !== 'self' && isInBand(other));
  return !fits(effect) && all.some((other) => (other.onlyIf ?? other.unless) !== undefined && fits(other));
}

export function levelOf(creature: Creature): number {
  return isFoe(creature) ? Math.max(1, Math.floor(creature.monster.hitDice.count)) : creature.level;
}

/** The extra levels at which a creature casts spells and turns undead. */
export function borrowedLevels({ rules }: Pick<RulesContext, 'rules'>, creature: Creature): number {
  return Math.max(0, ...valuesOf(rules.traitsOf(creature), 'castingLevels'));
}

export function areAllies({ fight }: Pick<RulesContext, 'fight'>, one: Creature, other: Creature): boolean {
  const sideOf = (creature: Creature): string =>
    fight?.seats[creature.id]?.side ?? (isFoe(creature) ? 'monsters' : 'party');
  return sideOf(one) === sideOf(other);
}

export function optionsOf({ effects, areas = {} }: Power): string[] {
  return [...new Set([...Object.keys(areas), ...effects.flatMap(({ option }) => option ?? [])])];
}

const USUAL_WAY = '-';
const AS_KIND = ' as monster ';

/** An option that also names the monster to be summoned or turned into, in place of those that the power lists. */
export function optionWithKind(option: string | undefined, monsterId: string): string {
  return `${option ?? USUAL_WAY}${AS_KIND}${monsterId}`;
}

function withKind(power: Power, monsterId: string): Power {
  const effects = power.effects.map(({ transforms, summons, ...effect }) => ({
    ...effect,
    ...(transforms && { transforms: { ...transforms, monsterId } }),
    ...(summons && { summons: { ...summons, monsterId, choices: undefined } }),
  }));
  return { ...power, effects };
}

/** Narrows a power to one of its options: the first, unless another is named. */
export function withOption(power: Power, named?: string): Power {
  const [own, monsterId] = named?.split(AS_KIND) ?? [];
  if (monsterId !== undefined)
    return { ...withKind(withOption(power, own === USUAL_WAY ? undefined : own), monsterId), chosenOption: named };
  const chosen = named ?? power.effects.find(({ option }) => option !== undefined)?.option;
  if (chosen === undefined && !power.areas) return power;
  return {
    ...power,
    chosenOption: chosen,
    area: power.areas?.[chosen ?? ''] ?? power.area,
    effects: power.effects.filter(({ option }) => option === undefined || option === chosen),
  };
}

function recipients(
  context: RulesContext,
  { on, which }: Effect,
  user: Creature,
  targets: readonly Creature[],
  isTurnedBack: boolean,
): readonly Creature[] {
  if (on === 'self') return [user];
  if (which) return which === 'first' ? targets.slice(0, 1) : targets.slice(1);
  const isFriend = (target: Creature): boolean =>
    areAllies(context, user, target) && !(isTurnedBack && target === user);
  return on ? targets.filter((target) => isFriend(target) === (on === 'allies')) : targets;
}

function fumblesSpell(context: RulesContext, caster: Creature): boolean {
  if (!hasTrait(context.rules.traitsOf(caster), 'savesToCast')) return false;
  if (context.rules.combat.rollSave(context, caster, { name: 'Clumsiness', tags: [], source: null, bonus: 0 }, {}))
    return false;
  context.log?.({ kind: 'spoiled', about: 'fumble', who: caster.name, did: 'fumbles the spell' });
  return true;
}

function countDailyUse({ clock, rules: { time }, log }: RulesContext, target: Creature, key: string): void {
  if ((target.used?.[key]?.until ?? 0) > clock)
    log?.({
      kind: 'note',
      about: 'against-the-rules',
      who: target.name,
      did: 'has had',
      what: `the ${key.toLowerCase()} today`,
      warning: 'Against the rules: once a day for each person.',
    });
  (target.used ??= {})[key] = { times: 1, until: clock + roundsUntilMorning(clock, time) * time.roundSeconds };
}

export function withOwnHitPoints(effect: Effect, { hp, maxHp }: Creature): Effect {
  if (!effect.damageEquals) return effect;
  return { ...effect, damage: String(Math.max(1, effect.damageEquals === 'current hit points' ? hp : maxHp)) };
}

/** Applies the effects of a spell, breath or item. The caller has already spent the action and the slot or charge. */
export function usePower(
  context: RulesContext,
  user: Creature,
  intended: Power,
  chosen: readonly Creature[],
  level = levelOf(user),
): void {
  const { combat } = context.rules;
  const power = combat.beforePower ? combat.beforePower(context, user, intended, chosen, level) : intended;
  if (!power || misreadsScroll(context, user, power)) return;
  // An item's copy of a spell has no spell level, and its holder's traits do not affect it.
  const isOwnSpell = 'spellLevel' in power;
  if (isOwnSpell && fumblesSpell(context, user)) return;
  const borrowed = isOwnSpell ? borrowedLevels(context, user) : 0;
  const cause = causeOf(context.rules, power, level + borrowed, chosen.length);
  const aimed = power.targets === 'self' || power.targets === 'none' ? [user] : chosen;
  if (aimed.some((target) => !areAllies(context, user, target))) endConditionsOn(context, user, 'attacking');
  const lasts = power.lingers === true || power.wall !== undefined;
  applyPower(context, user, lasts ? makeZone(context, user, power, aimed, cause) : power, aimed, cause);
}

export function causeOf(rules: Ruleset, power: Power, usersLevel: number, targets: number): Cause {
  const spellLevel = power.isSpell ? spellOf(rules.spells, power)?.spellLevel : undefined;
  return {
    name: power.name,
    level: power.level ?? usersLevel,
    isSpell: power.isSpell ?? false,
    ...(spellLevel !== undefined && { spellLevel }),
    tags: power.isBreath ? [...(power.tags ?? []), 'breath'] : power.tags,
    itemId: power.itemId,
    among: Math.max(1, targets),
    rolled: {},
  };
}

/** Cuts the targets down to an effect's own count. Those that it cannot touch use up none of that. */
function withinCount(
  context: RulesContext,
  source: Creature,
  effect: Effect,
  cause: Cause,
  targets: readonly Creature[],
): readonly Creature[] {
  if ((effect.most ?? effect.hitPointLimit) === undefined) return targets;
  const open = targets.filter((target) => whyUnaffected(context, { source, target, effect, cause }) === null);
  const fitting = withinHitPoints(context, cause, open, effect.hitPointLimit);
  if (fitting.length === 0 || effect.most === undefined) return fitting;
  const { total, why } = sharedRoll(context, cause, effect.most);
  context.log?.({ kind: 'roll', about: 'targets', who: `${effect.name ?? cause.name}:`, did: `up to ${total}`, why });
  return fitting.slice(0, total);
}

/** Takes a power that has gone off through its limits and its targets' defences, and applies each effect. */
export function applyPower(
  context: RulesContext,
  user: Creature,
  power: Power,
  chosen: readonly Creature[],
  cause: Cause,
): void {
  const reached = withinLimits(context, power, user, [...new Set(chosen)], cause).flatMap((target) => {
    const isFriend = areAllies(context, user, target);
    const fate = isFoe(target) ? undefined : stopWithItem(context, target, power, !isFriend);
    if (fate) return fate === 'turned back' ? user : [];
    if (isFriend) return target;
    if (reflects(context, target, power, cause)) return user;
    return cause.isSpell && !power.wall && resistsSpell(context, target, cause) ? [] : target;
  });
  const targets = [...new Set(reached)];
  const isTurnedBack = targets.includes(user) && !chosen.includes(user);
  for (const target of targets) if (power.dailyFor) countDailyUse(context, target, power.dailyFor);
  const effects = effectsAt(power, cause.level);
  for (const stated of effects) {
    const effect = withOwnHitPoints(stated, user);
    for (const target of withinCount(
      context,
      user,
      effect,
      cause,
      recipients(context, effect, user, targets, isTurnedBack),
    )) {
      if (context.log && hasBetterSuitedEffect(context, target, effect, effects)) continue;
      const twice = power.rebounds && chosen.indexOf(target) !== chosen.lastIndexOf(target);
      applyEffect(context, { source: user, target, effect: twice ? { ...effect, savesTwice: true } : effect, cause });
    }
  }
}
