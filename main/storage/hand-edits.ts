import type { Patch } from 'immer';
import type { CampaignHistory, Change } from '@shared/model/campaign/history';
import { isJson, type Json } from './migrations/migration';
import { withPatches } from './upgrade';

/** An id as the counter gives them, with room left above it. */
const ID = /^[0-8]?\d{1,8}$/;

/** The campaign's tables of records, such as its rooms, each keyed by id. */
function recordsOf(campaign: Json): { name: string; table: Json; key: string; record: Json }[] {
  return Object.entries(campaign).flatMap(([name, table]) =>
    isJson(table) && !Array.isArray(table)
      ? Object.entries(table).flatMap(([key, record]) =>
          ID.test(key) && isJson(record) && 'id' in record ? { name, table, key, record } : [],
        )
      : [],
  );
}

/** The highest number that is used anywhere as an id or as a record's key. */
export function highestId(value: unknown): number {
  if (!isJson(value)) return 0;
  return Object.entries(value).reduce((most, [key, field]) => {
    const id = key === 'id' ? field : !Array.isArray(value) && isJson(field) && key;
    return Math.max(most, typeof id === 'string' && ID.test(id) ? Number(id) : 0, highestId(field));
  }, 0);
}

/** Whether records have been added that the campaign's counter knows nothing of. */
export function hasUncountedRecords({ campaign }: CampaignHistory): boolean {
  return recordsOf(campaign).some(({ key }) => Number(key) > campaign.lastId);
}

/** Puts the counter past every id, where neither Undo nor Redo can put it back. */
export function raiseCounter(history: CampaignHistory): void {
  const isCounter = ({ path }: Patch): boolean => path.length === 1 && path[0] === 'lastId';
  const counts = history.redo.flatMap(({ patches }) => patches.filter(isCounter).map(({ value }) => Number(value)));
  const lastId = Math.max(history.campaign.lastId, highestId(history.campaign), ...counts);
  history.campaign = { ...history.campaign, lastId };
  for (const list of ['undo', 'redo'] as const)
    history[list] = history[list].map((change) => withPatches(change, (patch) => (isCounter(patch) ? [] : patch)));
}

/**
 * Gives a new id to each hand-added record that the journal or the undo history would overwrite, and makes a copied
 * record's id agree with its key. It changes the history in place, so that must be freshly parsed.
 */
export function makeRoomForRecords({ campaign, undo, redo }: CampaignHistory, journal: readonly Change[]): void {
  const firstOps = (patches: readonly Patch[]): Map<string, Patch['op']> =>
    new Map(patches.toReversed().flatMap(({ path, op }) => (path.length === 2 ? [[path.join(), op] as const] : [])));
  const ways = [
    journal.flatMap(({ patches }) => patches),
    redo.toReversed().flatMap(({ patches }) => patches),
    undo.toReversed().flatMap(({ inverse }) => inverse),
  ];
  const ops = ways.map(firstOps);
  const counts = ways.flat().flatMap(({ path, value }) => (path.join() === 'lastId' ? Number(value) : []));
  let lastId = counts.reduce((most, count) => Math.max(most, count), Math.max(campaign.lastId, highestId(campaign)));
  for (const { name, table, key, record } of recordsOf(campaign)) {
    const id = ops.some((way) => way.get(`${name},${key}`) === 'add') ? String(++lastId) : key;
    Reflect.deleteProperty(table, key);
    table[id] = { ...record, id };
  }
}
