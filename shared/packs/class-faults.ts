import { didYouMean } from '../base/unknown-keys';
import { quote } from '../base/words';
import type { ClassEntry } from '../model/content/class';
import type { Content, EntryFault } from '../model/content/content';
import type { FeatureEntry } from '../model/content/feature';
import { inheritClasses, inheritRaces } from '../model/content/inherit';
import type { RaceEntry } from '../model/content/race';
import type { TableEntry } from '../model/content/table';

function unknownAmong(
  path: EntryFault['path'],
  what: string,
  words: readonly string[] = [],
  known: readonly string[],
): EntryFault[] {
  return words
    .filter((word) => !known.includes(word))
    .map((word) => ({ path, cause: `There is no ${what} ${quote(word)}.${didYouMean(word, known)}` }));
}

const idsOf = (entries: readonly { id: string }[]): string[] => entries.map(({ id }) => id);

function featureFaults({ skill, value, byLevel }: FeatureEntry, at: number): EntryFault[] {
  const hasNoChance = skill && value === undefined && !byLevel;
  return hasNoChance
    ? [{ path: ['features', at, 'value'], cause: 'A skill needs its chance, as "value" or "byLevel".' }]
    : [];
}

/** The faults that a class and a race can both have. `whole` are all the entries of the kind, with what they inherit. */
function inheritanceFaults(entry: ClassEntry | RaceEntry, whole: readonly (ClassEntry | RaceEntry)[]): EntryFault[] {
  const parentOf = ({ like }: ClassEntry | RaceEntry): ClassEntry | RaceEntry | undefined =>
    whole.find(({ id }) => id === like);
  const parent = parentOf(entry);
  const line = [entry.id];
  for (let next = parent; next && !line.includes(next.id); next = parentOf(next)) {
    line.push(next.id);
    if (next.like === entry.id)
      return [{ path: ['like'], cause: `${line.map(quote).join(' and ')} are like each other.` }];
  }
  if (entry.like === entry.id)
    return [{ path: ['like'], cause: 'It cannot be like itself. Give it an id of its own, or leave out "like".' }];
  const inherited = parent?.features?.flatMap(({ id, procedure }) => [id ?? [], procedure ?? []].flat()) ?? [];
  return [
    ...unknownAmong(['without'], 'inherited feature', entry.without, inherited),
    ...(entry.features ?? []).flatMap(featureFaults),
  ];
}

/** A table can stand in for another if it has all its columns, or all its rows as an attack matrix does. */
function hasShapeOf(table: TableEntry, model: TableEntry): boolean {
  const columns = ({ columns = [] }: TableEntry): unknown[] => columns.map(({ key, name }) => key ?? name);
  const rows = ({ rows }: TableEntry): unknown[] =>
    rows.map((row) => (typeof row === 'string' ? row : (row.key ?? row.text)));
  const keysOf = model.columns?.some(({ from }) => from !== undefined) ? rows : columns;
  return keysOf(model).every((key) => keysOf(table).includes(key));
}

export function classFaults(entry: ClassEntry, content: Content): EntryFault[] {
  const { experience = [0] } = entry;
  const common = content.classes.find((each) => each.common);
  const tableOf = (id?: string): TableEntry | undefined => content.tables.find((table) => table.id === id);
  const gearWords = content.items.flatMap(({ id, tags = [] }) => [id, ...tags]);
  const stalls = experience.findIndex((xp, at) => (at === 0 ? xp !== 0 : xp <= (experience[at - 1] ?? 0)));
  return [
    ...inheritanceFaults(entry, inheritClasses(content.classes)),
    ...(stalls < 0
      ? []
      : [{ path: ['experience', stalls], cause: 'Experience begins with 0 for level 1, and rises with every level.' }]),
    ...(['attacks', 'saves'] as const).flatMap((use) => {
      const [table, model] = [tableOf(entry[use]), tableOf(common?.[use])];
      if (!table || !model || hasShapeOf(table, model)) return [];
      return { path: [use], cause: `${quote(table.id)} is not laid out as ${quote(model.id)} is.` };
    }),
    ...(['mayUse', 'mayNotUse'] as const).flatMap((field) =>
      Object.entries(entry[field] ?? {}).flatMap(([kind, words]) =>
        unknownAmong([field, kind], 'item or item tag', words, gearWords),
      ),
    ),
  ];
}

export function raceFaults(entry: RaceEntry, content: Content): EntryFault[] {
  const classIds = idsOf(content.classes);
  return [
    ...inheritanceFaults(entry, inheritRaces(content.races)),
    ...unknownAmong(
      ['combinations'],
      'class',
      entry.combinations?.flatMap((each) => each.split('/')),
      classIds,
    ),
  ];
}
