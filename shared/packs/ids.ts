import type { ContentKind } from '../model/content/content';

export function slugOf(name: string): string {
  const words = name
    .slice(0, 100)
    .toLowerCase()
    .match(/[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu);
  return words?.join('-') ?? 'monster';
}

/** Makes ids from names, numbering repeats and avoiding the ids that are already spoken for. */
export function idMaker(reserved: Iterable<string> = []): (name: string) => string {
  const taken = new Set(reserved);
  const lastNumber = new Map<string, number>();
  return (name) => {
    const stem = slugOf(name).slice(0, 110);
    let number = lastNumber.get(stem) ?? 1;
    let id = stem;
    while (taken.has(id)) id = `${stem}-${++number}`;
    lastNumber.set(stem, number);
    taken.add(id);
    return id;
  };
}

/** The id for an entry that states none, in the style of the games' own: "witch/marsh-light", "long sword", "half-elf". */
export function idFromName(kind: ContentKind, { name, list }: { name: string; list?: unknown }): string {
  if (kind === 'spells' && typeof list === 'string') return `${slugOf(list)}/${slugOf(name)}`.slice(0, 190);
  return ['items', 'conditions', 'tags'].includes(kind) ? name.toLowerCase().slice(0, 190) || 'nameless' : slugOf(name);
}

export function freeId(wanted: string, taken: ReadonlySet<string>): string {
  let id = wanted;
  for (let number = 2; taken.has(id); number++) id = `${wanted.slice(0, 190)}-${number}`;
  return id;
}
