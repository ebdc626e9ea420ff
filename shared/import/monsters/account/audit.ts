import { quote } from '../../../base/words';
import type { Monster } from '../../../model/content/monster';
import type { RawStatBlock } from '../entry';
import { diceWritten } from '../fields/dice';
import { tidyValue } from '../tidy';
import { type EntryAccount, hasFigure } from './entry-account';
import { nameLooksLike } from './names';

/** What is known of a whole file, against which one entry is judged. */
export interface FileContext {
  /** Labels that no field takes but that most entries have. They are reported once, and not for each monster. */
  readonly commonLabels: ReadonlySet<string>;
  readonly mostHaveArmour: boolean;
}

const FEWEST_FOR_COMMON = 5;
const MOST_QUOTED = 3;
/** Fields that are kept as words, in which dice can only belong to something else. */
const WITHOUT_DICE = ['movement', 'alignment', 'save', 'kind'] as const;

const labelOf = (words: string): string => /^([^:]{1,60}):/.exec(words)?.[1] ?? '';

export function contextOf(entries: readonly RawStatBlock[]): FileContext {
  const uses = new Map<string, number>();
  for (const { unread = [] } of entries) {
    for (const label of new Set(unread.filter(hasFigure).map(labelOf))) uses.set(label, (uses.get(label) ?? 0) + 1);
  }
  const enough = Math.max(FEWEST_FOR_COMMON, entries.length / 4);
  const armoured = entries.filter(
    ({ fields }) => fields.armorClass ?? fields.ascendingArmorClass ?? fields.descendingArmorClass,
  );
  return {
    commonLabels: new Set([...uses].flatMap(([label, count]) => (label && count >= enough ? label : []))),
    mostHaveArmour: armoured.length * 2 > entries.length,
  };
}

/** Dice in the source text that reached neither a field nor the notes, whatever the format and its reader. */
function diceMissed(entry: RawStatBlock): string[] {
  const { name, fields, notes, unread = [], unrelatedText = '', sourceText, convertedFrom } = entry.found ?? entry;
  // A conversion changes the dice on purpose, and keeps the original's words.
  if (convertedFrom) return [];
  const stated = new Set(sourceText.match(/(?<![\w/.%#=-])\d{1,2}d\d{1,2}(?!\w)/g));
  if (stated.size === 0) return [];
  const placed = [name, ...Object.values(fields), notes, ...unread, unrelatedText].join('\n');
  // Each is given with the words before it, which say what it is for.
  return [...stated]
    .filter((dice) => !placed.includes(dice))
    .map((dice) => {
      const at = sourceText.indexOf(dice);
      const before = /[\p{L}][\p{L} :"=(]*$/u.exec(sourceText.slice(Math.max(0, at - 30), at))?.[0] ?? '';
      return before.replaceAll('"', '') + dice;
    });
}

/** Checks a monster against the rest of its entry. The fields and the attacks have been checked already. */
export function audit(account: EntryAccount, monster: Monster, context: FileContext): void {
  const { entry } = account;
  const { name } = entry.found ?? entry;
  const likeness = nameLooksLike(name);
  if (likeness) account.doubt('name', `Its name looks like ${likeness}. Check it.`);
  if (!monster.armorClass && context.mostHaveArmour && !account.doubts.some(({ field }) => field === 'armorClass'))
    account.doubt('armorClass', 'It has no armour class.');
  for (const field of WITHOUT_DICE) {
    const dice = diceWritten(entry.fields[field] ?? '').filter(({ written }) => written.includes('d'));
    account.leave(field, dice.map(({ written }) => written).join(' '));
  }

  const unread = [...(entry.unread ?? []), ...diceMissed(entry)];
  for (const words of unread) if (!entry.notes.includes(words)) account.kept.add(words);
  const telling = unread.filter(hasFigure);
  account.unread.push(...telling.map((text) => ({ text })));
  const own = telling.filter((words) => !context.commonLabels.has(labelOf(words)));
  if (own.length === 0) return;
  const quoted = own.slice(0, MOST_QUOTED).map((words) => quote(tidyValue(words)));
  const more = own.length > MOST_QUOTED ? ` and ${own.length - MOST_QUOTED} more` : '';
  account.doubt(undefined, `No field took ${quoted.join(', ')}${more}. The words are kept in the notes.`);
}
