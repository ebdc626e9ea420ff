import type { ImportChoice, ImportOptions, Problem } from '../import-result';
import type { Monster } from '../monster';
import { guessConventions } from './conventions';
import type { Entry } from './entry';
import { idMaker } from './ids';
import type { Field } from './labels';
import { refuseTooMany } from './limits';
import { readEntry } from './read-entry';
import { entriesBySize } from './sizes';
import { quote } from './tidy';

/** The field readers backtrack, so a bound on what they see is what keeps a whole import linear. */
const LONGEST_VALUE = 300;
const LONGEST_WORDS = 2000;

function shortened(entry: Entry, problems: Problem[]): Entry {
  const fields = { ...entry.fields };
  let { notes } = entry;
  for (const [field, text = ''] of Object.entries<string | undefined>(fields) as [Field, string | undefined][]) {
    const longest = field.startsWith('special') || field === 'treasure' ? LONGEST_WORDS : LONGEST_VALUE;
    if (text.length <= longest) continue;
    fields[field] = text.slice(0, longest).trim();
    notes = `${text}\n\n${notes}`.trim();
    const message = `${entry.name}: Only the first ${longest} characters of ${quote(text)} are read. The whole is kept in the notes.`;
    problems.push({ where: entry.places[field] ?? entry.where, message });
  }
  return { ...entry, fields, notes };
}

/** The step that all formats but the pack share: from entries in the source's words to checked monsters. */
export function readEntries(
  found: readonly Entry[],
  options: ImportOptions,
): { monsters: Monster[]; problems: Problem[]; guesses: string[]; choices: ImportChoice[] } {
  const problems: Problem[] = [];
  const entries: Entry[] = [];
  for (const entry of found) {
    if (entry.name) entries.push(...entriesBySize(shortened(entry, problems)));
    else problems.push({ where: entry.where, message: 'A stat block has no name. Put the name on a line above it.' });
    refuseTooMany(entries.length);
  }
  const conventions = guessConventions(entries, options);
  const makeId = idMaker();
  const monsters = entries.flatMap((entry) => readEntry(entry, makeId(entry.name), conventions, problems) ?? []);
  return { monsters, problems, guesses: conventions.guesses, choices: conventions.choices };
}
