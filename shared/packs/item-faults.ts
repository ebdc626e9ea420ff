import type { FieldPath as Path } from '../base/schema-parts';
import { didYouMean } from '../base/unknown-keys';
import { quote } from '../base/words';
import type { Content, EntryFault } from '../model/content/content';
import type { ItemEntry } from '../model/content/item-entry';
import { type TreasureEntry, type TreasureFind, USUAL_COINS } from '../model/content/treasure';
import { itemEntryOf, nameKeyOf, plainEntryOf } from './item-entries';

/** Whether following `nextOf` from an entry can lead back to it. */
function leadsBack<Entry>(
  start: Entry,
  nextOf: (entry: Entry) => Entry[],
  isStart: (entry: Entry) => boolean,
): boolean {
  const reached = new Set(nextOf(start));
  for (const entry of reached) for (const next of nextOf(entry)) reached.add(next);
  return [...reached].some(isStart);
}

function rolledOnFaults(tableId: string | undefined, { tables }: Content, path: Path): EntryFault[] {
  const table = tables.find(({ id }) => id === tableId);
  return table && table.dice === undefined ? [{ path, cause: `${quote(table.name)} is not a table to roll on.` }] : [];
}

export function itemFaults(entry: ItemEntry, content: Content): EntryFault[] {
  const { items, treasure } = content;
  const partsOf = (each: ItemEntry): { parts: Partial<ItemEntry>; path: Path }[] => [
    { parts: each, path: [] },
    ...(each.variants ?? []).map((parts, at) => ({ parts, path: ['variants', at] })),
  ];
  const faults = partsOf(entry).flatMap(({ parts, path }) => [
    ...(['base', 'fires'] as const).flatMap((key) =>
      [parts[key] ?? []]
        .flat()
        .filter((id) => !itemEntryOf(items, id))
        .map((id) => ({
          path: [...path, key],
          cause: `There is no item ${quote(id)}.${didYouMean(
            id,
            items.map((each) => each.id),
          )}`,
        })),
    ),
    ...rolledOnFaults(parts.rolledOn, content, [...path, 'rolledOn']),
  ]);
  const basesOf = (each: ItemEntry): ItemEntry[] =>
    partsOf(each).flatMap(({ parts }) => [parts.base ?? []].flat().flatMap((id) => itemEntryOf(items, id) ?? []));
  if (leadsBack(entry, basesOf, ({ id }) => id === entry.id))
    faults.push({ path: ['base'], cause: 'An item cannot be a sort of itself. Give it an id of its own.' });
  const table = treasure.find(({ id }) => id === entry.table);
  if (table && (table.lines ?? table.rolledOn))
    faults.push({ path: ['table'], cause: `${quote(table.id)} takes no rows. Name a table such as "wonders".` });
  if (entry.shelf !== undefined && typeof entry.price === 'string')
    faults.push({ path: ['price'], cause: 'The store needs a price that is a number, not dice.' });
  return faults;
}

export function findsOf({
  lines = [],
  rows = [],
}: TreasureEntry): { find: TreasureFind; path: Path; isCertain: boolean }[] {
  return [
    ...lines.flatMap((line, at) => {
      const isCertain = (line.chance ?? 100) === 100;
      const more = (line.and ?? []).map((find, next) => ({ find, path: ['lines', at, 'and', next, 'of'], isCertain }));
      return [{ find: line, path: ['lines', at, 'of'], isCertain }, ...more];
    }),
    ...rows.map((find, at) => ({ find, path: ['rows', at, 'of'], isCertain: false })),
  ];
}

/** Whether the words make an item with no entry of its own: "scroll of sleep", "silver dagger +1". */
function isMadeFromWords(words: string, { items, spells }: Content): boolean {
  const spell = /^scroll(?: of|:) (.+)$/i.exec(words)?.[1];
  if (spell !== undefined) {
    const forms = spells.flatMap((each) => (each.reversed ? [each, each.reversed] : [each]));
    return forms.some(({ id = '', name, aliases = [] }) =>
      [id, name, ...aliases].map(nameKeyOf).includes(nameKeyOf(spell)),
    );
  }
  const plain = itemEntryOf(items, words.replace(/\b(?:silver|good|poor) |[+-]\d+/gi, ''));
  return ['weapon', 'armor', 'shield', 'ammunition'].includes(plainEntryOf(items, plain?.id)?.kind ?? '');
}

export function treasureFaults(entry: TreasureEntry, content: Content): EntryFault[] {
  const { items, treasure } = content;
  const known = [...USUAL_COINS.keys(), ...[...treasure, ...items].map(({ id }) => id)];
  const faults = findsOf(entry)
    .filter(
      ({ find }) => !known.includes(find.of) && !itemEntryOf(items, find.of) && !isMadeFromWords(find.of, content),
    )
    .map(({ find: { of }, path }) => ({
      path,
      cause: `There is no coin, treasure table or item ${quote(of)}.${didYouMean(of, known)}`,
    }));
  if (entry.lines && (entry.rows ?? entry.rolledOn))
    faults.push({ path: ['lines'], cause: 'Give it "lines" for a treasure type or "rows" for a table, not both.' });
  // A row may say "roll twice more", but a line that is certain would never end.
  const certainOf = (each: TreasureEntry): TreasureEntry[] =>
    findsOf(each).flatMap(({ find, isCertain }) => treasure.filter(({ id }) => isCertain && id === find.of));
  if (leadsBack(entry, certainOf, ({ id }) => id === entry.id))
    faults.push({ path: ['lines'], cause: 'This treasure always leads back to itself.' });
  return [...faults, ...rolledOnFaults(entry.rolledOn, content, ['rolledOn'])];
}
