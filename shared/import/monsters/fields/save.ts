import type { FieldResult } from './reading';

/** Reads one number to roll, or else keeps the words: `Fighter: 4`, `F2`, `D12 W13 P14 B15 S16 (1)`. */
export function readSave(text: string): FieldResult & { save?: number; saveAs?: string } {
  const [, single, rest] = /^(\d{1,2})\+?\.?( ?\(.*\))?$/.exec(text) ?? [];
  if (single) return { save: Number(single), rest };
  return { saveAs: text.replace(/^as /i, '').replace(/: ?(?=\d)/g, ' ') };
}
