import type { PackSummary } from '@shared/ipc/library';
import type { Monster } from '@shared/packs/monster';
import { loadIndex, type Shelf } from '@shared/packs/search';
import { useMemo } from 'react';
import { create } from 'zustand';
import { useCampaign } from '../state/mirror';
import { ask } from '../state/requests';
import { cachedPack, database, forgetAllBut } from './database';

export interface Entry {
  readonly key: string;
  readonly pack: PackSummary;
  readonly monster: Monster;
}

export interface PackShelf extends Shelf<Entry> {
  readonly pack: PackSummary;
}

export const useCatalogue = create<{ shelves: readonly PackShelf[] }>(() => ({ shelves: [] }));

async function shelve(pack: PackSummary): Promise<PackShelf> {
  const { monsters, index } = await cachedPack(pack);
  const entries = monsters.map((monster, at) => ({ key: `${pack.id}/${at}`, pack, monster }));
  return { pack, entries, index: loadIndex(index) };
}

export async function refreshCatalogue(): Promise<void> {
  const packs = await ask(window.lanthorn.listPacks(undefined));
  if (!packs) return;
  useCatalogue.setState({ shelves: await Promise.all(packs.map(shelve)) });
  await forgetAllBut(packs);
}

// Deleted from under the running app: Dexie closes, and the next read opens a new one.
database.on('versionchange', () => void setTimeout(() => void refreshCatalogue()));

window.lanthorn.listen(({ kind }) => {
  if (kind === 'library') void refreshCatalogue();
});

/** The packs that this campaign has switched on. */
export function useShelves(): readonly PackShelf[] {
  const { shelves } = useCatalogue();
  const packIds = useCampaign((campaign) => campaign.packIds);
  return useMemo(() => shelves.filter(({ pack }) => packIds.includes(pack.id)), [shelves, packIds]);
}
