/** Reads one number to roll, or else keeps the words: `Fighter: 4`, `F2`, `D12 W13 P14 B15 S16 (1)`. */
export function readSave(text: string): { save?: number; saveAs?: string; saysMore?: boolean } {
  const single = /^(\d{1,2})\+?\.?( ?\(.*\))?$/.exec(text);
  if (single) return { save: Number(single[1]), saysMore: single[2] !== undefined };
  return { saveAs: text.replace(/^as /i, '').replace(/: ?(?=\d)/g, ' ') };
}
