import type { Pack } from '../../model/content/pack';
import type { Field } from './labels';
import type { Doubt, ImportChoice, Problem } from './result';

export type Fields = Partial<Record<Field, string>>;

/** A monster as any format finds it: its values sorted into fields, but still in the source's words. */
export interface RawStatBlock {
  /** Empty when the source gives none. */
  readonly name: string;
  readonly where: string;
  /** Values in the spelling of `tidyValue`. */
  readonly fields: Fields;
  /** Where a field stands, when the format can say more closely than `where`. */
  readonly places: Fields;
  readonly notes: string;
  /** The notes without what they say of related monsters, when several share a description. */
  readonly ownNotes?: string;
  readonly sourceText: string;
  /** Whether its hit dice are the reader's stand-in, and not the source's. */
  readonly hitDiceAssumed?: boolean;
  readonly convertedFrom?: '5e';
  /** What its reader had to guess or could not trust. Each becomes a problem of this monster. */
  readonly doubts?: readonly Doubt[];
  /** Parts of the entry that its reader gave to no field. Each is kept in the notes, and is a problem if it has a number. */
  readonly unread?: readonly string[];
  /** Words of the source text that are not about this monster, such as the sentence that it stands in. */
  readonly unrelatedText?: string;
  /** Whether the source may print it again, as an adventure does for each room. */
  readonly mayRecur?: boolean;
  /** The entry as it was found, when this one was made from it, as each of its sizes is. */
  readonly found?: RawStatBlock;
}

/** What one reader found in one file. */
export interface ParseResult {
  readonly format: string;
  readonly entries: readonly RawStatBlock[];
  readonly problems: readonly Problem[];
  readonly guesses?: readonly string[];
  readonly choices?: readonly ImportChoice[];
  /** A Lanthorn pack has finished monsters in place of entries. */
  readonly pack?: Pack;
}

export function isEmpty({ entries, problems, pack }: ParseResult): boolean {
  return entries.length === 0 && problems.length === 0 && !pack;
}

export function combined(results: readonly ParseResult[]): ParseResult {
  const telling = results.filter(({ entries }) => entries.length > 0);
  return {
    format: [...new Set(telling.map(({ format }) => format))].join(', '),
    entries: telling.flatMap(({ entries }) => entries),
    problems: results.flatMap(({ problems }) => problems),
    guesses: telling.flatMap(({ guesses = [] }) => guesses),
    choices: telling.flatMap(({ choices = [] }) => choices),
  };
}

/** The same result with every place reworded, as when a file's name goes in front. */
export function relocated(parsed: ParseResult, move: (place: string) => string): ParseResult {
  return {
    ...parsed,
    entries: parsed.entries.map((entry) => ({
      ...entry,
      where: move(entry.where),
      places: Object.fromEntries(Object.entries(entry.places).map(([field, place]) => [field, move(place)])),
    })),
    problems: parsed.problems.map(({ where, message }) => ({ where: move(where), message })),
  };
}
