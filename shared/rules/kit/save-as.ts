const CLASSES: readonly (readonly [RegExp, string])[] = [
  [/^(?:f|ftr|fighter)$/, 'fighter'],
  [/^(?:c|cl|cleric)$/, 'cleric'],
  [/^(?:m|mu|m-u|magic[- ]user|mage|wizard)$/, 'magic-user'],
  [/^(?:t|th|thief)$/, 'thief'],
  [/^(?:d|dwarf)$/, 'dwarf'],
  [/^(?:e|elf)$/, 'elf'],
  [/^(?:h|halfling)$/, 'halfling'],
];

/** Reads "F3", "Magic-user: 4" or "Normal human", who is a fighter of level 0. Null for anything else. */
export function readSaveAs(text: string): { classId: string; level: number } | null {
  const plain = text.trim().toLowerCase();
  if (/^(?:n[hm]|normal (?:hu)?man)\b/.test(plain)) return { classId: 'fighter', level: 0 };
  const [, word = '', level] = /^([a-z][a-z -]*?)[ :]*(\d+)/.exec(plain) ?? [];
  const [, classId] = CLASSES.find(([pattern]) => pattern.test(word)) ?? [];
  return classId ? { classId, level: Number(level) } : null;
}
