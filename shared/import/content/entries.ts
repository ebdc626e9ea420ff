import { z } from 'zod';
import { isRecord } from '../../base/is-record';
import { holderOf, issuesIn } from '../../base/schema-parts';
import { unknownKeys } from '../../base/unknown-keys';
import { grouped, quote } from '../../base/words';
import { type ContentKind, type Entry, ENTRY_SCHEMAS, ENTRY_WORDS, MOST_ENTRIES } from '../../model/content/content';
import { freeId, idFromName } from '../../packs/ids';

export interface ListProblem {
  readonly where: string;
  readonly message: string;
}

const MOST_CAUSES = 5;

export function describeIssue({ path, message, input, code }: z.core.$ZodIssue): string {
  const field = z.core.toDotPath(path);
  if (input === undefined && code !== 'custom') return `${field} is missing`;
  const shown = typeof input === 'object' || code === 'custom' ? '' : ` ${JSON.stringify(input).slice(0, 60)}`;
  return `${field}${shown}: ${message.replace(/^Invalid \w+: /, '').replace(/\.$/, '')}`;
}

/** Other programs write null for a field that is left out, and numbers in quotes. */
function mended(schema: z.ZodType, entry: object): object {
  const copy = JSON.parse(JSON.stringify(entry)) as object;
  for (const { path, input } of issuesIn(schema, entry)) {
    const [holder, key] = [holderOf(copy, path), path.at(-1) ?? ''];
    if (input === null && typeof key === 'string') Reflect.deleteProperty(holder, key);
    if (typeof input === 'string' && /^\s*[-+]?\d+(?:\.\d+)?\s*$/.test(input))
      Object.assign(holder, { [key]: Number(input) });
  }
  return copy;
}

/**
 * Reads one list of a pack. Each faulty entry is named and left out, and the others come in. `idFor` gives an entry
 * its id, and may report why that is not the stated one.
 */
export function readList<Item>(
  list: readonly unknown[],
  { word, schema }: { word: string; schema: z.ZodType<Item> },
  idFor: (entry: Record<string, unknown>, name: string) => { id: unknown; problem?: string },
  problems: ListProblem[],
): { item: Item; where: string }[] {
  return list.flatMap((entry, at) => {
    const name = isRecord(entry) && typeof entry.name === 'string' ? entry.name.trim().slice(0, 200) : '';
    const where = `${word} ${at + 1}${name && ` (${name})`}`;
    const report = (message: string): void => void problems.push({ where, message });
    if (!isRecord(entry)) {
      report('The entry is left out: it must be an object in { }.');
      return [];
    }
    const { id, problem } = idFor(entry, name);
    const given = { ...entry, id };
    const item = schema.safeParse(given).data ?? schema.safeParse(mended(schema, given)).data;
    if (!item) {
      const causes = issuesIn(schema, mended(schema, given)).slice(0, MOST_CAUSES).map(describeIssue);
      report(`${name || 'The entry'} is left out. ${causes.join('; ')}.`);
    }
    for (const message of unknownKeys(schema, entry)) report(message);
    if (item && problem) report(problem);
    return item ? { item, where } : [];
  });
}

/** Reads a pack's list of spells, classes or the like. A missing id is made from the name. */
export function readEntries(
  kind: ContentKind,
  list: unknown,
  problems: ListProblem[],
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
  const used = new Set<string>();
  const idFor = (entry: Record<string, unknown>, name: string): { id: unknown; problem?: string } => {
    const stated = statedId(entry);
    if (stated === undefined && entry.id) return { id: entry.id };
    const isFree = stated !== undefined && !used.has(stated);
    const id = isFree ? stated : freeId(stated ?? idFromName(kind, { ...entry, name }), taken);
    for (const ids of [taken, used]) ids.add(id);
    return isFree || !stated ? { id } : { id, problem: `The id ${quote(stated)} is taken, so it becomes "${id}".` };
  };
  return readList<Entry>(list, { word: ENTRY_WORDS[kind], schema }, idFor, problems);
}
