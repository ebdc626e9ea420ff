import type { FieldResult } from './reading';

export interface ExperienceReading extends FieldResult {
  readonly xp: number;
  readonly xpPerHp?: number;
}

const POINTS =
  /^(?<points>\d{1,3}(?<mark>[,.' ])\d{3}(?:\k<mark>\d{3})*(?!\d)|\d, \d{3}$|\d+)(?:[.,]0{1,2}(?!\d))?(?![\d%]|d\d|[.,]\d| ?(?:hd|k)\b)/i;
/** The level that first edition and Swords & Wizardry print before the points. */
const LEVEL = /^(?:[ivx]+|[a-z]|<? ?\d{1,2}\+?) ?\/ ?(?=\d)/i;
const PER_HIT_POINT = /^(?: ?xp)? ?\(?(?:\+|plus) ?(\d{1,3})(?: ?xp)? ?(?:\/|per) ?(?:h\.?p\b\.?|hit ?points?)\)?/i;

/** Reads `35`, `1,875`, `2.300`, `None` or `V/250 + 3/hp`. With `afterLevel`, `4/120` is 120. */
export function readExperience(text: string, afterLevel = false): ExperienceReading | null {
  if (/^(?:none|nil)\.?$/i.test(text)) return { xp: 0 };
  const hasLevel = afterLevel || /^[ivx]|^\d{1,2} ?\/ ?[\d,]+ ?\+ ?\d+ ?\/ ?hp/i.test(text);
  const figure = hasLevel ? text.replace(LEVEL, '') : text;
  const found = POINTS.exec(figure);
  const xp = Number(found?.[1]?.replace(/\D/g, ''));
  if (!found || xp > 100_000_000) return null;
  const after = figure.slice(found[0].length);
  const [each = '', xpPerHp] = PER_HIT_POINT.exec(after) ?? [];
  const rest = after.slice(each.length).replace(/^ ?(?:xp|each)?[.*]*$/i, '');
  return { xp, ...(xpPerHp && { xpPerHp: Number(xpPerHp) }), rest };
}
