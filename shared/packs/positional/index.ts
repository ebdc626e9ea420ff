import { z } from 'zod';
import { coverageFaults } from '../../dice/coverage';
import { diceText } from '../../dice/schema';
import type {
  CellFormat,
  CellValue,
  GameTable,
  KeyedRow,
  RowChange,
  TableEdit,
  TableProblem,
} from '../../model/content/table';
import { DASH, describeCell, fitsCell, isSameCell, parseCell } from '../../model/content/table-cells';
import { bandStart, freshKey, withEdit } from '../../model/content/table-edits';
import { name } from '../../model/fields';
import type { RulesetId } from '../../model/ruleset-ids';
import { monstersNamedIn, namesOf } from '../bands';
import { bundledPack } from '../bundled';
import { amountsIn, numberIn, valueIn } from './cells';
import FROZEN from '../../../assets/format-1/tables.json';

/** An edit that gives every row of a table as text, in order. Campaigns of format 1 and files of house rules hold these. */
export const positionalEditSchema = z.object({
  tableId: name,
  text: z.string().optional(),
  dice: diceText.optional(),
  rows: z
    .array(
      z.object({
        range: z.tuple([z.int(), z.int()]).optional(),
        cells: z.array(z.string().max(500)).min(1).max(40),
      }),
    )
    .min(1)
    .max(300),
});

type PositionalEdit = z.infer<typeof positionalEditSchema>;
type TextRow = PositionalEdit['rows'][number];

/** A table as it stood while edits went by position. `tables.json` must never change. */
interface FrozenTable {
  /** Whether a row was found by its place or by its label. */
  readonly match: 'place' | 'label';
  readonly dice?: string;
  /** Its rows were picked by the number that their labels begin with. */
  readonly bands?: boolean;
  readonly monsters?: boolean;
  readonly columns: readonly string[];
  /** For each column, or one for all. A number, where no type is given. */
  readonly types: readonly CellFormat[];
  readonly rowTypes?: Readonly<Record<string, CellFormat>>;
  /** The key, the range if it is rolled on, the label and the cells, between bars. */
  readonly rows: readonly string[];
  /** The labels under ascending armour class. */
  readonly otherLabels?: readonly string[];
}

interface FrozenRow extends TextRow {
  readonly key: string;
}

/** A game that is newer than format 1 has none. */
const FROZEN_BY_GAME = FROZEN as Partial<Record<RulesetId, Record<string, FrozenTable>>>;
const LONGEST_RULE_TEXT = 4000;
const ASCENDING_FROM = 19;
const WORST_BASIC_ARMOR = 9;

function rowsOf({ rows, dice }: FrozenTable): FrozenRow[] {
  return rows.map((line) => {
    const [key = '', ...cells] = line.split('|');
    const [from = 0, to = 0] = cells[0]?.split('-').map(Number) ?? [];
    return dice ? { key, range: [from, to], cells: cells.slice(1) } : { key, cells };
  });
}

const labelOf = (row: TextRow | undefined): string => row?.cells[0]?.trim().toLowerCase() ?? '';

const figuresOf = ({ cells }: TextRow): string => cells.slice(1).join('|');

/**
 * For each edited row, the printed one that it stands for: the one with its label or, if it was renamed, the only one
 * with its figures, or else the one in its place.
 */
function matchRows(table: FrozenTable, printed: FrozenRow[], edited: TextRow[]): (FrozenRow | undefined)[] {
  if (table.match === 'place') return printed;
  const labels = edited.map(labelOf);
  const byLabel = labels.map((label, at) =>
    printed.find(
      (row, place) =>
        labels.indexOf(label) === at && (labelOf(row) === label || table.otherLabels?.[place]?.toLowerCase() === label),
    ),
  );
  const free = new Set(printed.filter((row) => !byLabel.includes(row)));
  const take = (row: FrozenRow | undefined): FrozenRow | undefined => (row && free.delete(row) ? row : undefined);
  const byFigures = edited.map((row, at) => {
    if (byLabel[at] || table.dice || table.bands) return byLabel[at];
    const [alike, another] = [...free].filter((each) => figuresOf(each) === figuresOf(row));
    return another ? undefined : take(alike);
  });
  return byFigures.map((row, at) => row ?? (edited.length === printed.length ? take(printed[at]) : undefined));
}

