interface Aliased {
  readonly id: string;
  readonly name: string;
  readonly aliases?: readonly string[];
}

/** The id for each word, in lower case, that means one of these entries. An id outranks any name or alias. */
export function idsByWord(entries: readonly Aliased[]): Map<string, string> {
  const ids = new Map(entries.map(({ id }) => [id, id]));
  for (const { id, name, aliases = [] } of entries)
    for (const word of [name.toLowerCase(), ...aliases]) if (!ids.has(word)) ids.set(word, id);
  return ids;
}
