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
