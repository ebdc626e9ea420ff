import type { Draft } from 'immer';
import type { Roll } from '../../dice/roll';
import type { Dice } from '../../dice/source';
import type { Content } from '../../model/content/content';
import type { CellValue, GameTable, KeyedRow } from '../../model/content/table';
import type { Likelihood } from '../../model/content/table-cells';
import type { Monster } from '../../model/content/monster';

/** The key of a row or column, or a level or score that falls in its band. */
export type TableKey = string | number;

/** How a procedure reads a table, with the referee's edit of it. */
export interface TableReader {
  readonly table: GameTable;
  /** The same table without the edit. */
  readonly printed: TableReader;
  /** Names the house rule that edited the table, for the end of a log explanation. It is empty if none did. */
  readonly note: string;
  /** The note, if the edit changed this very cell. */
  readonly noteOn: (row: TableKey, column: TableKey) => string;
  row(key: TableKey): KeyedRow | undefined;
  /** Null for a dash, and where there is no such row or column. */
  cell(row: TableKey, column: TableKey): CellValue;
  /** 0 for a dash or a mark. */
  number(row: TableKey, column: TableKey): number;
  dice(row: TableKey, column: TableKey): string | undefined;
  numbers(row: TableKey, column: TableKey): readonly number[];
  chance(row: TableKey, column: TableKey): Likelihood;
  roll(dice: Dice): { row: KeyedRow; rolled: Roll };
}

/** A table whose figures belong to other entries, such as the weapons. An edit of it changes those entries. */
export interface TableView {
  build(content: Content): GameTable;
  write(content: Draft<Content>, rowKey: string, columnKey: string, value: CellValue): void;
}

/** A cell that is a target number: pressing it makes the roll. */
export interface Chance {
  readonly text: string;
  readonly label: string;
  readonly dice: string;
  readonly target: number;
  readonly passes: 'or more' | 'or less';
}

export type Cell = string | Chance;

export interface TableRow extends Pick<KeyedRow, 'monsters'> {
  /** The totals that give this row, in a table that is rolled on. */
  readonly range?: readonly [number, number];
  readonly cells: readonly Cell[];
}

/** A table as it is shown, printed and rolled on by hand. */
export interface RuleTable extends Pick<
  GameTable,
  'id' | 'dice' | 'note' | 'filledIn' | 'usedBy' | 'editedBy' | 'encounters'
> {
  readonly title: string;
  readonly columns?: readonly string[];
  readonly rows: readonly TableRow[];
  /** In a table of the campaign's own, which is plain text: the monsters that its words may name. */
  readonly monsters?: readonly Monster[];
}

/** One of a ruleset's tables. */
export interface ShownTable extends RuleTable {
  /** The table before any house rule, against which an edit is stored. */
  readonly unedited: GameTable;
}
