import { InputError, messageOf } from '@shared/errors';
import { combined, type Finding } from '@shared/packs/import/entry';
import { findInGrid } from '@shared/packs/import/tables/grid';
import { tidyText } from '@shared/packs/import/tidy';
import type { ImportOptions } from '@shared/packs/import-result';
import readWorkbook from 'read-excel-file/node';

function textOf(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? '' : cell.toISOString().slice(0, 10);
  if (typeof cell === 'number') return String(Number(cell.toFixed(3)));
  return typeof cell === 'string' ? tidyText(cell) : cell === true ? 'yes' : '';
}

/** Reads every sheet of an xlsx workbook. A formula gives the value that was saved with it. */
export async function findInWorkbook(bytes: Buffer, options: ImportOptions): Promise<Finding> {
  const sheets = await readWorkbook(bytes).catch((error: unknown) => {
    throw new InputError(`The workbook could not be read: ${messageOf(error)}`);
  });
  const format = 'Excel workbook';
  return combined(
    sheets.map(({ sheet, data }) => {
      const rows = data.map((row, i) => {
        const cells = row.map(textOf);
        return { cells, where: `${sheets.length > 1 ? `${sheet}, ` : ''}row ${i + 1}`, raw: cells.join('\t') };
      });
      const unread = { where: `sheet ${sheet}`, message: 'No headings such as "Name" and "Hit Dice" were found.' };
      return findInGrid(format, rows, options) ?? { format, entries: [], problems: rows.length > 0 ? [unread] : [] };
    }),
  );
}
