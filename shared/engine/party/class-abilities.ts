import { capitalised } from '../../base/words';
import type { Character } from '../../model/campaign/creature';
import type { Ruleset } from '../../rules/api/ruleset';
import { describeTraits } from '../effects/describe';
import { cellText } from '../tables/table';
import { featuresOf, findClass } from './classes';

/** What race and class give, in words, and then what scores, gear and conditions add. */
export function sheetFeatures({ party, traitsOf }: Ruleset, character: Character): string[] {
  const inborn = [character.race, ...character.classId.split('/')];
  const added = traitsOf(character).flatMap(({ label, traits }) => {
    const text = describeTraits(traits).join(', ');
    return text && !inborn.includes(label) ? `${capitalised(label)}: ${text}.` : [];
  });
  const trained = character.hireling?.fights === false ? [] : featuresOf(party, character);
  return [...new Set([...trained, ...added])];
}

/** The numbers that follow from race, class and level: a thief's skills, a cleric's turning. */
export function talentsOf(
  { party, adventure, tables }: Ruleset,
  character: Character,
): { label: string; value: string; skillId?: string }[] {
  const table = tables.find(({ id }) => id === findClass(party.classes, character.classId)?.tableId);
  const fromTable = (table?.rows ?? []).map(({ cells: [head = '', ...byLevel] }) => ({
    label: `${table?.title ?? ''}: ${cellText(head).toLowerCase()}`,
    value: cellText(byLevel[character.level - 1] ?? byLevel.at(-1) ?? ''),
  }));
  const skills = adventure.skills.flatMap((skill) => {
    const odds = skill.filledIn === undefined ? skill.oddsOf(character, 0) : null;
    return odds ? { label: skill.label, value: odds.text, skillId: skill.id } : [];
  });
  return [...fromTable, ...skills];
}
