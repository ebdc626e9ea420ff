import { sharesTag, tagsOf } from '../../engine/effects/traits';
import { type Creature, isFoe } from '../../model/campaign/creature';
import type { RuleOf } from '../../model/campaign/own-rules';
import type { TraitSource } from '../../model/content/effect';

export function isFor(rule: Pick<RuleOf<'modifier'>, 'for'>, creature: Creature): boolean {
  return rule.for === 'everyone' || (rule.for === 'monsters') === isFoe(creature);
}

/** What it counts as, its name, the state that it is in, and what it wears or wields. */
function bearerTags(creature: Creature, gathered: readonly TraitSource[]): string[] {
  const worn = isFoe(creature) ? [] : creature.gear.filter((item) => item.worn);
  return [
    ...tagsOf(gathered, creature),
    creature.name,
    ...(isFoe(creature) ? [creature.monster.name] : []),
    ...creature.conditions.map(({ name }) => name),
    ...worn.flatMap(({ name, base = name, kind }) => [name, base, kind]),
  ].map((tag) => tag.toLowerCase());
}

/** Gives the referee's modifiers that a creature bears, each under its rule's name, and the referee's class that it is of. */
export function modifierSources(
  modifiers: readonly RuleOf<'modifier'>[],
  standIns: ReadonlyMap<string, string>,
): (creature: Creature, gathered: readonly TraitSource[]) => TraitSource[] {
  const sources = modifiers.map((rule) => {
    const { name, roll, value, when, unless } = rule;
    const modifier = { on: roll, value, when: when?.length ? when : undefined, unless };
    return { rule, source: { label: name, traits: { modifiers: [modifier] } } };
  });
  return (creature, gathered) => {
    const classIds = isFoe(creature) || standIns.size === 0 ? [] : creature.classId.split('/');
    const borne: TraitSource[] = classIds.flatMap((id) => {
      const standIn = standIns.get(id);
      return standIn ? { label: id, traits: { is: [id, standIn] } } : [];
    });
    let tags: string[] | undefined;
    for (const { rule, source } of sources) {
      if (!isFor(rule, creature)) continue;
      if (!rule.who?.length || sharesTag(rule.who, (tags ??= bearerTags(creature, [...gathered, ...borne]))))
        borne.push(source);
    }
    return borne;
  };
}
