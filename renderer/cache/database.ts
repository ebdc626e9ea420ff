import type { PackSummary } from '@shared/ipc/library';
import type { Monster } from '@shared/packs/monster';
import { buildIndex, INDEX_VERSION } from '@shared/packs/search';
import { Dexie, type Table } from 'dexie';
import { ask } from '../state/requests';

export interface CachedPack {
  /** The pack's hash and the index's version, so that a change to either misses. */
  readonly key: string;
  readonly monsters: readonly Monster[];
  readonly index: string;
}

/** Holds only what can be made again from the packs on disk. */
export const database = new Dexie('lanthorn-catalogue') as Dexie & { packs: Table<CachedPack, string> };
database.version(1).stores({ packs: 'key' });

const keyOf = ({ hash }: PackSummary): string => `${hash}-${INDEX_VERSION}`;

/** A cache that is broken or full costs time and nothing else. */
function ignoreFailure(error: unknown): undefined {
  console.warn('The monster cache is not usable', error);
  return undefined;
}

export async function cachedPack(summary: PackSummary): Promise<CachedPack> {
  const key = keyOf(summary);
  const cached = await database.packs.get(key).catch(ignoreFailure);
  if (cached) return cached;
  const pack = await ask(window.lanthorn.readPack({ id: summary.id }));
  const monsters = pack?.monsters ?? [];
  const built = { key, monsters, index: JSON.stringify(buildIndex(monsters)) };
  if (pack) await database.packs.put(built).catch(ignoreFailure);
  return built;
}

export async function forgetAllBut(summaries: readonly PackSummary[]): Promise<void> {
  await database.packs.where('key').noneOf(summaries.map(keyOf)).delete().catch(ignoreFailure);
}
