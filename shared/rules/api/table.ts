import type { ItemTemplate } from '../../model/content/item';
import type { Monster } from '../../model/content/monster';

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
