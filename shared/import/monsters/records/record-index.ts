import type { ImportOptions } from '../result';
import { type Data, textAt } from './values';

/** The records of every file of an import, for those that refer to another: a copy, an heir, an actor's item. */
export class RecordIndex {
  /** How many were asked for in vain. A file that missed one is worth reading again once all are read. */
  misses = 0;
  private readonly byName = new Map<string, Data[]>();
  private readonly items = new Map<string, Data>();

  /** `key` is the name that its file gives it. */
  add(record: Data, key?: string): void {
    if (typeof record._id === 'string') {
      const path = typeof record._key === 'string' ? record._key.split('!').at(-1) : undefined;
      this.items.set(path ?? record._id, record);
    }
    for (const name of new Set([textAt(record, 'name').toLowerCase(), key?.toLowerCase()])) {
      const namesakes = this.byName.get(name ?? '') ?? [];
      if (name && namesakes.length < 50) this.byName.set(name, [...namesakes, record]);
    }
  }

  /** A record of this name other than the one that asks. `book` tells namesakes apart. */
  named(name: string, asker: Data, book = ''): Data | undefined {
    const same = JSON.stringify(asker);
    const others = this.byName
      .get(name.toLowerCase())
      ?.filter((record) => record !== asker && JSON.stringify(record) !== same);
    const exact = book
      ? others?.find((record) => textAt(record, 'source').toLowerCase() === book.toLowerCase())
      : others?.at(-1);
    if (!exact) this.misses++;
    return exact ?? others?.find((record) => !textAt(record, 'source'));
  }

  item(actorId: string, id: string): Data | undefined {
    const item = this.items.get(`${actorId}.${id}`) ?? this.items.get(id);
    if (!item) this.misses++;
    return item;
  }
}

export interface DataOptions extends ImportOptions {
  /** Shared by the files of one import. */
  readonly index?: RecordIndex;
}
