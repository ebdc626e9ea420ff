import { capitalised } from '../../base/words';
import type { Character } from '../../model/campaign/creature';
import type { FeatureEntry } from '../../model/content/feature';
import type { ClassBearer } from '../../rules/api/classes';
import type { PartyRules } from '../../rules/api/party';
import type { Ruleset } from '../../rules/api/ruleset';
import { describeTraits } from '../effects/describe';
import { cellText } from '../tables/table';
import { findClass, nameInSentence } from './classes';

/** A feature with no words of its own is described by its traits and powers. A stronger form of a power is not listed again. */
function describeFeature(feature: FeatureEntry, at: number, all: readonly FeatureEntry[]): string[] {
  const { id, name, text, level = 1, houseRule, traits = {}, powers = [] } = feature;
  const isRepeat = id !== undefined && all.slice(0, at).some((earlier) => earlier.id === id);
  const parts = [...describeTraits(traits), ...(isRepeat ? [] : powers.map((power) => power.name))];
  const words = text ?? (parts.length > 0 ? `${capitalised(parts.join(', '))}.` : undefined);
  const heading = capitalised([name, level > 1 && `from level ${level}`].filter(Boolean).join(', '));
  if (words === undefined) return name && !houseRule ? [`${heading}.`] : [];
  return words ? [heading ? `${heading}: ${words}` : words] : [];
}

/** What race and classes give at any level, in words. */
export function featuresOf({ index }: PartyRules, character: ClassBearer): string[] {
  const [careers, race] = [index.careersOf(character), index.raceOf(character)];
  const trained = careers.flatMap(({ rule }) => {
    if (careers.length === 1) return rule.features.flatMap(describeFeature);
    const levels = new Set(rule.features.map(({ level = 1 }) => level));
    return [...levels].flatMap((level) => {
      const words = rule.features
        .flatMap((feature, at, all) => ((feature.level ?? 1) === level ? describeFeature(feature, at, all) : []))
        .join(' ');
      return words ? `As ${nameInSentence(rule)}: ${words}` : [];
    });
  });
  const inborn = [
    ...(race?.infravision ? [`Infravision ${race.infravision} ft.`] : []),
    ...(race?.features.flatMap(describeFeature) ?? []),
  ];
  return [...new Set([...trained, ...inborn])];
}

/** What race and class give, in words, and then what scores, gear and conditions add. */
export function sheetFeatures({ party, traitsOf }: Ruleset, character: Character): string[] {
  const inborn = party.index.traitsOf(character).map(({ label }) => label);
  const added = traitsOf(character).flatMap(({ label, traits }) => {
    // When Dexterity is ignored is a matter for the rules of a fight, and no part of what the score gives.
    const modifiers = traits.modifiers?.map((each) =>
      each.unless?.includes('ignores-dexterity') ? { ...each, unless: undefined } : each,
    );
    const text = describeTraits({ ...traits, modifiers }).join(', ');
    return text && !inborn.includes(label) ? `${capitalised(label)}: ${text}.` : [];
  });
  const trained = character.hireling?.fights === false ? [] : featuresOf(party, character);
  return [...new Set([...trained, ...added])];
}

/** The numbers that follow from race, class and level: a thief's skills, a cleric's turning. */
export function classNumbersOf(
  { party, exploring, tables }: Ruleset,
  character: Character,
): { label: string; value: string; skillId?: string }[] {
  const table = tables.find(({ id }) => id === findClass(party.classes, character.classId)?.sheetTable);
  const fromTable = (table?.rows ?? []).map(({ cells: [head = '', ...byLevel] }) => ({
    label: `${table?.title ?? ''}: ${cellText(head).toLowerCase()}`,
    value: cellText(byLevel[character.level - 1] ?? byLevel.at(-1) ?? ''),
  }));
  const skills = exploring.skills.flatMap((skill) => {
    const odds = skill.filledIn === undefined ? skill.oddsOf(character, 0) : null;
    return odds ? { label: skill.label, value: odds.text, skillId: skill.id } : [];
  });
  return [...fromTable, ...skills];
}
