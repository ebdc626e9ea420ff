import { perRecord } from '../../base/memo';
import type { House } from '../../rules/api/game';
import type { RuleTable, TableRow } from '../../rules/api/table';
import { cellText, editNote, numberIn } from './table';
import { headOf } from './table-edits';

/** A row's name, or a number that falls in the band that its first cell begins: "4–5", "1+ to 2". */
type Key = string | number;

export interface LookUp {
  text(key: Key, column: number): string;
  /** Ends a line of working, to name the house rule that edited the table. */
  readonly note: string;
  /** The first whole number in the cell, or 0 if it has none. */
  number(key: Key, column: number): number;
  /** A row without its first cell; empty when no row has that name. The first and last bands go on for ever. */
  row(key: Key): readonly string[];
  /** Each without its first cell. */
  readonly rows: readonly (readonly string[])[];
}

/** How far above its whole dice a creature with a plus stands. */
export const PLUS = 0.1;

/** Exceptional Strength lies between 18 and 19. */
export function strengthRank(score: number, percentile = 0): number {
  return score === 18 ? score + percentile / 101 : score;
}

/** "4+" is hit dice with a plus where the band before it ends at 4, and otherwise means 4 or more. */
function bandStart(head: string, before = ''): number {
  const [, start, plus, percentile] = /^(\d+)(\+)?(?:\/(\d+))?/.exec(head) ?? [];
  if (start === undefined) return -Infinity;
  if (percentile) return strengthRank(Number(start), Number(percentile) || 100);
  return Number(start) + (plus && before.match(/\d+/g)?.at(-1) === start ? PLUS : 0);
}

interface Line {
  readonly head: string;
  readonly least: number;
  readonly cells: readonly string[];
  readonly rest: readonly string[];
}

const linesOf = perRecord(({ rows }: RuleTable): Line[] =>
  rows.map((row, at) => {
    const [head, cells] = [headOf(row), row.cells.map(cellText)];
    return { head, least: bandStart(head, headOf(rows[at - 1])), cells, rest: cells.slice(1) };
  }),
);

function lineIn(table: RuleTable, key: Key): Line | undefined {
  const lines = linesOf(table);
  if (typeof key === 'string') return lines.find(({ head }) => head === key.toLowerCase());
  return lines.findLast(({ least }) => least <= key) ?? lines[0];
}

/** Reads a table as the referee has edited it. The printed cell stands in for one that is missing or holds no number. */
export function lookUp(house: House, printed: RuleTable): LookUp {
  const edited = house.table(printed);
  const cellIn = (table: RuleTable, key: Key, column: number): string | undefined => lineIn(table, key)?.cells[column];
  const numbers = new Map<Key, number[]>();
  return {
    note: editNote(edited),
    rows: linesOf(edited).map(({ rest }) => rest),
    row: (key) => lineIn(edited, key)?.rest ?? [],
    text: (key, column) => cellIn(edited, key, column) ?? cellIn(printed, key, column) ?? '',
    number(key, column) {
      let row = numbers.get(key);
      if (!row) numbers.set(key, (row = []));
      return (row[column] ??=
        numberIn(cellIn(edited, key, column) ?? '') ?? numberIn(cellIn(printed, key, column) ?? '') ?? 0);
    },
  };
}

/** Rows from lines whose cells are parted by bars. */
export function parseRows(...lines: string[]): TableRow[] {
  return lines.map((line) => ({ cells: line.split('|') }));
}
