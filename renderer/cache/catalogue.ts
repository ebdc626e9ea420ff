import { useMemo } from 'react';
import { create } from 'zustand';
import { type EditedPack, type PackSummary, PAGE_SIZE } from '@shared/ipc/library';
import type { Monster } from '@shared/model/content/monster';
import { addPage, emptyIndex, indexPage, type SearchablePack, spliceIndex } from '@shared/packs/search';
import { useCampaign } from '../state/campaign-store';
import { request } from '../state/requests';
import { cachedPage, database, forgetAllBut } from './database';

export interface CatalogueEntry {
  /** The same for as long as the monster is in its pack, however it is edited. */
  readonly key: string;
  /** Its place in the pack. This and `pack` are brought up to date in place, so that an edit need not copy every entry. */
  at: number;
  /** Puts names in order under plain `<`, which is many times quicker than a collator. */
  readonly order: string;
  pack: PackSummary;
  readonly monster: Monster;
}

export interface IndexedPack extends SearchablePack<CatalogueEntry> {
  readonly pack: PackSummary;
  /** The entries in order of name. */
  readonly byName: readonly CatalogueEntry[];
}

interface Catalogue {
  readonly shelves: readonly IndexedPack[];
  /** The long pack that is being shelved, and how far that has got. */
  readonly shelving: { readonly pack: PackSummary; readonly done: number } | null;
}

export const useCatalogue = create<Catalogue>(() => ({ shelves: [], shelving: null }));

let latestRefresh = 0;
let finishedRefresh = 0;

export function keyOf(packId: string, monsterId: string): string {
  return `${packId}/${monsterId}`;
}

function orderOf({ name }: Monster): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|^[^\p{L}\p{N}]+/gu, '')
    .replace(/\d+/g, (digits) => digits.padStart(8, '0'));
}

function entryOf(pack: PackSummary, monster: Monster, at: number): CatalogueEntry {
  return { key: keyOf(pack.id, monster.id), at, order: orderOf(monster), pack, monster };
}

function byName(entries: readonly CatalogueEntry[]): CatalogueEntry[] {
  return entries.toSorted((a, b) => (a.order < b.order ? -1 : Number(a.order > b.order)));
}

/** Joins two lists that are in order of name, and compares few names of the longer. Among namesakes `first` leads. */
export function mergedByName(first: readonly CatalogueEntry[], second: readonly CatalogueEntry[]): CatalogueEntry[] {
  const [long, short] = first.length >= second.length ? [first, second] : [second, first];
  const merged: CatalogueEntry[] = [];
  let from = 0;
  for (const entry of short) {
    let [low, high] = [from, long.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const order = long[middle]?.order ?? '';
      if (order < entry.order || (order === entry.order && long === first)) low = middle + 1;
      else high = middle;
    }
    for (const before of long.slice(from, low)) merged.push(before);
    merged.push(entry);
    from = low;
  }
  return merged.concat(long.slice(from));
}

/** Works a page at a time, so that the window stays live. Null when the pack has changed meanwhile. */
async function indexPack(pack: PackSummary): Promise<IndexedPack | null> {
  const entries: CatalogueEntry[] = [];
  const index = emptyIndex();
  for (let number = 0; number * PAGE_SIZE < pack.count; number++) {
    if (number > 0) useCatalogue.setState({ shelving: { pack, done: entries.length } });
    const page = await cachedPage(pack, number);
    if (!page) return null;
    for (const monster of page.monsters) entries.push(entryOf(pack, monster, entries.length));
    addPage(index, page.index);
  }
  return { pack, entries, index, byName: byName(entries) };
}

/** Makes a small change to a shelf without reading its pack again. False when the shelf is not at that version. */
function followEdit({ from, pack, edit: { at, before, after } }: EditedPack): boolean {
  const { shelves } = useCatalogue.getState();
  const shelf = shelves.find((each) => each.pack.id === pack.id);
  if (shelf?.pack.hash !== from || finishedRefresh !== latestRefresh) return false;
  const gone = shelf.entries.slice(at, at + before.monsters.length);
  const added = after.monsters.map((monster) => entryOf(pack, monster, 0));
  const entries = shelf.entries.toSpliced(at, gone.length, ...added);
  entries.forEach((entry, place) => {
    entry.at = place;
    entry.pack = pack;
  });
  spliceIndex(shelf.index, at, indexPage(before.monsters), indexPage(after.monsters));
  const kept = gone.reduce((left, entry) => left.toSpliced(left.indexOf(entry), 1), shelf.byName);
  const next = {
    ...shelf,
    pack,
    entries,
    byName: mergedByName(kept, byName(added)),
  };
  useCatalogue.setState({ shelves: shelves.map((each) => (each === shelf ? next : each)) });
  return true;
}

/** Short packs are shelved first, so that a long one keeps no other waiting. Unchanged ones are kept, unless `afresh`. */
export async function refreshCatalogue(afresh = false): Promise<void> {
  const refresh = ++latestRefresh;
  const packs = await request(window.lanthorn.listPacks(undefined));
  if (!packs || refresh !== latestRefresh) return;
  const held = new Map(useCatalogue.getState().shelves.map((shelf) => [shelf.pack.id, shelf]));
  const show = (): void =>
    useCatalogue.setState({ shelves: packs.flatMap(({ id }) => held.get(id) ?? []), shelving: null });
  const stale = packs.filter(({ id, hash }) => afresh || held.get(id)?.pack.hash !== hash);
  for (const pack of stale.sort((a, b) => a.count - b.count)) {
    if (pack.count > PAGE_SIZE) show();
    const shelf = await indexPack(pack);
    if (refresh !== latestRefresh) return;
    if (shelf) held.set(pack.id, shelf);
  }
  show();
  finishedRefresh = refresh;
  await forgetAllBut(packs);
}

// Deleted from under the running app: Dexie closes, and the next read opens a new one.
database.on('versionchange', () => void setTimeout(() => void refreshCatalogue(true)));

window.lanthorn.listen((event) => {
  if (event.kind === 'library' && !(event.edited && followEdit(event.edited))) void refreshCatalogue();
});

/** The packs that this campaign has switched on. */
export function useShelves(): readonly IndexedPack[] {
  const shelves = useCatalogue((catalogue) => catalogue.shelves);
  const packIds = useCampaign((campaign) => campaign.packIds);
  return useMemo(() => shelves.filter(({ pack }) => packIds.includes(pack.id)), [shelves, packIds]);
}
