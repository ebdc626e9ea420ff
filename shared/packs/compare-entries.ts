import {
  CONTENT_KINDS,
  contentFrom,
  entriesOf,
  type Entry,
  entryKey,
  type KindedEntry,
  type PackContent,
} from '../model/content/content';
import { isSameEntry, type Keeping, type Status } from './compare';
import { withReferences } from './references';

export interface EntryComparison extends KindedEntry {
  readonly status: Status;
  /** The pack's own version of an incoming entry. */
  readonly before?: Entry;
}

/** How incoming entries differ from a pack's. Entries name each other by id, so the id is what pairs them. */
export function compareEntries(held: PackContent, incoming: PackContent): EntryComparison[] {
  return CONTENT_KINDS.flatMap((kind) => {
    const own = new Map(entriesOf(held, kind).map((entry) => [entry.id, entry]));
    const rows = entriesOf(incoming, kind).map((entry): EntryComparison => {
      const before = own.get(entry.id);
      return { kind, entry, before, status: !before ? 'new' : isSameEntry(before, entry) ? 'same' : 'changed' };
    });
    for (const { entry } of rows) own.delete(entry.id);
    return [...rows, ...[...own.values()].map((entry): EntryComparison => ({ kind, entry, status: 'gone' }))];
  });
}

/** The id that each changed entry takes when it is kept beside the pack's: its twin's from an earlier import, or a new one. */
function secondIds(held: PackContent, rows: readonly EntryComparison[]): Map<string, string> {
  const ids = new Map<string, string>();
  for (const kind of CONTENT_KINDS) {
    const ofKind = rows.filter((row) => row.kind === kind);
    const taken = new Set(ofKind.map(({ entry }) => entry.id));
    for (const { entry } of ofKind.filter(({ status }) => status === 'changed')) {
      let number = 2;
      const isUsable = (id: string): boolean =>
        !taken.has(id) || entriesOf(held, kind).some((own) => own.id === id && isSameEntry(own, entry));
      while (!isUsable(`${entry.id}-${number}`)) number++;
      ids.set(entryKey(kind, entry.id), `${entry.id}-${number}`);
    }
  }
  return ids;
}

/** A pack's entries after an import. Nothing of the pack's is overwritten or removed unless `keeping` says so. */
export function mergedEntries(
  held: PackContent,
  incoming: PackContent,
  keeping: Keeping,
): ReturnType<typeof contentFrom> {
  const rows = compareEntries(held, incoming);
  const moved = keeping.keep === 'both' ? secondIds(held, rows) : new Map<string, string>();
  const idNow = (kind: string, id: string): string => moved.get(entryKey(kind, id)) ?? id;
  return contentFrom((kind) => {
    const list = new Map(entriesOf(held, kind).map((entry) => [entry.id, entry]));
    const ofKind = rows.filter((row) => row.kind === kind);
    for (const { status, entry } of ofKind) if (status === 'gone' && keeping.removesOthers) list.delete(entry.id);
    for (const { status, entry } of ofKind) {
      if (status !== 'new' && (status !== 'changed' || keeping.keep === 'held')) continue;
      // What comes in goes on naming the versions that it came with.
      const added = withReferences(kind, { ...entry, id: idNow(kind, entry.id) }, ({ target, id }) =>
        idNow(target, id),
      );
      list.set(added.id, added);
    }
    return [...list.values()];
  });
}
