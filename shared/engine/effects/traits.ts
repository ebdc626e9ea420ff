import { type Character, type Condition, type Creature, isFoe } from '../../model/campaign/creature';
import type { Ability, TraitModifier, Traits, TraitSource } from '../../model/content/effect';
import { isLarge, type Monster } from '../../model/content/monster';
import type { Modifier, Ruling } from '../../rules/api/combat';
import type { House } from '../../rules/api/game';
import type { Ruleset, TraitsOf } from '../../rules/api/ruleset';
import { wornSources } from '../items/worn';
import { conditionRule } from './conditions';

/** Puts together a creature's nature, what it wears, its conditions and the referee's modifiers. */
export function gatherTraits(
  house: House,
  natureOf: (character: Character) => TraitSource[],
  wornBy = wornSources,
): TraitsOf {
  const named = new Map(house.content.conditions.map(({ id, traits }) => [id, traits]));
  return (creature) => {
    const sources = isFoe(creature) ? [] : [...natureOf(creature), ...wornBy(creature)];
    if (isFoe(creature) && creature.monster.traits && !creature.conditions.some(({ traits }) => traits?.form?.whole))
      sources.push({ label: creature.monster.name.toLowerCase(), traits: creature.monster.traits });
    for (const { name, traits } of creature.conditions) {
      for (const each of [named.get(name), traits]) if (each) sources.push({ label: name, traits: each });
    }
    return [...sources, ...house.modifiersFor(creature, sources)];
  };
}

/** The traits of a condition's entry, with any that this instance adds. */
export function traitsOfCondition(
  rules: Pick<Ruleset, 'conditions'>,
  { name, traits }: Pick<Condition, 'name' | 'traits'>,
): Traits {
  return { ...conditionRule(rules, name)?.traits, ...traits };
}

/** Every value that the sources give for one trait. */
export function valuesOf<Key extends keyof Traits>(
  sources: readonly TraitSource[],
  key: Key,
): NonNullable<Traits[Key]>[] {
  const values: NonNullable<Traits[Key]>[] = [];
  for (const { traits } of sources) if (traits[key] !== undefined) values.push(traits[key]);
  return values;
}

export function hasTrait(sources: readonly TraitSource[], key: keyof Traits): boolean {
  return sources.some(({ traits }) => Boolean(traits[key]));
}

export function sharesTag(wanted: readonly string[] | undefined, tags: readonly string[]): boolean {
  return wanted?.some((tag) => tags.includes(tag)) ?? false;
}

function applying(
  sources: readonly TraitSource[],
  on: TraitModifier['on'],
  tags: readonly string[],
): (TraitModifier & { label: string })[] {
  const found: (TraitModifier & { label: string })[] = [];
  for (const { label, traits } of sources) {
    for (const modifier of traits.modifiers ?? []) {
      if (modifier.on === on && (!modifier.when || sharesTag(modifier.when, tags)) && !sharesTag(modifier.unless, tags))
        found.push({ ...modifier, label });
    }
  }
  return found;
}

/** The bonuses on one kind of roll. `tags` are those of the attack or effect, and of the opponent. */
export function modifiersOn(
  sources: readonly TraitSource[],
  on: TraitModifier['on'],
  tags: readonly string[] = [],
): Modifier[] {
  return applying(sources, on, tags).map(({ label, value = 0 }) => ({ label, value }));
}

/** Advantage and disadvantage cancel, however many of each there are. */
export function edgeOn(
  sources: readonly TraitSource[],
  on: TraitModifier['on'] | readonly TraitModifier['on'][],
  tags: readonly string[],
  ruled?: Ruling['edge'],
): Ruling['edge'] {
  const edges = new Set([
    ruled,
    ...[on].flat().flatMap((kind) => applying(sources, kind, tags).map(({ edge }) => edge)),
  ]);
  edges.delete(undefined);
  return edges.size === 1 ? [...edges][0] : undefined;
}

/** A score after magic and afflictions. */
export function adjustedScore(sources: readonly TraitSource[], ability: Ability, score: number): number {
  return valuesOf(sources, 'abilities').reduce((value, { [ability]: change = {} }) => {
    const changed = Math.floor((change.set ?? value) * (change.times ?? 1)) + (change.add ?? 0);
    return Math.max(0, Math.min(changed, Math.max(value, change.most ?? changed)));
  }, score);
}

function natureTags(monster: Monster): string[] {
  const isSmall = monster.sizeClass === 'small' || monster.sizeClass === 'tiny';
  return [...(monster.tags ?? []), ...(isLarge(monster) ? ['large'] : isSmall ? ['small'] : [])];
}

const NIMBLE_FROM = 14;

/** What a creature counts as. */
export function tagsOf(sources: readonly TraitSource[], creature: Creature): string[] {
  const isRemade = sources.some(({ traits }) => traits.form?.whole);
  const own = isRemade
    ? []
    : isFoe(creature)
      ? natureTags(creature.monster)
      : ['person', ...creature.alignment.split(' ')];
  if (!isFoe(creature) && adjustedScore(sources, 'dex', creature.abilities.dex ?? 0) >= NIMBLE_FROM) own.push('nimble');
  return [...own, ...(hasTrait(sources, 'infravision') ? ['infravision'] : []), ...valuesOf(sources, 'is').flat()];
}
