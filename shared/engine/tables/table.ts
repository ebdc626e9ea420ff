import { InputError } from '../../base/errors';
import { parseDice } from '../../dice/parse';
import { explainRoll, roll, type Roll } from '../../dice/roll';
import type { Dice } from '../../dice/source';
import type { RollContext } from '../../rules/api/context';
import type { Cell, Chance, RuleTable, TableRow } from '../../rules/api/table';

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

export function rollChance(context: RollContext, { label, dice, target, passes }: Chance): void {
  const rolled = roll(parseDice(dice), context.rollerDice);
  const passed = passes === 'or more' ? rolled.total >= target : rolled.total <= target;
  context.log?.({
    who: `${label}:`,
    did: passed ? 'yes' : 'no',
    why: `${explainRoll(rolled)}, needed ${target} ${passes}`,
  });
}
