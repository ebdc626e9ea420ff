import { formatDice } from '../../dice/expression';
import { splitAtDice } from '../../dice/find';
import { parseDice } from '../../dice/parse';
import type { House } from '../../rules/api/game';
import type { CellEdits, Chance, RuleTable, TableRow } from '../../rules/api/table';
import { cellText, editNote, numberIn, plainRows } from './table';

export const headOf = (row: TableRow | undefined): string =>
  cellText(row?.cells[0] ?? '')
    .trim()
    .toLowerCase();

/** Where a printed row stands among the edited ones: by its first cell, or in its own place if it was only renamed. */
export function placeOfRow(printed: readonly TableRow[], edited: readonly TableRow[], row: number): number {
  const named = edited.findIndex((each) => headOf(each) === headOf(printed[row]));
  if (named >= 0) return named;
  return edited.length === printed.length && !printed.some((each) => headOf(each) === headOf(edited[row])) ? row : -1;
}

const UNEDITED: CellEdits = () => undefined;

export function editsOf(house: Pick<House, 'table'>, printed: RuleTable): CellEdits {
  const { rows, editedBy } = house.table(printed);
  if (editedBy === undefined) return UNEDITED;
  return (row, column) => {
    const [before, after] = [printed.rows[row], rows[placeOfRow(printed.rows, rows, row)]].map(
      (each) => each?.cells[column],
    );
    return before === undefined || after === undefined || cellText(after) === cellText(before)
      ? undefined
      : cellText(after);
  };
}

/** The number in a cell as the referee has it. The printed one stands in for a cell that holds none. */
export function editedNumber(house: House, printed: RuleTable, row: number, column: number): number {
  const written = editsOf(house, printed)(row, column) ?? '';
  return numberIn(written) ?? numberIn(cellText(printed.rows[row]?.cells[column] ?? '')) ?? 0;
}

/** The dice in a cell, or failing those its plain numbers: "2d6, then 1d6", "3 rounds". */
export function amountsIn(text = ''): string[] {
  return splitAtDice(text).flatMap((part) =>
    part.isDice ? formatDice(parseDice(part.text)) : (part.text.match(/\d{1,6}/g) ?? []),
  );
}

export interface Likelihood {
  readonly chance: number;
  readonly sides: number;
}

/** "2 in 6" or "35%". A bare number is out of `sides`. */
export function likelihoodIn(text: string, sides: number): Likelihood | undefined {
  const chance = numberIn(text);
  const stated = text.includes('%') ? 100 : Number(/ in (\d{1,3})\b/.exec(text)?.[1]);
  return chance === undefined
    ? undefined
    : { chance: Math.max(0, Math.floor(chance)), sides: stated > 1 ? stated : sides };
}

/** The game's table of everyday chances, one to a row. */
export function checksTable(checks: readonly Chance[], more: Pick<RuleTable, 'usedBy' | 'unread' | 'note'>): RuleTable {
  const rows = plainRows(checks.map((chance) => [chance.label, chance]));
  return { id: 'dungeon-checks', title: 'Dungeon checks', byName: true, rows, ...more };
}

/** One of a table's chances as the referee has it, with the words that name the edit in the log. */
export function editedChance(house: House, table: RuleTable, printed: Chance): Likelihood & { readonly note: string } {
  const sides = Number(printed.dice.slice(1));
  const row = table.rows.findIndex(({ cells }) => cells[1] === printed);
  const edited = likelihoodIn(editsOf(house, table)(row, 1) ?? '', sides);
  return edited ? { ...edited, note: editNote(house.table(table)) } : { chance: printed.target, sides, note: '' };
}

/** A chance that stands so many sixths, tenths or the like above another, which may be out of another die. */
export function shifted<Base extends Likelihood>(base: Base, by: number, outOf: number): Base {
  return { ...base, chance: Math.max(0, Math.min(base.sides, base.chance + Math.round((by * base.sides) / outOf))) };
}

/** Gives the roll that the referee has written for a THAC0 and an armour class, if that cell is edited. */
export function editedRollNeeded(
  house: House,
  table: RuleTable,
  [thac0s, armorClasses]: readonly [readonly number[], readonly number[]],
): (thac0: number, armorClass: number) => number | undefined {
  const edits = editsOf(house, table);
  return (thac0, armorClass) =>
    armorClasses.includes(armorClass)
      ? numberIn(edits(thac0s.indexOf(thac0), armorClasses.indexOf(armorClass) + 1) ?? '')
      : undefined;
}
