import { Dexie, type Table } from 'dexie';
import type { PackSummary } from '@shared/ipc/library';
import type { Monster } from '@shared/model/content/monster';
import { INDEX_VERSION, indexPage, type IndexPage } from '@shared/packs/search';
import { request } from '../state/requests';

/** A page of a pack, as JSON, which is stored and read back quicker than objects. */
interface CachedPage {
  /** The pack's hash and the index's version, so that a change to either misses. */
  readonly pack: string;
  readonly page: number;
  readonly monsters: string;
  readonly index: string;
}

/** Holds only what can be made again from what is on disk. */
export const database = new Dexie('lanthorn-catalogue') as Dexie & {
  pages: Table<CachedPage, [string, number]>;
  odds: Table<{ key: string; answer: unknown; at: number }, string>;
};
database.version(3).stores({ pages: '[pack+page], pack', odds: 'key, at' });

const keyOf = ({ hash }: PackSummary): string => `${hash}-${INDEX_VERSION}`;

/** A broken or full cache only makes things slower, so its errors are logged and ignored. */
export function ignoreFailure(error: unknown): undefined {
  console.warn('The cache is not usable', error);
  return undefined;
}

/** Null when the pack has changed since it was listed. */
export async function cachedPage(
  summary: PackSummary,
  page: number,
): Promise<{ monsters: Monster[]; index: IndexPage } | null> {
  const pack = keyOf(summary);
  const cached = await database.pages.get([pack, page]).catch(ignoreFailure);
  const json =
    cached?.monsters ?? (await request(window.lanthorn.readPack({ packId: summary.id, hash: summary.hash, page })));
  if (!json) return null;
  const monsters = JSON.parse(json) as Monster[];
  if (cached) return { monsters, index: JSON.parse(cached.index) as IndexPage };
  const index = indexPage(monsters);
  await database.pages.put({ pack, page, monsters: json, index: JSON.stringify(index) }).catch(ignoreFailure);
  return { monsters, index };
}

export async function forgetAllBut(summaries: readonly PackSummary[]): Promise<void> {
  await database.pages.where('pack').noneOf(summaries.map(keyOf)).delete().catch(ignoreFailure);
}
