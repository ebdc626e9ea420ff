import { IMPORT_LIMITS, refuseTooMany } from '../../../base/limits';
import { quote } from '../../../base/words';
import type { Fields, ParseResult, RawStatBlock } from '../entry';
import { undoDate } from '../fields/dates';
import { isAverage, readHitDice } from '../fields/hit-dice';
import type { Meaning } from '../keys';
import type { Field } from '../labels';
import type { Doubt, ImportOptions } from '../result';
import { tidyName } from '../text/surroundings';
import { isNothing, tidyValue } from '../tidy';
import { decideMeanings, MEANING_TITLES } from './meanings';

/** One monster of a table or a data file: its values by column or key. */
export interface Row {
  readonly values: ReadonlyMap<string, string>;
  readonly where: string;
  readonly sourceText: string;
  /** Its name, should no value give one: its key in a data file, or the heading above it. */
  readonly name?: string;
  readonly notes?: string;
}

const SAMPLES = 50;
const TAKEN_FOR_DATES: readonly Meaning[] = ['hitDice', 'damage', 'numberAppearing', 'armorClass', 'attacks', 'morale'];

/** How a spreadsheet may print a negative number: "(2)" or "2-". */
const ACCOUNTING_MINUS = /^\((\d{1,2})\)$|^(\d{1,2})-$/;

/** Joins a second column of the same meaning, or gives null where only one can hold. */
function joined(field: Field, first: string, second: string): string | null {
  if (field === 'specialAttacks' || field === 'specialDefenses') return `${first}; ${second}`;
  if (field === 'damage') return first.includes('/') ? null : `${first}/${second}`;
  if (field !== 'attacks') return null;
  const [count, words] = /^\d+$/.test(second) ? [second, first] : [first, second];
  if (!/^\d+$/.test(count)) return `${first}, ${second}`;
  return /^\d|[,/]/.test(words) ? words : `${count} ${words}`;
}

/** `unknown` has the columns that went to the notes only because nothing told what they hold. */
function entryOf(row: Row, meanings: ReadonlyMap<string, Meaning>, unknown: ReadonlySet<string>): RawStatBlock {
  const fields: Fields = {};
  const asides: string[] = [];
  const prose: string[] = [];
  const unread: string[] = [];
  const doubts: Doubt[] = [];
  for (const [key, written] of row.values) {
    const meaning = meanings.get(key) ?? 'other';
    if (meaning === 'notes') prose.push(written.trim());
    if (meaning === 'notes' || meaning === 'ignore') continue;
    const stated = meaning === 'name' ? written.trim() : tidyValue(written).replace(/^([-+]?\d+)[.,]00?$/, '$1');
    if (stated === '' || (isNothing(stated) && meaning !== 'xp' && meaning !== 'name')) continue;
    const undated = TAKEN_FOR_DATES.includes(meaning) ? undoDate(stated, meaning === 'hitDice') : stated;
    const text = meaning === 'armorClass' ? undated.replace(ACCOUNTING_MINUS, '-$1$2') : undated;
    if (text !== stated) {
      const form = text === undated ? 'date' : 'negative number';
      doubts.push({
        message: `${MEANING_TITLES[meaning]} ${quote(stated)} is a spreadsheet's ${form}, and is read as ${text}.`,
      });
    }
    const earlier = fields[meaning];
    const value = meaning === 'other' ? null : earlier === undefined ? text : joined(meaning, earlier, text);
    if (value === null) asides.push(`${key}: ${text}`);
    else fields[meaning] = value;
    const isPlaced = meaning === 'other' ? meanings.has(key) && !unknown.has(key) : value !== null || earlier === text;
    if (!isPlaced) unread.push(`${key}: ${text}`);
  }
  const dice = fields.hitPoints ? readHitDice(fields.hitDice?.slice(0, 100) ?? '') : null;
  if (dice && isAverage(fields.hitPoints ?? '', dice.hitDice)) delete fields.hitPoints;
  const name = tidyName(fields.name ?? row.name ?? '');
  const notes = [...prose, row.notes, asides.join('\n')].filter(Boolean).join('\n\n');
  return { name, where: row.where, fields, places: {}, notes, sourceText: row.sourceText, doubts, unread };
}

/** Turns rows into entries, having decided once for all of them what each column holds. */
export function findInRows(format: string, rows: readonly Row[], options: ImportOptions): ParseResult {
  refuseTooMany(rows.length);
  const samples = new Map<string, string[]>();
  for (const { values } of rows) {
    for (const [key, value] of values) {
      if (!samples.has(key) && samples.size < IMPORT_LIMITS.columns) samples.set(key, []);
      const known = samples.get(key);
      if (known && known.length < SAMPLES && value.trim() !== '') known.push(value.slice(0, 200));
    }
  }
  const columns = [...samples].map(([key, values]) => ({ key, samples: values }));
  const areNamed = rows.every(({ name }) => name);
  const { meanings, unknown, choices, guesses } = decideMeanings(columns, options, areNamed);
  const byKey = new Map(columns.map(({ key }, i) => [key, meanings[i] ?? 'other']));
  return { format, entries: rows.map((row) => entryOf(row, byKey, unknown)), problems: [], choices, guesses };
}
