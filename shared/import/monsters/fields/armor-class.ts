import type { FieldResult } from './reading';

export interface ArmorClassReading extends FieldResult {
  /** A lone number, whose direction the rest of the file has to tell. */
  readonly lone?: number;
  readonly descending?: number;
  readonly ascending?: number;
  readonly base?: 19 | 20;
  readonly note?: string;
}

const NUMBER = /^(?:ac:? ?)?([+-]? ?\d{1,2})(?![\d%]|d\d|[.,]\d)/i;
const SECOND_NUMBER = /^(?:\[ ?([+-]?\d{1,2}) ?\]|\((?:aac:? )?(\d{1,2})\)|\/ ?(\d{1,2})\b)/i;

/** Basic Fantasy's marks, which mean nothing without its introduction. */
const MARKS = new Map([
  ['s', 'hit only by silver or magical weapons'],
  ['m', 'hit only by magical weapons'],
]);

function noteOf(rest: string): { note?: string } {
  const note = rest.trim().replace(/^\(([^()]*)\)$/, '$1');
  return /^[.,;]?$/.test(note) ? {} : { note: MARKS.get(note) ?? note };
}

/** The basic game's descending classes, for the books that name an armour and give no number. */
const ARMOURS: Readonly<Record<string, number>> = { unarmored: 9, unarmoured: 9, leather: 7, chain: 5, plate: 3 };
const NAMED_ARMOUR =
  /^(?:as )?(unarmou?red|leather|chain|plate)(?: ?mail| armou?r)?( ?(?:\+|&|and|with) ?shield)?\.?$/i;

function readNamedArmour(text: string): ArmorClassReading | null {
  const [, name = '', shield] = NAMED_ARMOUR.exec(text) ?? [];
  const worn = ARMOURS[name.toLowerCase()];
  if (!worn) return null;
  const descending = worn - (shield ? 1 : 0);
  return { descending, ascending: 19 - descending, base: 19, note: text };
}

/** In `Overall 3, belly 6` or `head 2, body 5` the class of the whole body counts, and failing that the first. */
function readByPart(text: string): ArmorClassReading | null {
  const parts = [...text.matchAll(/(?:^|[,;/] ?| )(\p{L}[\p{L}/ ]{2,20}?):? (-?\d{1,2}(?: ?\[\d+\])?)(?![\d%]|d\d)/gu)];
  if (parts[0]?.index !== 0 || /\b(?:see|page|table|as|or|to|plus)$/i.test(parts[0][1] ?? '')) return null;
  const [, , figure = ''] = parts.find(([, part = '']) => /overall|body/i.test(part)) ?? parts[0];
  return { ...readFigures(figure), note: text };
}

/** Reads `5`, `-2`, `6 [13]`, `14 (11)`, `3/7`, `4 (chain mail)`, `Chain (5)`, `Overall 3, belly 6` or `as leather`. */
export function readArmorClass(text: string): ArmorClassReading | null {
  const named = /^([\p{L} ,&+]+?) ?\((-?\d{1,2})\)$/u.exec(text);
  if (named) return { lone: Number(named[2]), ...noteOf(named[1] ?? '') };
  const read = readFigures(text) ?? readNamedArmour(text) ?? readByPart(text);
  // A number in brackets is for another case, such as without armour. Any other might as well have been the one meant.
  const outside = text.replace(/\([^()]*\)|\[[^[\]]*\]/g, '').match(/(?<![\d+])\d+/g) ?? [];
  const hasChoice = read?.note !== undefined && /\d/.test(read.note) && outside.length > 1;
  if (!read || !hasChoice) return read;
  return { ...read, guess: `has several numbers, and is read as ${read.lone ?? read.descending}` };
}

function readFigures(text: string): ArmorClassReading | null {
  const first = NUMBER.exec(text);
  if (!first) return null;
  const lone = Number(first[1]?.replace(' ', '')) + 0;
  const rest = text.slice(first[0].length).trim();
  const second = SECOND_NUMBER.exec(rest);
  if (second) {
    const other = Number(second[1] ?? second[2] ?? second[3]);
    const sum = lone + other;
    const mirrored = sum === 19 || sum === 20;
    // Round brackets usually hold the unarmoured class, as in "14 (11)", unless the numbers mirror each other.
    if (second[1] !== undefined || (mirrored && (other > 10 || lone > 12))) {
      const swapped = mirrored && lone > other;
      return {
        descending: swapped ? other : lone,
        ascending: swapped ? lone : other,
        ...(mirrored && { base: sum }),
        ...noteOf(rest.slice(second[0].length)),
      };
    }
  }
  return { lone, ...(/^(?:[/,-]|or |to |\(\d+\))/.test(rest) && rest.length > 1 ? { note: text } : noteOf(rest)) };
}
