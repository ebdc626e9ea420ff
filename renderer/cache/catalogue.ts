import { useMemo } from 'react';
import { create } from 'zustand';
import { type EditedPack, type PackSummary, PAGE_SIZE } from '@shared/ipc/library';
import type { Monster } from '@shared/model/content/monster';
import { addPage, emptyIndex, indexPage, type SearchablePack, spliceIndex } from '@shared/packs/search';
import { useCampaign, useCampaignStore } from '../state/campaign-store';
import { request } from '../state/requests';
import { cachedPage, database, forgetAllBut } from './database';

export interface CatalogueEntry {
  /** The same for as long as the monster is in its pack, however it is edited. */
  readonly key: string;
  /**
   * Its place in the pack. This and `pack` are brought up to date in place, so that an edit need not copy every entry.
   */
  at: number;
  /** A key that sorts names with plain `<`, which is many times quicker than a collator. */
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
  readonly indexedPacks: readonly IndexedPack[];
  /** The long pack that is being indexed, and how far that has got. */
  readonly indexing: { readonly pack: PackSummary; readonly done: number } | null;
}

export const useCatalogue = create<Catalogue>(() => ({ indexedPacks: [], indexing: null }));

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

/** Merges two lists that are sorted by name, by binary search in the longer. On equal names, `first` comes first. */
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
    if (number > 0) useCatalogue.setState({ indexing: { pack, done: entries.length } });
    const page = await cachedPage(pack, number);
    if (!page) return null;
    for (const monster of page.monsters) entries.push(entryOf(pack, monster, entries.length));
    addPage(index, page.index);
  }
  return { pack, entries, index, byName: byName(entries) };
}

/** Applies a small edit without reading the pack again. Returns false if the index is of another version of it. */
function followEdit({ from, pack, edit: { at, before, after } }: EditedPack): boolean {
  const { indexedPacks } = useCatalogue.getState();
  const indexed = indexedPacks.find((each) => each.pack.id === pack.id);
  if (indexed?.pack.hash !== from || finishedRefresh !== latestRefresh) return false;
  const gone = indexed.entries.slice(at, at + before.monsters.length);
  const added = after.monsters.map((monster) => entryOf(pack, monster, 0));
  const entries = indexed.entries.toSpliced(at, gone.length, ...added);
  entries.forEach((entry, place) => {
    entry.at = place;
    entry.pack = pack;
  });
  spliceIndex(indexed.index, at, indexPage(before.monsters), indexPage(after.monsters));
  const kept = gone.reduce((left, entry) => left.toSpliced(left.indexOf(entry), 1), indexed.byName);
  const next = {
    ...indexed,
    pack,
    entries,
    byName: mergedByName(kept, byName(added)),
  };
  useCatalogue.setState({ indexedPacks: indexedPacks.map((each) => (each === indexed ? next : each)) });
  return true;
}

/** Another game's monsters are listed, but are not read until the open campaign uses them. */
function isWanted({ id, bundled }: PackSummary): boolean {
  return !bundled || (useCampaignStore.getState().open?.campaign.packIds.includes(id) ?? false);
}

function isUnread({ pack, entries }: IndexedPack): boolean {
  return entries.length < pack.count && isWanted(pack);
}

/**
 * Short packs are indexed first, so that a long one keeps no other waiting. Unchanged ones are kept, unless `afresh`.
 */
export async function refreshCatalogue(afresh = false): Promise<void> {
  const refresh = ++latestRefresh;
  const packs = await request(window.lanthorn.listPacks(undefined));
  if (!packs || refresh !== latestRefresh) return;
  const held = new Map(useCatalogue.getState().indexedPacks.map((indexed) => [indexed.pack.id, indexed]));
  const show = (): void =>
    useCatalogue.setState({ indexedPacks: packs.flatMap(({ id }) => held.get(id) ?? []), indexing: null });
  for (const pack of packs)
    if (pack.bundled && !held.has(pack.id)) held.set(pack.id, { pack, entries: [], index: emptyIndex(), byName: [] });
  const stale = packs.filter(isWanted).filter(({ id, hash }) => {
    const indexed = held.get(id);
    return afresh || indexed?.pack.hash !== hash || isUnread(indexed);
  });
  for (const pack of stale.sort((a, b) => a.count - b.count)) {
    if (pack.count > PAGE_SIZE) show();
    const indexed = await indexPack(pack);
    if (refresh !== latestRefresh) return;
    if (indexed) held.set(pack.id, indexed);
  }
  show();
  finishedRefresh = refresh;
  await forgetAllBut(packs);
}

// If the database is deleted while the app runs, Dexie closes it, and the next read opens a new one.
database.on('versionchange', () => void setTimeout(() => void refreshCatalogue(true)));

window.lanthorn.listen((event) => {
  if (event.kind === 'library' && !(event.edited && followEdit(event.edited))) void refreshCatalogue();
});

useCampaignStore.subscribe(({ open }, before) => {
  if (latestRefresh === 0 || open?.campaign.packIds === before.open?.campaign.packIds) return;
  if (finishedRefresh !== latestRefresh || useCatalogue.getState().indexedPacks.some(isUnread)) void refreshCatalogue();
});

/** The packs that this campaign has switched on. */
export function useActivePacks(): readonly IndexedPack[] {
  const indexedPacks = useCatalogue((catalogue) => catalogue.indexedPacks);
  const packIds = useCampaign((campaign) => campaign.packIds);
  return useMemo(() => indexedPacks.filter(({ pack }) => packIds.includes(pack.id)), [indexedPacks, packIds]);
}
