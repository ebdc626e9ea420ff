import { parseDice } from '../../dice/parse';
import { explainRoll, roll, type Roll } from '../../dice/roll';
import type { Dice } from '../../dice/source';
import { InputError } from '../../errors';
import type { Monster } from '../../packs/monster';
import type { Scene } from '../ruleset';
import type { Thing } from '../../items/schema';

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
  readonly drives?: string;
  /** Set where procedures find a row by its first cell, so that an edit with other rows can still be read. */
  readonly byName?: true;
  /** The rows, by their first cell, and the columns that are only for the referee to read or roll by hand. */
  readonly unread?: readonly string[];
  /** Why a procedure could not read this text in a cell, where it needs more than dice or a number. */
  readonly cellFault?: (row: number, column: number, text: string) => string | undefined;
  /** In a table of gear: a thing with the numbers that an edit gives it. */
  readonly amend?: (thing: Thing, edits: CellEdits) => Thing;
  /** The name of the house rule that has changed it. */
  readonly editedBy?: string;
  /** Those that its rows may name. The dice in such a table's rows are rolled along with it. */
  readonly monsters?: () => readonly Monster[];
}

export function plainRows(rows: readonly (readonly Cell[])[]): TableRow[] {
  return rows.map((cells) => ({ cells }));
}

export function inChance(label: string, target: number, sides: number): Chance {
  const text = sides === 100 ? `${target}%` : `${target} in ${sides}`;
  return { text, label, dice: `d${sides}`, target, passes: 'or less' };
}

export function atLeast(label: string, target: number): Chance {
  return { text: String(target), label, dice: 'd20', target, passes: 'or more' };
}

export function cellText(cell: Cell): string {
  return typeof cell === 'string' ? cell : cell.text;
}

/** The number in a cell, however it is written. Undefined for a dash or a word. */
export function numberAt({ rows }: RuleTable, row: number, column: number): number | undefined {
  const cell = rows[row]?.cells[column] ?? '';
  return typeof cell === 'string' ? numberIn(cell) : cell.target;
}

export function numberIn(text: string): number | undefined {
  const [digits] = /-?\d+(?:\.\d+)?/.exec(text.replace(/,(?=\d{3})/g, '').replace('−', '-')) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

/** Ends a line of working that rests on a table, to name the house rule that edited it. */
export function editNote({ editedBy }: RuleTable): string {
  return editedBy === undefined ? '' : ` (${editedBy})`;
}

export function rollOnTable<Row extends TableRow>(table: RuleTable<Row>, dice: Dice): { row: Row; rolled: Roll } {
  if (table.dice === undefined) throw new InputError(`${table.title} is not a table to roll on.`);
  const rolled = roll(parseDice(table.dice), dice);
  const row = table.rows.find(({ range }) => range && range[0] <= rolled.total && rolled.total <= range[1]);
  if (!row) throw new InputError(`${table.title} has no row for ${rolled.total}.`);
  return { row, rolled };
}

export function rollChance(scene: Scene, { label, dice, target, passes }: Chance): void {
  const rolled = roll(parseDice(dice), scene.hand);
  const passed = passes === 'or more' ? rolled.total >= target : rolled.total <= target;
  scene.log?.({
    who: `${label}:`,
    did: passed ? 'yes' : 'no',
    why: `${explainRoll(rolled)}, needed ${target} ${passes}`,
  });
}
