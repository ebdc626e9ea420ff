import { sharesTag, tagsOf } from '../../engine/effects/traits';
import { type Creature, type Foe, isFoe } from '../../model/campaign/creature';
import { isFor, type RuleOf } from '../../model/campaign/own-rules';
import { NAME_PREFIX, type TraitSource } from '../../model/content/effect';
import { mainNoun } from '../../packs/main-noun';
import type { House } from '../api/game';

/*
 * A game's rules never read a name, but the referee's may: "+1 to hit Grishnak". Names are given the prefix `name:`
 * as tags, so that only these modifiers can match them.
 */

const NONE: readonly TraitSource[] = [];

const nameTag = (word: string): string => NAME_PREFIX + word;

/** A word matches a tag or a name. */
const orName = (words: readonly string[]): string[] => words.flatMap((word) => [word, nameTag(word)]);

function namesOf({ monster: { name } }: Foe): string[] {
  const whole = name.toLowerCase();
  return [...new Set([whole, mainNoun(name), ...(whole.match(/\p{L}+/gu) ?? [])])].map(nameTag);
}

/** What a creature counts as, its name, its conditions, and what it wears or wields. */
function matchableTags(creature: Creature, otherTraits: readonly TraitSource[]): string[] {
  const worn = isFoe(creature) ? [] : creature.gear.filter((item) => item.worn);
  return [
    ...tagsOf(otherTraits, creature),
    nameTag(creature.name),
    ...(isFoe(creature) ? namesOf(creature) : []),
    ...creature.conditions.map(({ name }) => name),
    ...worn.flatMap(({ name, base = name, kind }) => [name, base, kind]),
  ].map((tag) => tag.toLowerCase());
}

function sourceOf({ name, roll, value, when, unless }: RuleOf<'modifier'>): TraitSource {
  const modifier = { on: roll, value, when: when?.length ? orName(when) : undefined, unless: unless && orName(unless) };
  return { label: name, traits: { modifiers: [modifier] } };
}

export function createModifiers(rules: readonly RuleOf<'modifier'>[]): House['modifiersFor'] {
  if (rules.length === 0) return () => NONE;
  const modifiers = rules.map((rule) => ({ rule, who: orName(rule.who ?? []), source: sourceOf(rule) }));
  return (creature, otherTraits) => {
    const tags = matchableTags(creature, otherTraits);
    const applying = modifiers.filter(
      ({ rule, who }) => isFor(rule, creature) && (who.length === 0 || sharesTag(who, tags)),
    );
    return [
      ...(isFoe(creature) ? [{ label: 'name', traits: { is: namesOf(creature) } }] : []),
      ...applying.map(({ source }) => source),
    ];
  };
}
