import { diceFor } from '../../dice/coverage';
import { boundsOf } from '../../dice/expression';
import { tryParseDice } from '../../dice/parse';
import type { GameTable, KeyedRow, TableEdit, TableEntry } from './table';
import { cellOf, fitsCell, formatOf, isSameCell } from './table-cells';

const LONGEST_KEY = 60;

/** A key made from some words, which is none of those `taken`. */
export function freshKey(words: string, taken: ReadonlySet<string>): string {
  const stem = words.trim().slice(0, LONGEST_KEY).trim() || 'row';
  let key = stem;
  for (let count = 2; taken.has(key); count++) key = `${stem} ${count}`;
  return key;
}

/** Fills in the keys, ranges and dice that a pack's table may leave out. */
export function withKeys(entry: TableEntry): GameTable {
  const written = entry.rows.map((row) => (typeof row === 'string' ? { text: row } : row)) as Omit<KeyedRow, 'key'>[];
  const isRolled = entry.dice !== undefined || !entry.columns?.length || written.some(({ range }) => range);
  const expression = tryParseDice(entry.dice ?? '');
  const taken = new Set(written.flatMap((row) => (row as Partial<KeyedRow>).key ?? []));
  let next = expression ? boundsOf(expression).min : 1;
  const rows = written.map((row): KeyedRow => {
    const { key = freshKey(row.text, taken), range = [next, next] } = row as Partial<KeyedRow>;
    taken.add(key);
    next = range[1] + 1;
    return isRolled ? { ...row, key, range } : { ...row, key };
  });
  const ends = rows.flatMap(({ range }) => range ?? []);
  return {
    ...entry,
    dice: entry.dice ?? (isRolled ? diceFor(Math.min(...ends), Math.max(...ends)) : undefined),
    columns: (entry.columns ?? []).map((column, at) => ({
      ...column,
      key: column.key ?? (column.name || `${at + 1}`),
    })),
    rows,
  };
}

/** The number at which a row's label begins. "4+" is hit dice with a plus where the label before it ends at 4. */
export function bandStart(label: string, before = ''): number {
  const [, start = '0', plus, percentile] = /^(\d+)(\+)?(?:\/(\d+))?/.exec(label.trim()) ?? [];
  if (percentile) return (Number(start) * 1000 + (Number(percentile) || 100)) / 1000;
  return Number(start) + (plus && before.match(/\d+/g)?.at(-1) === start ? 0.1 : 0);
}

/** The table with all that an edit says, whether or not it fits: what the editor shows. */
export function withEdit(table: GameTable, edit: TableEdit): GameTable {
  const { dice = table.dice, changes = {}, added = [] } = edit;
  const removed = canLoseRows(table) ? (edit.removed ?? []) : [];
  const kept = table.rows
    .filter(({ key }) => !removed.includes(key))
    .map((row) => {
      const change = Object.hasOwn(changes, row.key) ? changes[row.key] : undefined;
      return { ...row, ...change, cells: { ...row.cells, ...change?.cells } };
    });
  // A row that the table has since gained under the same key gives way to the referee's.
  const rows = [...new Map([...kept, ...added].map((row) => [row.key, row])).values()];
  return { ...table, dice: table.dice && dice, rows };
}

/** The table as it is played under a house rule. A cell that no longer fits its column keeps the printed value. */
export function applyEdit(table: GameTable, edit: TableEdit, editedBy: string): GameTable {
  const edited = withEdit(table, edit);
  const rows = edited.rows.map((row) => {
    const printed = table.rows.find(({ key }) => key === row.key);
    const cells = table.columns.map((column) => {
      const value = cellOf(row, column.key);
      return [column.key, fitsCell(value, formatOf(row, column)) ? value : cellOf(printed, column.key)] as const;
    });
    return { ...row, cells: Object.fromEntries(cells) };
  });
  const ordered = table.dice ? rows.toSorted((a, b) => (a.range?.[0] ?? 0) - (b.range?.[0] ?? 0)) : rows;
  return { ...edited, rows: ordered, editedBy };
}

/** Whether no rule asks for one of its rows by key. */
export function canLoseRows({ dice, usedBy }: GameTable): boolean {
  return dice !== undefined || usedBy === undefined;
}

/** The least edit that turns one table into the other. */
export function editBetween(printed: GameTable, wanted: GameTable): TableEdit {
  const before = new Map(printed.rows.map((row) => [row.key, row]));
  const changes = wanted.rows.flatMap((row) => {
    const was = before.get(row.key);
    if (!was) return [];
    const fields = (['range', 'from', 'text', 'monsters'] as const)
      .filter((field) => JSON.stringify(row[field] ?? was[field]) !== JSON.stringify(was[field]))
      .map((field): [string, unknown] => [field, row[field]]);
    const cells = printed.columns
      .filter(({ key }) => !isSameCell(cellOf(row, key), cellOf(was, key)))
      .map(({ key }): [string, unknown] => [key, cellOf(row, key)]);
    if (cells.length > 0) fields.push(['cells', Object.fromEntries(cells)]);
    return fields.length > 0 ? [[row.key, Object.fromEntries(fields)]] : [];
  });
  const added = wanted.rows.filter(({ key }) => !before.has(key));
  const removed = [...before.keys()].filter((key) => !wanted.rows.some((row) => row.key === key));
  return {
    ...(wanted.dice !== printed.dice && { dice: wanted.dice }),
    ...(changes.length > 0 && { changes: Object.fromEntries(changes) as TableEdit['changes'] }),
    ...(added.length > 0 && { added }),
    ...(removed.length > 0 && { removed }),
  };
}
