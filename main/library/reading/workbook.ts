import { InputError, messageOf } from '@shared/base/errors';
import { IMPORT_LIMITS, LimitError } from '@shared/base/limits';
import { quote } from '@shared/base/words';
import { combined, type ParseResult } from '@shared/import/monsters/entry';
import type { ImportOptions, Problem } from '@shared/import/monsters/result';
import { findInGrid, type GridRow } from '@shared/import/monsters/tables/grid';
import { tidyText } from '@shared/import/monsters/tidy';
import { type Merge, readSheets, type Sheet } from './xlsx';

const FORMAT = 'Excel workbook';
const MOST_CELLS = 10_000_000;

type Row = readonly [number: number, cells: Map<number, string>];

/**
 * A cell that is merged downwards holds for each of its rows. A row that shares its name and most of its cells in that
 * way is only more of the monster above. A cell merged across is a title or one remark, and stays in its first column.
 */
function unmerged({ cells, merges }: Sheet): Row[] {
  const waiting = merges.filter(({ firstRow, lastRow }) => lastRow > firstRow).sort((a, b) => b.firstRow - a.firstRow);
  const spanning = new Map<number, Merge>();
  const rows: Row[] = [];
  for (const [number, own] of [...cells].sort(([a], [b]) => a - b)) {
    for (let next = waiting.at(-1); next && next.firstRow < number; waiting.pop(), next = waiting.at(-1))
      spanning.set(next.column, next);
    const shared = new Map<number, string>();
    for (const [column, { firstRow, lastRow }] of spanning) {
      const text = cells.get(firstRow)?.get(column);
      if (lastRow < number || text === undefined) spanning.delete(column);
      else shared.set(column, text);
    }
    const fresh = [...own].filter(([column]) => !shared.has(column));
    const above = rows.at(-1)?.[1];
    const isMore = shared.size > fresh.length && Math.min(...shared.keys()) < Math.min(...fresh.map(([at]) => at));
    if (!above || !isMore) rows.push([number, new Map([...fresh, ...shared])]);
    else for (const [column, text] of fresh) above.set(column, [above.get(column) ?? [], text].flat().join(', '));
  }
  return rows;
}

function findInSheet(sheet: Sheet, prefix: string, options: ImportOptions): ParseResult {
  const problems: Problem[] = sheet.uncomputed.slice(0, IMPORT_LIMITS.problems).map((address) => ({
    where: prefix + address,
    message: 'This formula was saved without its value. Open the workbook in a spreadsheet program and save it again.',
  }));
  const rows: GridRow[] = [];
  let size = 0;
  for (const [number, filled] of unmerged(sheet)) {
    const where = `${prefix}row ${number + 1}`;
    if (Math.min(...filled.keys()) >= IMPORT_LIMITS.columns) {
      problems.push({
        where,
        message: `${quote([...filled.values()].join(', '))} lies far outside the table, and is left out.`,
      });
      continue;
    }
    const length = Math.max(...filled.keys()) + 1;
    if ((size += length) > MOST_CELLS) throw new LimitError(`The sheet ${sheet.name} spans over ten million cells.`);
    const cells = Array.from({ length }, (_, column) => tidyText(filled.get(column) ?? ''));
    rows.push({ cells, where, raw: cells.join('\t') });
  }
  const unread = { where: `sheet ${sheet.name}`, message: 'No headings such as "Name" and "Hit Dice" were found.' };
  const found = findInGrid(FORMAT, rows, options) ?? {
    format: FORMAT,
    entries: [],
    problems: rows.length > 0 ? [unread] : [],
  };
  return { ...found, problems: [...found.problems, ...problems] };
}

export function findInWorkbook(bytes: Buffer, options: ImportOptions): ParseResult {
  let sheets: Sheet[];
  try {
    sheets = readSheets(bytes);
  } catch (error) {
    throw new InputError(
      `The workbook could not be read: ${messageOf(error).split('\n')[0] ?? ''}. Open it in your spreadsheet program, and save it again.`,
    );
  }
  return combined(sheets.map((sheet) => findInSheet(sheet, sheets.length > 1 ? `${sheet.name}, ` : '', options)));
}
