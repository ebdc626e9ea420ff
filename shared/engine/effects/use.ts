import type { Cause } from '../../model/campaign/cause';
import { type Creature, isFoe } from '../../model/campaign/creature';
import { effectsAt } from '../../model/content/amount';
import type { Effect, Power } from '../../model/content/effect';
import type { RulesContext } from '../../rules/api/context';
import { swallowsSpell } from '../items/worn';
import { roundsUntilMorning } from '../time/clock';
import { applyEffect, whyWrongKind } from './apply';
import { endConditionsOn } from './harm';
import { withinLimits } from './limits';
import { hasTrait, valuesOf } from './traits';

/** Whether an effect is for another kind of target while the power has one for this kind. That is not worth logging. */
function hasBetterSuitedEffect(
  context: RulesContext,
  target: Creature,
  effect: Effect,
  all: readonly Effect[],
): boolean {
  const fits = (each: Effect): boolean => whyWrongKind(context, { target, effect: each }) === null;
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

/** Narrows a power to one of its options: the first, unless another is named. */
export function withOption(power: Power, named?: string): Power {
  const chosen = named ?? power.effects.find(({ option }) => option !== undefined)?.option;
  if (chosen === undefined && !power.areas) return power;
  return {
    ...power,
    area: power.areas?.[chosen ?? ''] ?? power.area,
    effects: power.effects.filter(({ option }) => option === undefined || option === chosen),
  };
}

function resistsSpell(context: RulesContext, target: Creature): boolean {
  const { rules, dice, log } = context;
  if (!isFoe(target) && swallowsSpell(context, target)) return true;
  const resistance = Math.max(0, ...valuesOf(rules.traitsOf(target), 'magicResistance'));
  if (resistance === 0) return false;
  const face = dice.roll(100);
  const resists = face <= resistance;
  log?.({
    kind: 'save',
    about: 'magic-resistance',
    success: resists,
    who: target.name,
    did: resists ? 'resists the spell' : 'fails to resist',
    why: `d100 ${face}, magic resistance ${resistance}%`,
  });
  return resists;
}

function recipients(
  context: RulesContext,
  { on, which }: Effect,
  user: Creature,
  targets: readonly Creature[],
): readonly Creature[] {
  if (on === 'self') return [user];
  if (which) return which === 'first' ? targets.slice(0, 1) : targets.slice(1);
  return on ? targets.filter((target) => areAllies(context, user, target) === (on === 'allies')) : targets;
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

function withOwnHitPoints(effect: Effect, { hp, maxHp }: Creature): Effect {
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
  if (!power) return;
  // An item's copy of a spell has no spell level, and its holder's traits do not affect it.
  const isOwnSpell = 'spellLevel' in power;
  if (isOwnSpell && fumblesSpell(context, user)) return;
  const cause: Cause = {
    name: power.name,
    level: power.level ?? level + (isOwnSpell ? borrowedLevels(context, user) : 0),
    isSpell: power.isSpell ?? false,
    tags: power.isBreath ? [...(power.tags ?? []), 'breath'] : power.tags,
    itemId: power.itemId,
    among: Math.max(1, chosen.length),
    rolled: {},
  };
  const aimed = power.targets === 'self' || power.targets === 'none' ? [user] : [...new Set(chosen)];
  if (aimed.some((target) => !areAllies(context, user, target))) endConditionsOn(context, user, 'attacking');
  const targets = withinLimits(context, power, user, aimed, cause).filter(
    (target) => !cause.isSpell || areAllies(context, user, target) || !resistsSpell(context, target),
  );
  for (const target of targets) if (power.dailyFor) countDailyUse(context, target, power.dailyFor);
  const effects = effectsAt(power, cause.level);
  for (const stated of effects) {
    const effect = withOwnHitPoints(stated, user);
    for (const target of recipients(context, effect, user, targets)) {
      if (context.log && hasBetterSuitedEffect(context, target, effect, effects)) continue;
      const twice = power.rebounds && chosen.indexOf(target) !== chosen.lastIndexOf(target);
      applyEffect(context, { source: user, target, effect: twice ? { ...effect, savesTwice: true } : effect, cause });
    }
  }
}
