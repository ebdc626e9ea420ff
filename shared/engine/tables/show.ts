import type { GameTable, KeyedColumn, KeyedRow } from '../../model/content/table';
import { cellOf, formatOf, parseChance, showCell } from '../../model/content/table-cells';
import type { Cell, Chance, ShownTable, TableReader } from '../../rules/api/table';

function rollOf(row: KeyedRow, column: KeyedColumn): Omit<Chance, 'text' | 'label'> | undefined {
  const [value, { type }] = [cellOf(row, column.key), formatOf(row, column)];
  const likelihood = type === 'chance' ? parseChance(String(value)) : undefined;
  if (likelihood) return { dice: `d${likelihood.sides}`, target: likelihood.chance, passes: 'or less' };
  if (typeof value !== 'number') return undefined;
  if (type === 'd20') return { dice: 'd20', target: value, passes: 'or more' };
  return type === 'percent' ? { dice: 'd100', target: value, passes: 'or less' } : undefined;
}

function labelOf({ name, rollLabel }: GameTable, row: KeyedRow, column: KeyedColumn): string {
  if (rollLabel === undefined) return [name, row.text, column.name].filter(Boolean).join(', ');
  return rollLabel.replace(/\{(row|column)\}/g, (_whole, part, at: number) => {
    const words = part === 'row' ? row.text : (column.name ?? '');
    return at > 0 ? words.toLowerCase() : words;
  });
}

/** A table in the form that is shown, printed and rolled on. `relabel` may change how it looks, but no key or value. */
export function showTable(reader: TableReader, relabel = (table: GameTable) => table): ShownTable {
  const table = relabel(reader.table);
  const { id, name, dice, heading, columns, note, filledIn, usedBy, editedBy, encounters } = table;
  const rows = table.rows.map((row) => ({
    range: row.range,
    cells: [
      row.text,
      ...columns.map((column): Cell => {
        const [text, roll] = [showCell(cellOf(row, column.key), formatOf(row, column)), rollOf(row, column)];
        return roll ? { ...roll, text, label: labelOf(table, row, column) + reader.noteOn(row.key, column.key) } : text;
      }),
    ],
    monsters: row.monsters,
  }));
  const headings = [heading ?? '', ...columns.map((column) => column.name ?? '')];
  return {
    ...{ id, title: name, dice, rows, note, filledIn, usedBy, editedBy, encounters },
    columns: headings.some(Boolean) ? headings : undefined,
    unedited: relabel(reader.printed.table),
  };
}
