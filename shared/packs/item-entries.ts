import { perRecord } from '../base/memo';
import { plural } from '../base/words';
import type { ItemEntry } from '../model/content/item-entry';

/** Ignores case, spaces and punctuation, but not the sign of a penalty. */
export function nameKeyOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/[-\u2013\u2212](?=\d)/g, 'minus')
    .replace(/&/g, 'and')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Gives the function that finds an entry by what is typed. Names outrank ids, and those outrank aliases. */
export function createFinder(entries: readonly ItemEntry[]): (typed: string) => ItemEntry | undefined {
  const forms = (name: string): string[] => [name, plural(name), `${name} armour`, `${name} armor`];
  // "Rope" is enough for "rope, 50 ft", and "oil" for "flask of oil".
  const shortForms = entries
    .toReversed()
    .flatMap((entry) => (entry.shelf ? forms(entry.name.replace(/,.*|^\w+ of /, '')) : []).map(keyed(entry)));
  const ranks = [
    ({ aliases = [] }: ItemEntry) => aliases.flatMap(forms),
    ({ id, name }: ItemEntry) => [id, ...forms(name)],
    ({ name }: ItemEntry) => [name],
  ].flatMap((namesOf) => entries.flatMap((entry) => namesOf(entry).map(keyed(entry))));
  const index = new Map([...shortForms, ...ranks]);
  return (typed) => index.get(nameKeyOf(typed));
}

function keyed(entry: ItemEntry): (name: string) => [string, ItemEntry] {
  return (name) => [nameKeyOf(name), entry];
}

const finderOf = perRecord(createFinder);
const byId = perRecord((entries: readonly ItemEntry[]) => new Map(entries.map((entry) => [entry.id, entry])));

export function findItemEntry(entries: readonly ItemEntry[], typed: string): ItemEntry | undefined {
  return finderOf(entries)(typed);
}

/** Another game may know the item by another id, so one that this game lacks is looked for among the aliases. */
export function itemEntryOf(entries: readonly ItemEntry[], id: string): ItemEntry | undefined {
  return byId(entries).get(id) ?? findItemEntry(entries, id);
}

/** The figures that rules look up by an item's `base`, and that are not stored with the item. */
const LOOKED_UP = ['largeDamage', 'speed', 'oneHandFrom', 'shots', 'pace'] as const;

/** An entry with figures of its own is a sort of item in its own right, whatever it is based on. */
export function isOwnSort(entry: ItemEntry): boolean {
  return entry.base === undefined || LOOKED_UP.some((key) => entry[key] !== undefined);
}

function withBase(entries: readonly ItemEntry[], entry: ItemEntry, within: readonly ItemEntry[]): ItemEntry {
  const base = typeof entry.base === 'string' ? itemEntryOf(entries, entry.base) : undefined;
  if (!base || within.includes(base)) return entry;
  const plain = withBase(entries, base, [...within, base]);
  const inherited = [...LOOKED_UP, 'kind', 'damage', 'thrownDamage', 'fires', 'grip', 'ranges', 'reachFeet'] as const;
  return {
    ...Object.fromEntries([...inherited, 'protection' as const].map((key) => [key, plain[key]])),
    ...entry,
    tags: [...new Set([...(plain.tags ?? []), ...(entry.tags ?? [])])],
  };
}

const completed = perRecord((entries: readonly ItemEntry[]) =>
  perRecord((entry: ItemEntry) => withBase(entries, entry, [entry])),
);

/** The entry that an item, a weapon or an attack counts as, with the figures that it inherits. */
export function plainEntryOf(entries: readonly ItemEntry[], base: string | undefined): ItemEntry | undefined {
  const entry = base ? itemEntryOf(entries, base) : undefined;
  return entry && completed(entries)(entry);
}

/** The entries that others are sorts of, and that nothing is rolled for. */
export const plainEntries = perRecord((entries: readonly ItemEntry[]): readonly ItemEntry[] =>
  entries
    .filter((entry) => isOwnSort(entry) && !(entry.variants ?? entry.scroll ?? entry.rolledOn ?? entry.service))
    .map(completed(entries)),
);
