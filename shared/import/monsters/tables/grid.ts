import { IMPORT_LIMITS, refuseTooMany } from '../../../base/limits';
import { combined, type ParseResult } from '../entry';
import { describeMonster, likelyMeaning, type Meaning, plainMeaning } from '../keys';
import type { ImportOptions, Problem } from '../result';
import { findInRows, type Row } from './rows';

export interface GridRow {
  readonly cells: readonly string[];
  readonly where: string;
  readonly raw: string;
}

const LABEL_AND_VALUE = /\b(?:AC|HD|hp|ML|MV|hit dice|morale):? ?-?\d/i;
const LONGEST_HEADING = 60;
/** How far down a sheet its headings may stand, below titles and remarks. */
export const FURTHEST_HEADINGS = 50;

export const isFilled = (cell: string): boolean => cell.trim() !== '';

function meaningsOf(cells: readonly string[]): (Meaning | undefined)[] {
  return cells.slice(0, IMPORT_LIMITS.columns).map((cell) => {
    // "HD 2" is a value, where "Attack 2" is a heading.
    const hasValue = /\d/.test(cell.replace(/thac0|^(?:att|dam|dmg|special)\D{0,9}\d$/i, ''));
    return hasValue || cell.length > LONGEST_HEADING ? undefined : (plainMeaning(cell) ?? likelyMeaning(cell));
  });
}

/** Whether cells are the headings of a monster's numbers, and not labels with values between them. */
export function areHeadings(cells: readonly string[]): boolean {
  const numbers = cells.filter((cell) => /^\s*[-+]?[\d½]/.test(cell)).length;
  if (cells.length < 2 || numbers * 4 > cells.length || cells.some((cell) => LABEL_AND_VALUE.test(cell))) return false;
  const meanings = meaningsOf(cells);
  return describeMonster(meanings) || (meanings.includes('name') && meanings.includes('armorClass'));
}

function keysOf(headings: readonly string[]): string[] {
  const keys = new Set<string>();
  for (const [i, heading] of headings.entries()) {
    const key = heading.replace(/\s+/g, ' ').trim() || `Column ${i + 1}`;
    keys.add(keys.has(key) ? `${key} ${i + 1}` : key);
  }
  return [...keys];
}

/** Reads rows below their headings. `name` is for a lone row that has no column of names. */
export function findBelowHeadings(
  format: string,
  [headings, ...body]: readonly GridRow[],
  options: ImportOptions,
  context: Pick<Row, 'name' | 'notes'> = {},
): ParseResult {
  const keys = keysOf(headings?.cells.slice(0, IMPORT_LIMITS.columns) ?? []);
  const problems: Problem[] = [];
  const rows = body.map(({ cells, where, raw }): Row => {
    const spare = cells.slice(keys.length).filter(isFilled);
    if (spare.length > 0) {
      const message = `${cells[0] ?? ''}: The row has more cells than there are headings, so its values may have slipped. The spare ones are kept in the notes.`;
      problems.push({ where, message });
    }
    return {
      values: new Map(keys.map((key, i) => [key, cells[i] ?? ''])),
      where,
      sourceText: [headings?.raw, raw].filter(Boolean).join('\n'),
      notes: spare.join(', '),
      ...context,
    };
  });
  const found = findInRows(format, rows, options);
  return { ...found, problems: [...problems, ...found.problems] };
}

/** A sheet with its labels down the side has a monster in each column. */
function turned(rows: readonly GridRow[]): GridRow[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  refuseTooMany(width - 1);
  return Array.from({ length: width }, (_, i) => {
    const cells = rows.map((row) => row.cells[i] ?? '');
    const raw = i === 0 ? '' : cells.map((cell, row) => `${rows[row]?.cells[0] ?? ''}\t${cell}`).join('\n');
    return { cells, where: `column ${i + 1}`, raw };
  }).filter(({ cells }) => cells.some(isFilled));
}

/** Reads a sheet: titles above, empty rows, and fresh headings part of the way down are all allowed. */
export function findInGrid(format: string, all: readonly GridRow[], options: ImportOptions): ParseResult | null {
  const rows = all.filter(({ cells }) => cells.some(isFilled));
  const first = rows.slice(0, FURTHEST_HEADINGS).findIndex(({ cells }) => areHeadings(cells));
  if (first < 0) {
    const wide = rows.filter(({ cells }) => cells.filter(isFilled).length > 1);
    const sideways = wide.length <= IMPORT_LIMITS.columns && areHeadings(wide.map(({ cells }) => cells[0] ?? ''));
    return sideways ? findBelowHeadings(format, turned(wide), options) : null;
  }
  refuseTooMany(rows.length - first - 1);
  const sections: GridRow[][] = [];
  for (const row of rows.slice(first)) {
    const hasFigures = row.cells.some((cell) => /^\s*\d/.test(cell));
    if (sections.length === 0 || (!hasFigures && areHeadings(row.cells))) sections.push([]);
    sections.at(-1)?.push(row);
  }
  return combined(sections.map((section) => findBelowHeadings(format, section, options)));
}
