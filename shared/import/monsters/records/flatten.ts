import { refuseTooDeep } from '../../../base/limits';
import { isRecord } from '../../../base/is-record';
import { capitalised } from '../../../base/words';
import { likelyMeaning, type Meaning, plainMeaning } from '../keys';
import type { Row } from '../tables/rows';
import { plainWords } from '../text/html';
import { tidyText } from '../tidy';
import { attackLine, diceWords } from './attack-line';
import { type Data, isBlank, listOf, type Located, pick, sourceTextOf, textAt, wordsOf } from './values';

function armorClassWords(value: unknown): string {
  const descending = textAt(value, 'descending', 'desc', 'dac');
  const ascending = textAt(value, 'ascending', 'asc', 'aac');
  if (ascending) return `${descending || textAt(value, 'value', 'ac') || 19 - Number(ascending)} [${ascending}]`;
  return descending || wordsOf(pick(value, 'base', 'ac') ?? value);
}

/** A value of any shape, in the words that a stat block would have for that field. */
export function fieldWords(meaning: Meaning | undefined, value: unknown): string {
  if (typeof value !== 'object') return wordsOf(value);
  if (meaning === 'attacks') return attackLine(value);
  if (meaning === 'hitDice') return diceWords(value);
  if (meaning === 'hitPoints') return diceWords(pick(value, 'max', 'average', 'avg') ?? value);
  if (meaning === 'armorClass') return armorClassWords(value);
  if (meaning === 'damage') return listOf(value).map(diceWords).join('/');
  if (meaning === 'notes') return listOf(value).map(wordsOf).join('\n\n');
  return wordsOf(value);
}

/** A key as a name: "spellLikeAbilities" is "Spell like abilities". */
function titleOf(key: string): string {
  return capitalised(key.replace(/(?<=[a-z])[A-Z]|_/g, (letter) => ` ${letter === '_' ? '' : letter.toLowerCase()}`));
}

function abilityWords(value: unknown): string {
  if (!isRecord(value) || 'value' in value) return wordsOf(value);
  return Object.entries(value)
    .map(([key, inner]) => `${titleOf(key).toLowerCase()}: ${abilityWords(inner)}`)
    .join('; ');
}

/** "Name: words" for each ability in a list of objects, or in an object keyed by name. */
function abilityLines(value: unknown): string[] {
  const abilities = isRecord(value)
    ? Object.entries(value).map(([key, text]) => ({ name: titleOf(key), text }))
    : listOf(value);
  return abilities
    .map((ability) => {
      if (!isRecord(ability)) return wordsOf(ability);
      const words = abilityWords(pick(ability, 'desc', 'description', 'text', 'effect')).trim();
      return [textAt(ability, 'name', 'title'), words].filter(Boolean).join(': ') || wordsOf(ability);
    })
    .filter(Boolean);
}

/** Obsidian's links and dice buttons, reduced to their words. */
function withoutLinks(text: string): string {
  return text.replace(/\[\[(?:[^[\]|]{1,200}\|)?([^[\]|]{1,200})\]\]|`dice: ?([^`|]{1,40})[^`]{0,40}`/g, '$1$2');
}

function flatten(record: Data, prefix: string, depth: number, values: Map<string, string>, abilities: string[]): void {
  refuseTooDeep(depth, 'The data');
  const statesAttacks = !isBlank(pick(record, 'attack', 'attacks', 'att', 'damage'));
  for (const [key, value] of Object.entries(record)) {
    const meaning = plainMeaning(key) ?? likelyMeaning(key);
    const isGroup =
      !meaning || (/^(?:other|specialDefenses|armorClass)$/.test(meaning) && /^(?:source|defen)/i.test(key));
    if (isRecord(value) && isGroup && !('value' in value)) {
      flatten(value, `${prefix}${key} › `, depth + 1, values, abilities);
      continue;
    }
    let words = fieldWords(meaning, value);
    const isActions = key.toLowerCase() === 'actions' && typeof value === 'object';
    const isAbilities = meaning?.startsWith('special') && listOf(value).some(isRecord) && !pick(value, 'value', 'str');
    if (isAbilities || (isActions && !statesAttacks)) abilities.push(...abilityLines(value).slice(0, 200));
    if (isActions && statesAttacks) continue;
    // The list goes to the notes in full, and its names stay on the card.
    if (isAbilities)
      words = abilityLines(value)
        .map((line) => line.split(':')[0])
        .join(', ');
    values.set(prefix + key, withoutLinks(tidyText(plainWords(words))));
  }
}

/** An object's values by key, nested ones under keys such as "stats › hd". */
export function rowOf(located: Located): Row {
  const values = new Map<string, string>();
  const abilities: string[] = [];
  flatten(located.record, '', 1, values, abilities);
  const notes = withoutLinks([abilities.join('\n'), located.notes].filter(Boolean).join('\n\n'));
  const name = located.name?.replace(/_/g, ' ').replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
  return { values, where: located.where, name, notes, sourceText: sourceTextOf(located) };
}
