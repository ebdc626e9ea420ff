import type { Content } from '../../model/content/content';
import type { Spell } from '../../model/content/effect';
import type { ItemEntry } from '../../model/content/item-entry';
import type { TreasureEntry } from '../../model/content/treasure';
import { plainEntryOf } from '../../packs/item-entries';
import { findsOf } from '../../packs/item-faults';

/* Puts a referee's own items and spells on the game's treasure tables. */

const MAGIC_TAGS = ['magic', 'wand', 'rod', 'staff'];
const MOST_VARIANTS = 200;

/** The tables that suit an item, the best first. Ordinary gear suits none. */
function tablesFor(entry: ItemEntry, { items }: Content): string[] {
  const whole = { ...plainEntryOf(items, [entry.base ?? []].flat()[0]), ...entry };
  const { kind = 'gear', price, shelf, base } = whole;
  const tags = plainEntryOf(items, entry.id)?.tags ?? [];
  const isEnchanted =
    [whole.bonus, whole.curse, whole.charges, whole.scroll, whole.face, whole.mind, whole.traits, whole.onHit].some(
      (part) => part !== undefined,
    ) ||
    ['potion', 'scroll', 'ring'].includes(kind) ||
    tags.some((tag) => MAGIC_TAGS.includes(tag)) ||
    (whole.powers !== undefined && !tags.includes('single-use') && base === undefined) ||
    (shelf === undefined && whole.powers !== undefined) ||
    (kind === 'gear' && (shelf ?? price) === undefined && whole.notes !== undefined);
  if (kind === 'valuable' || (!isEnchanted && kind === 'gear' && shelf === undefined && price !== undefined))
    return ['jewellery', 'gems'];
  if (whole.scroll ?? whole.leadsTo) return ['scrolls'];
  if (!isEnchanted || whole.service) return [];
  if (tags.some((tag) => tag !== 'magic' && MAGIC_TAGS.includes(tag))) return ['wands'];
  if (kind === 'weapon' && (tags.includes('sword') || [base].flat().includes('sword'))) return ['swords', 'weapons'];
  const byKind = { weapon: 'weapons', ammunition: 'weapons', armor: 'armour', shield: 'armour', potion: 'potions' };
  const tables: Partial<Record<string, string>> = { ...byKind, scroll: 'scrolls', ring: 'rings' };
  return [tables[kind] ?? 'wonders'];
}

/** The faces of an ordinary row of a table. */
export function usualShare(rows: readonly { readonly share?: number }[]): number {
  return Math.max(1, Math.round(rows.reduce((sum, { share = 1 }) => sum + share, 0) / Math.max(1, rows.length)));
}

/** A scroll of one of the referee's spells, for those whose list or level no other scroll is rolled from. */
function scrollOfOwnSpells({ items }: Content, own: readonly Spell[]): ItemEntry[] {
  const scrolls = items
    .filter(({ table }) => table !== undefined)
    .flatMap((entry) => [entry, ...(entry.variants ?? [])].flatMap(({ scroll }) => scroll ?? []));
  const missed = own.filter(
    ({ classId, spellLevel }) =>
      !scrolls.some(({ list, levels }) => [list].flat().includes(classId) && levels.includes(spellLevel)),
  );
  const variants = missed.slice(0, MOST_VARIANTS).map(({ id, classId, spellLevel }) => ({
    scroll: { list: classId, spells: 1, levels: [spellLevel], among: [id] },
  }));
  const name = 'scroll of one of your own spells';
  return missed.length > 0 ? [{ id: name, name, called: '{list} scroll', variants }] : [];
}

/** The rows that a referee has added to a table are also on any that takes its place. */
function withAddedRows(table: TreasureEntry, { treasure }: Content, game: Content): TreasureEntry {
  const [own, printed] = [treasure, game.treasure].map((all) => all.find(({ id }) => id === table.replaces?.table));
  if (!printed || own === printed) return table;
  const known = [...(printed.rows ?? []), ...(table.rows ?? [])].map(({ of }) => of);
  const usual = usualShare(table.rows ?? []) / usualShare(own?.rows ?? []);
  const added = (own?.rows ?? [])
    .filter(({ of }) => !known.includes(of))
    .map((row) => ({ ...row, share: Math.ceil((row.share ?? 1) * usual) }));
  return { ...table, rows: [...(table.rows ?? []), ...added] };
}

/** The same content, in which each own item that names no table, and that no treasure names, is found by its kind. */
export function withOwnFinds(content: Content, game: Content, spells: readonly Spell[]): Content {
  const [printedItems, printedSpells] = [game.items, game.spells].map((all) => new Set(all.map(({ id }) => id)));
  const ownSpells = spells.filter(({ id, reverses }) => !reverses && !printedSpells?.has(id));
  const placed = new Set([
    ...content.treasure.flatMap(findsOf).map(({ find }) => find.of),
    ...content.items.map(({ foundWith }) => foundWith),
  ]);
  const items = [...content.items, ...scrollOfOwnSpells(content, ownSpells)].map((entry) => {
    if (printedItems?.has(entry.id) || entry.table !== undefined || entry.neverFound || placed.has(entry.id))
      return entry;
    const suited =
      entry.variants?.every(({ scroll }) => scroll) && !entry.kind ? ['scrolls'] : tablesFor(entry, content);
    const [table] = suited.flatMap((id) => content.treasure.find((each) => each.id === id) ?? []);
    if (!table) return entry;
    // A table of gems has one wide row, beside which a piece of the referee's should be rare.
    const share = usualShare(content.items.filter((each) => each.table === table.id));
    return { ...entry, table: table.id, share: entry.share ?? share };
  });
  const isSame = items.length === content.items.length && items.every((entry, at) => entry === content.items[at]);
  const treasure = content.treasure.map((table) => withAddedRows(table, content, game));
  return { ...content, items: isSame ? content.items : items, treasure };
}
