import { didYouMean } from '../base/unknown-keys';
import { quote } from '../base/words';
import { coverageFaults } from '../dice/coverage';
import type { GameTable, KeyedColumn, TableEdit, TableEntry, TableProblem } from '../model/content/table';
import { cellOf, describeCell, fitsCell, formatOf } from '../model/content/table-cells';
import { withEdit, withKeys } from '../model/content/table-edits';

const hasBands = (lines: readonly { from?: number }[]): boolean => lines.some(({ from }) => from !== undefined);

/** The game's column that one of a replacement stands for. Columns that are picked by a number are all alike. */
function printedColumn({ columns }: GameTable, key: string): KeyedColumn | undefined {
  return columns.find((column) => column.key === key) ?? (hasBands(columns) ? columns[0] : undefined);
}

/** A pack's table in the place of one that the game's rules read. Its cells keep the types that those rules expect. */
export function asReplacement(entry: TableEntry, printed: GameTable | undefined): GameTable {
  if (!printed?.usedBy) return withKeys(entry);
  const keyed = withKeys({
    ...entry,
    dice: entry.dice ?? printed.dice,
    columns: entry.columns ?? [...printed.columns],
  });
  const columns = keyed.columns.map((column) => {
    const { type, format, marks, least, most } = printedColumn(printed, column.key) ?? column;
    const same = printed.columns.find(({ key }) => key === column.key);
    return { ...same, format, ...column, type, marks, least, most };
  });
  const rows = keyed.rows.map((row) => {
    const { formats, from } = printed.rows.find(({ key }) => key === row.key) ?? {};
    return { from, ...row, formats };
  });
  return { rollLabel: printed.rollLabel, ...keyed, usedBy: printed.usedBy, columns, rows };
}

function repeatedKeys(part: 'rows' | 'columns', lines: readonly { key: string }[]): TableProblem[] {
  const seen = new Set<string>();
  return lines.flatMap(({ key }, at) =>
    seen.size === seen.add(key).size
      ? { path: [part, at, 'key'], cause: `Two ${part} have the key ${quote(key)}` }
      : [],
  );
}

/** A rule can do without a cell only in a table that the game itself leaves gaps in. */
function needsCells(printed: GameTable | undefined, key: string): boolean {
  const column = printed?.usedBy ? printedColumn(printed, key) : undefined;
  if (!printed || !column || column.unread || column.marks) return false;
  return printed.rows.every((row) => row.unread || printed.columns.every((each) => cellOf(row, each.key) !== null));
}

function cellProblems(table: GameTable, printed: GameTable | undefined): TableProblem[] {
  const keys = table.columns.map(({ key }) => key);
  const needed = new Set(keys.filter((key) => needsCells(printed, key)));
  return table.rows.flatMap((row, at) => {
    const strays = Object.keys(row.cells ?? {})
      .filter((key) => !keys.includes(key))
      .map((key) => [key, `No column has the key ${quote(key)}.${didYouMean(key, keys)}`.replace(/\.$/, '')]);
    const isRead = !row.unread && (table.dice ?? row.from ?? printed?.rows.find(({ key }) => key === row.key));
    const misfits = table.columns.flatMap((column) => {
      const [value, format] = [cellOf(row, column.key), formatOf(row, column)];
      const place = [row.text, column.name].filter(Boolean).join(', ').slice(0, 80);
      if (!fitsCell(value, format))
        return [[column.key, `${place}: ${quote(String(value))} must be ${describeCell(format)}`]];
      return value === null && isRead !== undefined && isRead !== false && needed.has(column.key)
        ? [[column.key, `${place}: the cell ${quote(column.key)} needs ${describeCell(format)}`]]
        : [];
    });
    return [...strays, ...misfits].map(([key = '', cause = '']) => ({ path: ['rows', at, 'cells', key], cause }));
  });
}

function rangeProblems({ dice, rows }: GameTable): TableProblem[] {
  if (dice === undefined) return [];
  const unnumbered = rows.findIndex(({ range }) => !range || range[0] > range[1]);
  if (unnumbered >= 0)
    return [
      { path: ['rows', unnumbered], cause: `Row ${unnumbered + 1} needs its rolls, from the lowest to the highest` },
    ];
  const ranges = rows.flatMap(({ range }) => (range ? [range] : []));
  // A modifier may reach a row that the dice alone cannot.
  return coverageFaults(ranges, dice)
    .filter((fault) => !fault.includes('never gives'))
    .map((fault) => ({ path: ['rows'], cause: fault.replace(/[.;].*$/, '') }));
}

/** What the game's rules would ask for in vain. */
function missingLines(table: GameTable, printed: GameTable): TableProblem[] {
  const reason = `which the game reads for ${printed.usedBy?.replace(/\..*/, '')}`;
  if (!printed.dice && table.dice) return [{ path: ['dice'], cause: `The game’s ${printed.name} is not rolled on` }];
  return (['columns', 'rows'] as const).flatMap((part): TableProblem[] => {
    const [given, wanted] = [table[part], printed[part]];
    if (part === 'rows' && printed.dice) return [];
    if (hasBands(wanted))
      return hasBands(given) ? [] : [{ path: [part], cause: `Its ${part} each need a "from", ${reason}` }];
    const missing = wanted.filter(({ key, unread }) => !unread && !given.some((line) => line.key === key));
    const keys = missing.map(({ key }) => quote(key)).join(', ');
    return keys ? [{ path: [part], cause: `It needs ${part} with the keys ${keys}, ${reason}` }] : [];
  });
}

/** Why a table cannot be played. `printed` is the game's own table of that id, if there is one. */
export function tableProblems(table: GameTable, printed?: GameTable): TableProblem[] {
  return [
    ...repeatedKeys('columns', table.columns),
    ...repeatedKeys('rows', table.rows),
    ...(printed?.usedBy ? missingLines(table, printed) : []),
    ...cellProblems(table, printed),
    ...rangeProblems(table),
  ];
}

/** Why an edit does not fit its table. The paths lead into the edit. */
export function editProblems(printed: GameTable, edit: TableEdit): TableProblem[] {
  const { changes = {}, added = [], removed = [] } = edit;
  const keys = printed.rows.map(({ key }) => key);
  const stray = Object.keys(changes).find((key) => !keys.includes(key));
  if (stray !== undefined) {
    const cause = `${printed.name} has no row with the key ${quote(stray)}.${didYouMean(stray, keys)}`;
    return [{ path: ['changes', stray], cause: cause.replace(/\.$/, '') }];
  }
  const edited = withEdit(printed, edit);
  if (edited.rows.length === 0 && removed.length > 0) return [{ path: ['removed'], cause: 'A table needs a row' }];
  return tableProblems(edited, printed).map(({ path: [, at, ...rest], cause }) => {
    const key = typeof at === 'number' ? edited.rows[at]?.key : undefined;
    const place = added.findIndex((row) => row.key === key);
    return { path: key === undefined ? [] : place >= 0 ? ['added', place, ...rest] : ['changes', key, ...rest], cause };
  });
}

/** Why a pack's table cannot be played in a game that has these tables, in whole sentences. */
export function tableFaults(entry: TableEntry, gameTables: readonly TableEntry[]): TableProblem[] {
  const own = gameTables.find(({ id }) => id === entry.id);
  const printed = own && withKeys(own);
  return tableProblems(asReplacement(entry, printed), printed).map(({ path, cause }) => ({
    path,
    cause: cause.replace(/(?<!\?)$/, '.'),
  }));
}
