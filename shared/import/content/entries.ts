import type { z } from 'zod';
import { isRecord } from '../../base/is-record';
import { issuesIn } from '../../base/schema-parts';
import { unknownKeys } from '../../base/unknown-keys';
import { grouped, quote } from '../../base/words';
import { type ContentKind, type Entry, ENTRY_SCHEMAS, ENTRY_WORDS, MOST_ENTRIES } from '../../model/content/content';
import { guessItemEntry } from '../../packs/guess/item';
import { freeId, idFromName } from '../../packs/ids';
import { type CoinWorth, mend } from './mend';
import { describeIssue, uncountedMeasures } from './messages';

export interface ListProblem {
  readonly where: string;
  readonly message: string;
}

const MOST_CAUSES = 5;

/**
 * Reads one list of a pack. Each faulty entry is named and left out, and the others come in. `idFor` gives an entry
 * its id, and may report why that is not the stated one.
 */
export function readList<Item>(
  list: readonly unknown[],
  { word, schema, coinWorth }: { word: string; schema: z.ZodType<Item>; coinWorth?: CoinWorth },
  idFor: (entry: Record<string, unknown>, name: string) => { id: unknown; problem?: string },
  problems: ListProblem[],
): { item: Item; where: string }[] {
  return list.flatMap((typed, at) => {
    // Mending is slow, and a pack may hold 50,000 monsters. A price in quotes fits its schema, and still needs it.
    const isSound = isRecord(typed) && !('price' in typed) && schema.safeParse({ ...typed, id: 'any' }).success;
    const isClean = isSound && unknownKeys(schema, typed).next().done;
    const entry = isRecord(typed) && !isClean ? mend(schema, typed, coinWorth) : typed;
    const name = isRecord(entry) && typeof entry.name === 'string' ? entry.name.trim().slice(0, 200) : '';
    const where = `${word} ${at + 1}${name && ` (${name})`}`;
    const report = (message: string): void => void problems.push({ where, message });
    if (!isRecord(entry)) {
      report('The entry is left out: it must be an object in { }.');
      return [];
    }
    const { id, problem } = idFor(entry, name);
    const given = { ...entry, id };
    const item = schema.safeParse(given).data;
    if (!item) {
      const causes = issuesIn(schema, given).slice(0, MOST_CAUSES).map(describeIssue);
      report(`${name || 'The entry'} is left out. ${causes.join(' ')}`);
    }
    for (const message of isClean ? [] : unknownKeys(schema, entry)) report(message);
    for (const message of item ? uncountedMeasures(schema, entry) : []) report(message);
    if (item && problem) report(problem);
    return item ? { item, where } : [];
  });
}

/** Reads a pack's list of spells, classes or the like. A missing id is made from the name. */
export function readEntries(
  kind: ContentKind,
  list: unknown,
  problems: ListProblem[],
  coinWorth: CoinWorth,
): { item: Entry; where: string }[] {
  const refuse = (cause: string): never[] => {
    problems.push({ where: 'the pack', message: `"${kind}" is left out: ${cause}.` });
    return [];
  };
  if (list === undefined || list === null) return [];
  if (!Array.isArray(list)) return refuse('it must be a list in [ ]');
  if (list.length > MOST_ENTRIES) return refuse(`it has over ${grouped(MOST_ENTRIES)} entries`);

  const schema = ENTRY_SCHEMAS[kind];
  const statedId = (entry: unknown): string | undefined =>
    isRecord(entry)
      ? schema.shape.id.safeParse(typeof entry.id === 'number' ? String(entry.id) : entry.id).data
      : undefined;
  const taken = new Set(list.flatMap((entry) => statedId(entry) ?? []));
  const statedIds = new Set(taken);
  const used = new Set<string>();
  const idFor = (entry: Record<string, unknown>, name: string): { id: unknown; problem?: string } => {
    const stated = statedId(entry);
    if (stated === undefined && entry.id) return { id: entry.id };
    const isFree = stated !== undefined && !used.has(stated);
    const id = isFree ? stated : freeId(stated ?? idFromName(kind, { ...entry, name }), taken);
    for (const ids of [taken, used]) ids.add(id);
    return isFree || !stated ? { id } : { id, problem: `The id ${quote(stated)} is taken, so it becomes "${id}".` };
  };
  const entries = readList<Entry>(list, { word: ENTRY_WORDS[kind], schema, coinWorth }, idFor, problems);
  // Every exported entry has an id, so nothing is guessed a second time.
  return entries.map(({ item, where }) => ({
    item: kind === 'items' && !statedIds.has(item.id) ? guessItemEntry(item) : item,
    where,
  }));
}
