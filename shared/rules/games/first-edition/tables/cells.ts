import { numberIn, plainRows } from '../../../../engine/tables/table';
import type { RuleTable } from '../../../api/table';

/** From lines of cells between bars, the first line being the headings. */
export function ruleTable(id: string, title: string, text: string, more: Partial<RuleTable> = {}): RuleTable {
  const [columns, ...rows] = text
    .trim()
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()));
  return { id, title, columns, rows: plainRows(rows), ...more };
}

/** The first number in a cell, and 0 for a dash. */
export function numberInCell(cell = ''): number {
  return Math.trunc(numberIn(cell) ?? 0);
}

/** "2/1" is two and one, and a dash is nothing. */
export function figures(cell = ''): number[] {
  return (cell.match(/\d+/g) ?? []).map(Number);
}
