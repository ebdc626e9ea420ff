import type { Entry, Fields } from './entry';
import { readHitDice, splitSizes } from './fields/hit-dice';
import { splitOutsideBrackets } from './tidy';

/** The fields that books list once for each size. */
const BY_SIZE = {
  armorClass: 'Armour class',
  thac0: 'THAC0',
  attackBonus: 'Attack bonus',
  save: 'Save',
  morale: 'Morale',
  xp: 'Experience',
  levelAndXp: 'Level and experience',
  hitPoints: 'Hit points',
} as const;
type SizedField = keyof typeof BY_SIZE;

const LIST = /;|,(?!\d{3}(?!\d))|\bor\b/;
const KEYED = /(\d+)(?:\+\d+)?(?: ?- ?(\d+))? ?(?:hd|hit dice)[:=( ]+([^ ,;()]+(?:,\d{3})*)/gi;

/** A value for each size, undefined where the source leaves a size out. */
function valuesBySize(field: SizedField, text: string, counts: number[]): (string | undefined)[] {
  const keyed = [...text.matchAll(KEYED)];
  if (keyed.length > 0) {
    return counts.map(
      (count) => keyed.find(([, low, high]) => count >= Number(low) && count <= Number(high ?? low))?.[3],
    );
  }
  const parts = splitOutsideBrackets(text, field === 'levelAndXp' ? LIST : new RegExp(`${LIST.source}|/`));
  // "2 (overall); 4 (underside)" lists the parts of one body.
  const byPart = field === 'armorClass' && parts.some((part) => /\p{L}{3}/u.test(part));
  if (parts.length === counts.length && !byPart) return parts;

  const ends = /^(\D*)([\d,]+) ?(?:to|-) ?([\d,]+)$/.exec(text);
  if (ends && field !== 'morale') {
    const [, prefix = '', first = '', last = ''] = ends;
    const step = (Number(last) - Number(first)) / (counts.length - 1);
    return counts.map((_, i) => {
      if (Math.abs(step) === 1) return `${prefix}${Number(first) + i * step}`;
      if (i === counts.length - 1) return prefix + last;
      return i === 0 || field === 'armorClass' ? prefix + first : undefined;
    });
  }
  const shared = parts.length === 1 || field === 'armorClass' || field === 'morale' || field === 'save';
  return counts.map((_, i) => (shared ? text : i === 0 ? parts[0] : undefined));
}

/** One entry for each size that the hit dice list, smallest first. */
export function entriesBySize(entry: Entry): Entry[] {
  const sizes = splitSizes(entry.fields.hitDice ?? '');
  if (sizes.length === 1) return [entry];
  const dice = sizes.map((size) => readHitDice(size)?.hitDice ?? { count: 0, bonus: 0 });
  const counts = dice.map(({ count }) => count);
  const fields = sizes.map((hitDice): Fields => ({ ...entry.fields, hitDice }));
  const kept = [`Hit dice: ${entry.fields.hitDice ?? ''}`];
  for (const field of Object.keys(BY_SIZE) as SizedField[]) {
    const text = entry.fields[field];
    if (!text) continue;
    const values = valuesBySize(field, text, counts);
    fields.forEach((own, i) => (own[field] = values[i]));
    if (values.some((value) => value !== text)) kept.push(`${BY_SIZE[field]}: ${text}`);
  }
  // One attack with as many damages as there are sizes can only mean one for each.
  const damages = splitOutsideBrackets(entry.fields.damage ?? '', LIST);
  const plainDice = damages.every((damage) => /^[\dd+-]+$/.test(damage));
  if (/^1(?: \p{L}+)?$/u.test(entry.fields.attacks ?? '') && plainDice && damages.length === sizes.length) {
    fields.forEach((own, i) => (own.damage = damages[i]));
  }
  const notes = [`All sizes. ${kept.join('; ')}`, entry.notes].filter(Boolean).join('\n\n');
  return dice
    .map(({ count, bonus }, i) => {
      const size = `${count === 0.5 ? '½' : count}${bonus > 0 ? '+' : ''}${bonus || ''}`;
      return { count, bonus, entry: { ...entry, name: `${entry.name} (${size} HD)`, fields: fields[i] ?? {}, notes } };
    })
    .sort((a, b) => a.count - b.count || a.bonus - b.bonus)
    .map((sized) => sized.entry);
}
