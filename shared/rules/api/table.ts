import type { Draft } from 'immer';
import type { Roll } from '../../dice/roll';
import type { Dice } from '../../dice/source';
import type { Content } from '../../model/content/content';
import type { CellValue, GameTable, KeyedRow } from '../../model/content/table';
import type { Likelihood } from '../../model/content/table-cells';
import type { ItemTemplate } from '../../model/content/item';
import type { Monster } from '../../model/content/monster';

/** The key of a row or column, or a level or score that falls in its band. */
export type TableKey = string | number;

/** How a procedure reads a table, with the referee's edit of it. */
export interface TableReader {
  readonly table: GameTable;
  /** The same table without the edit. */
  readonly printed: TableReader;
  /** Ends a line of working, to name the house rule that edited the table. Empty if none did. */
  readonly note: string;
  /** The note, if the edit changed this very cell. */
  noteOn(row: TableKey, column: TableKey): string;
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

export interface TableRow {
  /** The totals that give this row, in a table that is rolled on. */
  readonly range?: readonly [number, number];
  readonly cells: readonly Cell[];
}

/** What the referee has written in a printed cell; undefined where it is as printed. */
export type CellEdits = (row: number, column: number) => string | undefined;

export interface RuleTable<Row extends TableRow = TableRow> {
  readonly id: string;
  readonly title: string;
  readonly dice?: string;
  readonly columns?: readonly string[];
  readonly rows: readonly Row[];
  readonly note?: string;
  /** Its numbers come from outside the game's own text. */
  readonly filledIn?: boolean;
  /** What follows an edit of it, where a procedure reads it: "turning undead". Its rows then keep their places. */
  readonly usedBy?: string;
  /** Set where procedures find a row by its first cell, so that an edit with other rows can still be read. */
  readonly byName?: true;
  /** The rows, by their first cell, and the columns that are only for the referee to read or roll by hand. */
  readonly unread?: readonly string[];
  /** Why a procedure could not read this text in a cell, where it needs more than dice or a number. */
  readonly cellFault?: (row: number, column: number, text: string) => string | undefined;
  /** In a table of gear: a thing with the numbers that an edit gives it. */
  readonly amend?: (thing: ItemTemplate, edits: CellEdits) => ItemTemplate;
  /** The name of the house rule that has changed it. */
  readonly editedBy?: string;
  /** Those that its rows may name. The dice in such a table's rows are rolled along with it. */
  readonly monsters?: () => readonly Monster[];
}