/** The cells that held two figures, or a figure in their label, each of which now has a row. */
function splitCells(tableId: string, key: string, [label, cell]: string[]): Record<string, CellValue | undefined> {
  const [first, second] = amountsIn(cell);
  if (tableId !== 'dangers') return { 'wandering-turns': numberIn(label ?? '') };
  if (key === 'poison-rounds') return { 'poison-damage': amountsIn(label)[0], [key]: first };
  if (key === 'doused') return { doused: first, 'doused-later': second };
  return { [key]: key !== 'death' ? first : typeof second === 'number' ? 0 - second : undefined };
}

/** A shield's cell was what it takes off, with either sign. Basic's suits may have been written ascending. */
function armorClassIn(game: RulesetId, key: string, stated: number): number {
  if (key.endsWith('shield')) return 0 - Math.abs(stated);
  return game === 'basic' && stated > WORST_BASIC_ARMOR ? ASCENDING_FROM - stated : stated;
}

export interface KeyedEdit {
  /** Its text gains whatever was written in a cell and does not fit there. */
  readonly edit: TableEdit & { tableId: string; text?: string };
  /** What the rules could not have read either. */
  readonly problems: readonly TableProblem[];
}

/** Turns an edit by position into one by key, which holds only what differs from the table as it then was. */
export function keyedEdit(game: RulesetId, { tableId, text, dice, rows }: PositionalEdit): KeyedEdit {
  const tables = FROZEN_BY_GAME[game] ?? {};
  const table = Object.hasOwn(tables, tableId) ? tables[tableId] : undefined;
  if (!table) return { edit: { tableId, text }, problems: [] };
  const printed = rowsOf(table);
  const matches = matchRows(table, printed, rows);
  const hasDashes = printed.some(({ cells }) => cells.includes(DASH));
  const monsters = table.monsters && namesOf(bundledPack(game === 'rat-hack' ? 'first-quest' : game).monsters);
  const [changes, added, remarks]: [Record<string, RowChange>, KeyedRow[], string[]] = [{}, [], []];
  const problems: TableProblem[] = [];
  if (table.match === 'place' && rows.length !== printed.length)
    problems.push({ path: ['rows'], cause: `This table must keep its ${printed.length} rows` });

  const readCells = ({ cells }: TextRow, was: FrozenRow | undefined, at: number): Record<string, CellValue> => {
    const values = table.columns.flatMap((key, column) => {
      const [written = '', before = ''] = [cells[column + 1] ?? was?.cells[column + 1], was?.cells[column + 1]];
      if (written === before) return [];
      const stated = was && table.rowTypes?.[was.key];
      const format: CellFormat = stated ?? { type: 'number', ...(table.types[column] ?? table.types[0]) };
      const parsed = parseCell(written, format);
      const isAllowed = parsed !== null || hasDashes || format.type === 'text' || format.marks || !was;
      const isExact = isAllowed && fitsCell(parsed, format);
      const isNil = parsed === null && format.format?.startsWith('+#');
      let value = isExact ? parsed : isNil ? 0 : valueIn(written, format, before);
      if (key === 'ac' && tableId === 'armor' && typeof value === 'number')
        value = armorClassIn(game, was?.key ?? '', value);
      else if (!isExact) remarks.push(`${cells[0]}: “${written}”`);
      if (value !== undefined && fitsCell(value, format))
        return was && isSameCell(value, parseCell(before, format)) ? [] : [[key, value] as const];
      if (table.match === 'place' && parsed !== null)
        problems.push({
          path: ['rows', at, 'cells', column + 1],
          cause: `“${written}” must be ${describeCell(format)}`,
        });
      return [];
    });
    return Object.fromEntries(values);
  };

  const taken = new Set(printed.map(({ key }) => key));
  for (const [at, row] of rows.entries()) {
    const [was, [label = '']] = [matches[at], row.cells];
    const named = monsters && { monsters: monstersNamedIn(label, monsters) };
    if (!was) {
      const key = freshKey(label, taken);
      taken.add(key);
      added.push({ key, range: row.range, text: label, cells: readCells(row, was, at), ...named });
      continue;
    }
    if (tableId === 'dangers' || (was.key === 'wandering' && tableId === 'dungeon-checks')) {
      const before = splitCells(tableId, was.key, was.cells);
      for (const [key, value] of Object.entries(splitCells(tableId, was.key, row.cells)))
        if (value !== undefined && value !== before[key]) changes[key] = { cells: { [table.columns[0] ?? '']: value } };
      if (tableId === 'dangers') continue;
    }
    const isRenamed = label !== was.cells[0] && was.key !== 'wandering' && !table.otherLabels?.includes(label);
    const from = bandStart(label, rows[at - 1]?.cells[0]);
    const cells = readCells(row, was, at);
    const change: RowChange = {
      ...(isRenamed && { text: label, ...named }),
      ...(table.bands && from !== bandStart(was.cells[0] ?? '', printed[at - 1]?.cells[0]) && { from }),
      ...(table.dice && row.range && row.range.join() !== was.range?.join() && { range: row.range }),
      ...(Object.keys(cells).length > 0 && { cells }),
    };
    if (Object.keys(change).length > 0) changes[was.key] = change;
  }

  const removed = printed.filter((row) => !matches.includes(row)).map(({ key }) => key);
  const words = [text, remarks.length > 0 && `As first written: ${remarks.join('; ')}.`].filter(Boolean).join('\n');
  const edit = {
    tableId,
    ...(words && { text: words.slice(0, LONGEST_RULE_TEXT) }),
    ...(table.dice && table.match === 'label' && dice && dice !== table.dice && { dice }),
    ...(Object.keys(changes).length > 0 && { changes }),
    ...(added.length > 0 && { added }),
    ...(removed.length > 0 && { removed }),
  };
  return { edit, problems };
}

