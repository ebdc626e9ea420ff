import { type Content, CONTENT_KINDS, type Entry, type PackContent } from '../model/content/content';

/** Puts packs together in order. A later entry with the same id takes the place of the earlier one. */
export function mergeContent(packs: readonly PackContent[]): Content {
  const lists = [...CONTENT_KINDS, 'monsters' as const].map((kind) => {
    const entries = packs.flatMap((pack): readonly Entry[] => pack[kind] ?? []);
    return [kind, [...new Map(entries.map((entry) => [entry.id, entry])).values()]];
  });
  return Object.fromEntries(lists) as Content;
}
