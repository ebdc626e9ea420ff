import { tryParseDice } from '../../dice/parse';
import { cellText, numberIn } from '../../engine/tables/table';
import { likelihoodIn, placeOfRow } from '../../engine/tables/table-edits';
import { faultsOf } from '../../engine/tables/table-text';
import type { RuleOf } from '../../model/campaign/own-rules';
import type { Monster } from '../../model/content/monster';
import { BUNDLED_PACKS, bundledMonster } from '../../packs/bundled';
import type { Cell, RuleTable, TableRow } from '../api/table';
import type { Fault } from './faults';

type Edit = RuleOf<'table'>;

export function rowsAsText({ rows }: RuleTable): Edit['rows'] {
  return rows.map(({ range, cells }) => ({
    ...(range && { range: [range[0], range[1]] }),
    cells: cells.map(cellText),
  }));
}

/** A target number stays one that can be pressed and rolled. */
function editedCell(printed: Cell | undefined, text: string, ruleName: string): Cell {
  if (printed === undefined || typeof printed === 'string') return text;
  if (text === printed.text) return printed;
  const likelihood = likelihoodIn(text, Number(printed.dice.slice(1)));
  const target = numberIn(text);
  if (!likelihood || target === undefined) return text;
  const dice = printed.passes === 'or less' && likelihood.sides > 1 ? `d${likelihood.sides}` : printed.dice;
  return { ...printed, text, target, dice, label: `${printed.label} (${ruleName})` };
}

/** Those that the printed rows name, and any bundled monster that the referee has written in. */
function monstersOf(printed: readonly Monster[], { rows }: Edit, packId: string): Monster[] {
  const words = rows
    .flatMap(({ cells }) => cells)
    .join(' ')
    .toLowerCase();
  const added = (BUNDLED_PACKS.get(packId)?.monsters ?? []).filter(
    ({ id, name }) => words.includes(name.toLowerCase().slice(0, 3)) && !printed.some((known) => known.id === id),
  );
  return [...printed, ...added.map(({ id }) => bundledMonster(id, packId))];
}

/** Where a procedure reads a table, the printed rows keep their places and whatever else they hold. */
export function editedTable<Row extends TableRow>(
  printed: RuleTable<Row>,
  edit: Edit,
  packId: () => string,
): RuleTable<Row> {
  const { usedBy, byName, monsters } = printed;
  const rows = (usedBy && !byName ? printed.rows : edit.rows).map((_, at) => {
    const [before, after] = [printed.rows[at], edit.rows[at]];
    if (!after) return before;
    const cells = after.cells.map((text, column) => editedCell(before?.cells[column], text, edit.name));
    return { ...before, range: after.range ?? before?.range, cells };
  });
  return {
    ...printed,
    dice: printed.dice && !usedBy ? (edit.dice ?? printed.dice) : printed.dice,
    rows: rows as Row[],
    editedBy: edit.name,
    monsters: monsters && (() => monstersOf(monsters(), edit, packId())),
  };
}

/** A procedure needs dice where it finds dice, and a number, or a mark that the table already uses, where it finds a number. */
function cellFault(printed: readonly Edit['rows'][number][], row: number, column: number, text: string): string | null {
  const before = printed[row]?.cells[column] ?? '';
  const isDice = (cell = ''): boolean => /^\d*d\d/.test(cell) && tryParseDice(cell) !== null;
  if (tryParseDice(before) && printed.some(({ cells }) => isDice(cells[column])))
    return tryParseDice(text) ? null : `“${text}” is neither dice nor a number, such as ${before}`;
  const isMark = /^[-–—]$/.test(text) || printed.some(({ cells }) => cells.includes(text, 1));
  return /^[-+−]?\d/.test(before) && numberIn(text) === undefined && !isMark
    ? `“${text}” needs a number, as in ${before}`
    : null;
}

function rangeFault(printed: RuleTable, { dice, rows }: Edit): Fault | null {
  if (printed.dice === undefined) return null;
  const unnumbered = rows.findIndex(({ range }) => !range || range[0] > range[1]);
  if (unnumbered >= 0)
    return { path: ['rows', unnumbered], cause: 'This row needs its rolls, from the lowest to the highest' };
  const gapsIn = (all: readonly TableRow[], rolled: string): string[] =>
    faultsOf(
      all.flatMap(({ range }) => (range ? { range, text: '' } : [])),
      rolled,
    ).filter((fault) => !fault.includes('never gives'));
  const known = gapsIn(printed.rows, printed.dice);
  const gap = gapsIn(rows, (printed.usedBy ? undefined : dice) ?? printed.dice).find((fault) => !known.includes(fault));
  return gap ? { path: ['rows'], cause: gap.replace(/[.;].*$/, '') } : null;
}

export function tableFault(printed: RuleTable, edit: Edit): Fault | null {
  const before = rowsAsText(printed);
  const { usedBy, byName, unread = [] } = printed;
  if (usedBy && !byName && edit.rows.length !== before.length)
    return { path: ['rows'], cause: `${printed.title} must keep its ${before.length} rows` };
  for (const [row, { cells: was }] of usedBy ? before.entries() : []) {
    const at = byName ? placeOfRow(before, edit.rows, row) : row;
    const cells = edit.rows[at]?.cells;
    if (!cells || unread.includes(was[0] ?? '')) continue;
    if (cells.length !== was.length)
      return { path: ['rows', at, 'cells'], cause: `This row must keep its ${was.length} cells` };
    for (const [column, text] of cells.entries()) {
      if (text === was[column]) continue;
      const cause = printed.cellFault?.(row, column, text) ?? cellFault(before, row, column, text);
      if (cause) return { path: ['rows', at, 'cells', column], cause };
    }
  }
  return rangeFault(printed, edit);
}
