import { type Condition, type Creature, isFoe } from '../../model/campaign/creature';
import type { RulesContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { isDead } from '../combat/lineup';
import { removeCondition, setCondition } from './conditions';
import { sharesTag, valuesOf } from './traits';

export const SCARRED = 'scarred';
const REGENERATING = 'regenerating';
export const RISING = 'knitting together';
export const DESTROYED = 'destroyed';
const NO_TAGS: readonly string[] = [];

function findCondition({ conditions }: Creature, name: string): Condition | undefined {
  return conditions.find((condition) => condition.name === name);
}

/** Keeps count of damage that leaves a mark: fire on a troll, or on a wasp's wings. */
export function recordScars(
  { rules }: RulesContext,
  creature: Creature,
  damage: number,
  tags: readonly string[],
): void {
  if (damage <= 0) return;
  const marks = rules
    .traitsOf(creature)
    .some(({ traits }) => sharesTag(traits.scarredBy, tags) || sharesTag(traits.regenerates?.unless, tags));
  if (!marks) return;
  const points = damage + (findCondition(creature, SCARRED)?.points ?? 0);
  setCondition(creature, { name: SCARRED, rounds: null, points });
  if ((damage >= creature.hp || points >= creature.maxHp) && sharesTag(lethalTagsOf(creature, rules), tags))
    setCondition(creature, { name: DESTROYED, rounds: null });
}

/** The only kinds of damage that kill a regenerating monster for good. Empty for any other creature. */
export function lethalTagsOf(creature: Creature, rules: Ruleset): readonly string[] {
  const { traits, traitKeys } = rules.derived.status(creature);
  if (!traitKeys.has('regenerates') || !isFoe(creature)) return NO_TAGS;
  return valuesOf(traits, 'regenerates').flatMap(({ unless = [] }) => unless);
}

/** Starts the countdown after which a fallen troll gets up, unless it has been burnt. */
export function beginToRise({ rules, dice, log }: RulesContext, creature: Creature): void {
  const lethalTags = lethalTagsOf(creature, rules);
  if (lethalTags.length === 0) return;
  if (findCondition(creature, DESTROYED)) {
    removeCondition(creature, RISING);
    log?.({ kind: 'death', about: DESTROYED, who: creature.name, did: 'will not rise again' });
  } else if (!findCondition(creature, RISING)) {
    const rounds = dice.roll(6) + dice.roll(6);
    setCondition(creature, { name: RISING, rounds });
    const warning = `It gets up unless it is given ${lethalTags.join(' or ')} damage first.`;
    log?.({
      kind: 'condition',
      about: RISING,
      who: `${creature.name}:`,
      did: RISING,
      what: `for ${rounds} rounds`,
      why: '2d6 (filled in)',
      warning,
    });
  }
}

/** Revives a creature with one round's regeneration, which then carries on. */
export function riseAgain({ rules, log }: RulesContext, creature: Creature): void {
  if (creature.hp > 0) return;
  const [{ points, afterRounds = 0 } = { points: 1 }] = valuesOf(rules.traitsOf(creature), 'regenerates');
  creature.hp = Math.min(creature.maxHp, points);
  setCondition(creature, { name: REGENERATING, rounds: null, spent: afterRounds });
  log?.({ kind: 'revival', who: creature.name, did: 'gets up again', healed: creature.hp });
}

function regainedByTurn({ rules, clock }: RulesContext, creature: Creature, rounds: number): number {
  const points = valuesOf(rules.traitsOf(creature), 'healsEachTurn').reduce((sum, each) => sum + each, 0);
  const { roundSeconds, roundsPerTurn } = rules.time;
  const now = clock / roundSeconds;
  return points * (Math.floor(now / roundsPerTurn) - Math.floor((now - rounds) / roundsPerTurn));
}

function regainedByRound({ rules }: RulesContext, creature: Creature, rounds: number): number {
  const [trait] = valuesOf(rules.traitsOf(creature), 'regenerates');
  if (!trait) return 0;
  const { points, afterRounds = 0 } = trait;
  const waited = findCondition(creature, REGENERATING)?.spent ?? 0;
  if (waited < afterRounds)
    setCondition(creature, { name: REGENERATING, rounds: null, spent: Math.min(afterRounds, waited + rounds) });
  const healable = creature.maxHp - creature.hp - (findCondition(creature, SCARRED)?.points ?? 0);
  return Math.max(0, Math.min(healable, points * (waited + rounds - afterRounds)));
}

export function regainsHitPoints(creature: Creature, rules: Ruleset): boolean {
  const { traitKeys } = rules.derived.status(creature);
  return traitKeys.has('regenerates') || traitKeys.has('healsEachTurn');
}

export function regenerate(context: RulesContext, creature: Creature, rounds: number): void {
  if (!regainsHitPoints(creature, context.rules) || creature.hp >= creature.maxHp || isDead(context.rules, creature))
    return;
  const points = regainedByTurn(context, creature, rounds) + regainedByRound(context, creature, rounds);
  if (points <= 0) return;
  context.log?.({ kind: 'healing', about: REGENERATING, who: creature.name, did: 'regenerates', healed: points });
  context.rules.combat.heal(context, creature, points);
}
