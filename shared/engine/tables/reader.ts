import { InputError } from '../../base/errors';
import { parseDice } from '../../dice/parse';
import { roll, type Roll } from '../../dice/roll';
import type { Dice } from '../../dice/source';
import type { GameTable } from '../../model/content/table';
import { cellOf, isSameCell, parseChance } from '../../model/content/table-cells';
import type { TableKey, TableReader } from '../../rules/api/table';

/** What a plus adds to a creature's hit dice when a table is looked up by them. */
export const PLUS = 0.1;

/** Exceptional Strength lies between 18 and 19: 18/51 is 18.051, and 18/00 is 18.1. */
export function strengthRank(score: number, percentile = 0): number {
  return score === 18 ? (18_000 + percentile) / 1000 : score;
}

/** Finds a row or a column by its key, or by a number in its band. The first and last bands go on for ever. */
function createFinder<Line extends { key: string; from?: number }>(
  lines: readonly Line[],
): (key: TableKey) => Line | undefined {
  const byKey = new Map(lines.map((line) => [line.key, line]));
  const bands = lines.filter(({ from }) => from !== undefined).sort((a, b) => (a.from ?? 0) - (b.from ?? 0));
  return (key) =>
    typeof key === 'string' ? byKey.get(key) : (bands.findLast(({ from = 0 }) => from <= key) ?? bands[0]);
}

interface Rollable<Row> {
  readonly dice?: string;
  readonly rows: readonly Row[];
}

export function rollOnTable<Row extends { readonly range?: readonly [number, number] }>(
  title: string,
  { dice: rolledWith, rows }: Rollable<Row>,
  dice: Dice,
): { row: Row; rolled: Roll } {
  if (rolledWith === undefined) throw new InputError(`${title} is not a table to roll on.`);
  const rolled = roll(parseDice(rolledWith), dice);
  const row = rows.find(({ range }) => range && range[0] <= rolled.total && rolled.total <= range[1]);
  if (!row) throw new InputError(`${title} has no row for ${rolled.total}.`);
  return { row, rolled };
}

/** A suffix for a roll's explanation that names the house rule that edited the table, if any did. */
export function editNote({ editedBy }: Pick<GameTable, 'editedBy'>): string {
  return editedBy === undefined ? '' : ` (${editedBy})`;
}

/** `unedited` is the same table before the referee's house rule. */
export function createReader(table: GameTable, unedited = table): TableReader {
  const [row, column] = [createFinder(table.rows), createFinder(table.columns)];
  const note = editNote(table);
  const cell: TableReader['cell'] = (rowKey, columnKey) => cellOf(row(rowKey), column(columnKey)?.key ?? '');
  const printed = unedited === table ? undefined : createReader(unedited);
  const reader: TableReader = {
    table,
    get printed() {
      return printed ?? reader;
    },
    note,
    row,
    cell,
    number(...at) {
      const value = cell(...at);
      return typeof value === 'number' ? value : 0;
    },
    dice: (...at) => cell(...at)?.toString(),
    numbers(...at) {
      const value = cell(...at);
      return Array.isArray(value) ? value : [];
    },
    chance: (...at) => parseChance(String(cell(...at))) ?? { chance: 0, sides: 6 },
    roll: (dice) => rollOnTable(table.name, table, dice),
    noteOn: (...at) => (!printed || isSameCell(cell(...at), printed.cell(...at)) ? '' : note),
  };
  return reader;
}