/** A stored own rule, with any edit by position made one by key. Anything else is left as it is. */
export function withKeyedEdit<Rule>(game: RulesetId, rule: Rule): Rule {
  const { data } = positionalEditSchema.safeParse(rule);
  if (!data) return rule;
  const { rows, dice, ...rest } = rule as PositionalEdit;
  return { ...rest, ...keyedEdit(game, data).edit } as Rule;
}

/**
 * An edit states only the ranges that it moves. Where the table's others have since been corrected, so that the two
 * leave a gap or overlap, the edit gains the ranges that it was written among.
 */
export function withFormerRanges(table: GameTable, edit: TableEdit): TableEdit {
  const isWhole = (tried: TableEdit): boolean => {
    const { dice, rows } = withEdit(table, tried);
    const ranges = rows.flatMap(({ range }) => (range ? [range] : []));
    return dice === undefined || coverageFaults(ranges, dice).length === 0;
  };
  if (isWhole(edit)) return edit;
  const restored = Object.values(FROZEN_BY_GAME).flatMap((tables): TableEdit | [] => {
    const former = Object.hasOwn(tables, table.id) ? tables[table.id] : undefined;
    if (!former?.dice) return [];
    const changes = rowsOf(former).map(({ key, range }) => [key, { range, ...edit.changes?.[key] }] as const);
    return { ...edit, changes: { ...edit.changes, ...Object.fromEntries(changes) } };
  });
  return restored.find(isWhole) ?? edit;
}
