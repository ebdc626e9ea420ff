import { quote } from '../../../base/words';
import { combined, type ParseResult } from '../entry';
import { likelyMeaning, plainMeaning } from '../keys';
import type { ImportOptions, Problem } from '../result';
import { areHeadings, findBelowHeadings, type GridRow } from '../tables/grid';
import { holdsNames } from '../tables/meanings';
import { strikeOut, type TextLine } from './lines';
import { cellsLinedUp, spacedCells, spacedHeadings } from './spaced-tables';
import { findName, proseAfter } from './surroundings';

const FIGHTING = /^(?:hitDice|hitPoints|level|attacks|damage)$/;

/** Headings with two tabs between them are lined up by eye, and the tabs do not count cells. */
const isPadded = (headings: string): boolean => /\S\t\t+\S/.test(headings);

/** Columns are divided by bars or tabs, or failing those, lined up with spaces. */
function cellsOf(text: string, padded: boolean): string[] {
  return text.split(padded ? /\s*\t\s*| {2,}/ : text.includes('\t') ? '\t' : / {2,}/);
}

interface Body {
  readonly rows: GridRow[];
  readonly end: number;
  readonly problems: Problem[];
}

function bodyBelow(lines: readonly TextLine[], start: number, headings: readonly string[]): Body {
  const rows: GridRow[] = [];
  let end = start + 1;
  for (let line = lines[end]; line; line = lines[++end]) {
    const { raw, text, divider } = line;
    const cells = cellsOf(text, isPadded(lines[start]?.raw ?? ''));
    if (text === '' && (raw.includes('|') || (divider && rows.length === 0))) continue;
    if ((cells.length < 2 && !raw.includes('|')) || (!/\d/.test(text) && areHeadings(cells))) break;
    const linedUp = cells.length < headings.length ? cellsLinedUp(lines[start]?.raw ?? '', raw) : null;
    rows.push({ cells: linedUp ?? cells, where: `line ${end + 1}`, raw });
  }
  return { rows, end, problems: [] };
}

function spacedBodyBelow(lines: readonly TextLine[], start: number, headings: readonly string[]): Body {
  const rows: GridRow[] = [];
  const problems: Problem[] = [];
  let end = start + 1;
  for (let line = lines[end]; line && /\d/.test(line.text); line = lines[++end]) {
    const where = `line ${end + 1}`;
    const row = spacedCells(headings, line.text);
    if (row) rows.push({ cells: row.cells, where, raw: line.raw });
    if (row?.guessed === false) continue;
    const fault = row
      ? 'has more words than columns. Check how it is divided'
      : 'does not fill the columns, and is left out';
    problems.push({ where, message: `${quote(line.text)} ${fault}.` });
  }
  return { rows, end, problems };
}

/** Finds the tables that have a monster in each row. Those with one in each column read as labelled blocks. */
export function findRowTables(lines: TextLine[], options: ImportOptions): ParseResult {
  const results: ParseResult[] = [];
  let floor = 0;
  for (let start = 0; start < lines.length; start++) {
    const { raw = '', text = '' } = lines[start] ?? {};
    const spaced = spacedHeadings(text);
    const cells = spaced ?? cellsOf(text, isPadded(raw));
    if (!areHeadings(cells)) continue;
    const { rows, end, problems } = (spaced ? spacedBodyBelow : bodyBelow)(lines, start, cells);
    const meanings = cells.map(plainMeaning);
    const firstColumn = { key: '', samples: rows.map((row) => row.cells[0] ?? '') };
    const hasArmour = meanings.some((meaning) => /armorClass$/i.test(meaning ?? ''));
    const named = meanings.includes('name') || (!meanings[0] && holdsNames(firstColumn));
    // Hit dice without names or armour belong to a table of the rules, such as a class's levels.
    if (rows.length === 0 || (!named && !hasArmour)) continue;
    // So do armour and morale without hit dice or attacks, as in a list of wages.
    if (!cells.some((cell) => FIGHTING.test(plainMeaning(cell) ?? likelyMeaning(cell) ?? ''))) continue;

    const title = named ? null : findName(lines, start, floor);
    const notes = title ? proseAfter(lines, end, lines.length, lines[title.start]?.heading ?? 0) : '';
    if (title && rows.length > 1 && followsStatBlock(lines, floor, start)) continue;
    const context = title ? { name: title.name, notes } : {};
    const found = findBelowHeadings('tables', [{ cells, where: '', raw }, ...rows], options, context);
    results.push({ ...found, problems: [...problems, ...found.problems] });
    strikeOut(lines, start, end);
    floor = end;
    start = end - 1;
  }
  return combined(results);
}

/** A nameless table below a stat block lists that monster's ages or sizes. */
function followsStatBlock(lines: readonly TextLine[], floor: number, start: number): boolean {
  return lines.slice(Math.max(floor, start - 60), start).some(({ pairs }) => pairs[0]?.field === 'hitDice');
}
