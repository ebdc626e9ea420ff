import { grouped } from '../../base/words';
import { tryParseDice } from '../../dice/parse';
import { ABILITIES } from './effect';
import type { CellFormat, CellValue, KeyedColumn, KeyedRow } from './table';

export const DASH = '–';

/** So many faces of a die, or fewer. */
export interface Likelihood {
  readonly chance: number;
  readonly sides: number;
}

/** Reads a cell of the type `chance`: "2 in 6" or "35%". */
export function parseChance(text: string): Likelihood | undefined {
  const [, chance, sides = '100'] = /^(\d{1,3})(?:%| in (\d{1,3}))$/.exec(text) ?? [];
  return chance === undefined || Number(sides) < 2 ? undefined : { chance: Number(chance), sides: Number(sides) };
}

export function formatChance({ chance, sides }: Likelihood): string {
  return sides === 100 ? `${chance}%` : `${chance} in ${sides}`;
}

export function formatOf(row: KeyedRow, column: KeyedColumn): CellFormat {
  return row.formats?.[column.key] ?? column;
}

export function cellOf(row: Pick<KeyedRow, 'cells'> | undefined, key: string): CellValue {
  return row?.cells && Object.hasOwn(row.cells, key) ? (row.cells[key] ?? null) : null;
}

export function isSameCell(a: CellValue, b: CellValue): boolean {
  return String(a) === String(b);
}

interface CellType {
  /** Ends the sentence "This must be". */
  readonly expected: string;
  fits(value: CellValue): boolean;
  /** Reads what a referee has typed, less any unit. */
  parse(text: string): CellValue;
  show?(value: CellValue): string;
}

const isNumber = (value: CellValue): boolean => typeof value === 'number' && Math.abs(value) <= 1e9;
const parseNumber = (text: string): number =>
  /^[-+]?(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?$/.test(text) ? Number(text.replaceAll(',', '')) : NaN;
const WHOLE: CellType = {
  expected: 'a whole number',
  fits: (value) => isNumber(value) && Number.isInteger(value),
  parse: parseNumber,
};

const TYPES: Record<NonNullable<CellFormat['type']>, CellType> = {
  text: { expected: 'text', fits: (value) => !Array.isArray(value), parse: (text) => text },
  number: { expected: 'a number', fits: isNumber, parse: parseNumber },
  d20: WHOLE,
  percent: WHOLE,
  dice: {
    expected: 'dice or a number',
    fits: (value) => isNumber(value) || (typeof value === 'string' && tryParseDice(value) !== null),
    parse: (text) => (Number.isNaN(parseNumber(text)) ? text : parseNumber(text)),
  },
  chance: {
    expected: 'a chance, such as 2 in 6 or 35%',
    fits: (value) => typeof value === 'string' && parseChance(value) !== undefined,
    parse: (text) => text.replace(/ ?(?:\bin\b|\/) ?/i, ' in ').replace(' %', '%'),
  },
  rate: {
    expected: 'a rate of up to 20, such as 2 or 3/2',
    fits: (value) => typeof value === 'number' && value > 0 && value <= 20,
    parse: (text) =>
      text
        .split(/ ?\/ ?/)
        .map(parseNumber)
        .reduce((times, rounds) => times / rounds),
    show(value) {
      const rounds = [1, 2, 3, 4, 5, 6].find((each) => Number.isInteger(Number(value) * each)) ?? 1;
      return rounds === 1 ? String(value) : `${Number(value) * rounds}/${rounds}`;
    },
  },
  numbers: {
    expected: 'whole numbers, such as 2/1',
    fits: (value) => Array.isArray(value) && value.every((each) => Number.isInteger(each) && each >= 0),
    parse: (text) => text.split(/ ?[/, ] ?/).map(parseNumber),
    show: (value) => [value].flat().join('/') || DASH,
  },
  ability: {
    expected: 'one of STR, DEX, CON, INT, WIS and CHA',
    fits: (value) => ABILITIES.some((ability) => ability === value),
    parse: (text) => text.toLowerCase().slice(0, 3),
    show: (value) => String(value).toUpperCase(),
  },
};

const isMark = (value: CellValue, { marks }: CellFormat): boolean => marks?.some((mark) => mark === value) ?? false;

export function fitsCell(value: CellValue, format: CellFormat): boolean {
  if (value === null || isMark(value, format)) return true;
  const { type = 'text', least = -Infinity, most = Infinity } = format;
  return TYPES[type].fits(value) && (typeof value !== 'number' || (value >= least && value <= most));
}

/** Ends the sentence "This must be". */
export function describeCell({ type = 'text', marks = [], least, most }: CellFormat): string {
  const bounds = [least !== undefined && ` from ${least}`, most !== undefined && ` up to ${most}`].filter(Boolean);
  return TYPES[type].expected + bounds.join('') + (marks.length > 0 ? `, or ${marks.join(', ')}` : '');
}

export function showCell(stored: CellValue, format: CellFormat): string {
  const { type = 'text', format: pattern = '#', subtractFrom } = format;
  if (stored === null) return type === 'text' ? '' : DASH;
  if (isMark(stored, format) || !fitsCell(stored, format)) return String(stored);
  const value = subtractFrom !== undefined && typeof stored === 'number' ? subtractFrom - stored : stored;
  if (value === 0 && pattern.startsWith('+#')) return '0';
  const text = TYPES[type].show?.(value) ?? (typeof value === 'number' ? grouped(value) : String(value));
  return pattern.replace(/\+?#/, (place) => (place === '+#' && Number(value) > 0 ? `+${text}` : text));
}

/** Reads a cell as a referee types it, with or without its unit. What cannot be read is kept as text, which does not fit. */
export function parseCell(typed: string, format: CellFormat): CellValue {
  const { type = 'text', format: pattern = '#', marks = [], subtractFrom } = format;
  if (type === 'text') return typed === '' ? null : typed;
  let text = typed.trim().replace(/\s+/g, ' ').replace(/[−–—]/g, '-');
  if (text === '' || text === '-') return null;
  const mark = marks.find((each) => each.toLowerCase() === text.toLowerCase());
  if (mark) return mark;
  const [before = '', after = ''] = pattern.split(/\+?#/).map((part) => part.trim().toLowerCase());
  if (text.toLowerCase().replace(/^x/, '×').startsWith(before)) text = text.slice(before.length);
  if (text.toLowerCase().endsWith(after)) text = text.slice(0, text.length - after.length);
  if (type === 'percent') text = text.replace(/%$/, '');
  const parsed = TYPES[type].parse(text.trim());
  const value = subtractFrom !== undefined && typeof parsed === 'number' ? subtractFrom - parsed : parsed;
  return TYPES[type].fits(value) ? value : typed;
}
