const POINTS = /^(\d{1,3}(?:[,.' ]\d{3})+(?!\d)|\d+)(?:[.,]0{1,2}(?!\d))?(?![\d%]|d\d|[.,]\d| ?(?:hd|k)\b)/i;
/** The level that first edition and Swords & Wizardry print before the points. */
const LEVEL = /^(?:[ivx]+|[a-z]|<? ?\d{1,2}) ?\/ ?(?=\d)/i;

/** Reads `35`, `1,875`, `2.300`, `None` or `V/250 + 3/hp`. With `afterLevel`, `4/120` is 120. */
export function readExperience(text: string, afterLevel = false): { xp: number; saysMore: boolean } | null {
  if (/^(?:none|nil)\.?$/i.test(text)) return { xp: 0, saysMore: false };
  const figure = afterLevel || /^[ivx]/i.test(text) ? text.replace(LEVEL, '') : text;
  const found = POINTS.exec(figure);
  const xp = Number(found?.[1]?.replace(/\D/g, ''));
  if (!found || xp > 100_000_000) return null;
  return { xp, saysMore: !/^ ?(?:xp|each)?[.*]*$/i.test(figure.slice(found[0].length)) };
}
