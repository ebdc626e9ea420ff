import Papa from 'papaparse';
import { refuseTooMany } from '../../../base/limits';
import type { ParseResult } from '../entry';
import { plainMeaning } from '../keys';
import type { ImportOptions, Problem } from '../result';
import { plainWords } from '../text/html';
import { areHeadings, findBelowHeadings, findInGrid, FURTHEST_HEADINGS, type GridRow, isFilled } from './grid';
import { holdsAttacks, holdsDamage, holdsHitDice, holdsNames } from './meanings';

const FORMATS = { '\t': 'TSV', ';': 'CSV', ',': 'CSV', '|': 'CSV' } as const;
type Separator = keyof typeof FORMATS;
const SEPARATORS = Object.keys(FORMATS) as Separator[];
const SAMPLE_LENGTH = 100_000;

/** An apostrophe or ="…" keeps a spreadsheet from running a cell or taking it for a date. A cell may hold HTML. */
function unguarded(cell: string): string {
  return plainWords(cell)
    .replace(/(^|[;\t\n])'(?=[" ]*[-=+@\t\n])|^'(?=\d)/g, '$1')
    .replace(/^="(.*)"$/, '$1');
}

function rowsOf(text: string, delimiter: Separator, most = Infinity, problems: Problem[] = []): GridRow[] {
  const rows: GridRow[] = [];
  let start = 0;
  let line = 1;
  // A space after the separator would hide an opening quote.
  const source = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  Papa.parse<string[]>(source, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }, parser) {
      const raw = source.slice(start, meta.cursor);
      const where = `line ${line}`;
      const lines = raw.trimEnd().split('\n');
      if (errors.length > 0 && lines.length > 1) {
        // A quote that is never closed would swallow the rows below it.
        problems.push({ where, message: 'A quote is not closed, so the row is divided at every separator.' });
        for (const [i, own] of lines.entries()) {
          const cells = Papa.parse<string[]>(i === 0 ? own.replaceAll('"', '') : own, { delimiter }).data[0] ?? [];
          rows.push({ cells: cells.map(unguarded), where: `line ${line + i}`, raw: own });
        }
      } else if (data.some(isFilled)) rows.push({ cells: data.map(unguarded), where, raw: raw.trimEnd() });
      [start, line] = [meta.cursor, line + raw.split('\n').length - 1];
      if (rows.length >= most) parser.abort();
      else refuseTooMany(rows.length - FURTHEST_HEADINGS);
    },
  });
  return rows;
}

function sampleOf(text: string, separator: Separator): GridRow[] {
  const start = text.slice(0, SAMPLE_LENGTH);
  return start.includes(separator) ? rowsOf(start, separator, 2 * FURTHEST_HEADINGS) : [];
}

/** Prose can name "AC, HD and damage" too, but the lines after it do not fall into the same columns. */
function isSheet(rows: readonly GridRow[], separator: Separator): boolean {
  const first = rows.slice(0, FURTHEST_HEADINGS).findIndex(({ cells }) => areHeadings(cells));
  const width = rows[first]?.cells.length ?? 0;
  if (separator === '|' && rows.some(({ raw }) => /^\s*\||^[-|: ]+$/.test(raw))) return false;
  if (first < 0) {
    const labels = rows.filter(({ cells }) => cells.length > 1).map(({ cells }) => cells[0] ?? '');
    return ',;'.includes(separator) && labels.length > 0.8 * rows.length && areHeadings(labels);
  }
  const body = rows.slice(first + 1);
  // Words that merely resemble headings count only above rows of just their width.
  const known = rows[first]?.cells.filter((cell) => plainMeaning(cell)).length ?? 0;
  if (known < 2 && body.filter(({ cells }) => cells.length === width).length < 0.8 * body.length) return false;
  const fitting = body.filter(({ cells }) => cells.length >= Math.max(2, width / 2)).length;
  const withNames = rows[first]?.cells.some((cell) => !isFilled(cell)) || body.length > 1 || first === 0;
  return withNames && fitting > 0 && fitting >= (separator === '\t' ? 0.7 : 0.5) * body.length;
}

/** Reads CSV or TSV with any separator. Null when the text is something else. */
export function findInDelimited(text: string, options: ImportOptions): ParseResult | null {
  const separator = SEPARATORS.find((one) => isSheet(sampleOf(text, one), one));
  if (!separator) return null;
  const problems: Problem[] = [];
  const found = findInGrid(FORMATS[separator], rowsOf(text, separator, Infinity, problems), options);
  return found && { ...found, problems: [...problems, ...found.problems] };
}

/** The last resort: columns whose headings are missing or unknown, but whose values look like monsters'. */
export function findInUnheaded(text: string, options: ImportOptions): ParseResult | null {
  for (const separator of SEPARATORS) {
    const sample = sampleOf(text, separator);
    const [first] = sample;
    if (
      !first ||
      sample.length < 2 ||
      sample.filter(({ cells }) => cells.length !== first.cells.length).length * 10 > sample.length
    )
      continue;
    const hasHeadings = !first.cells.some((cell) => /^\s*\d/.test(cell));
    const body = sample.slice(hasHeadings ? 1 : 0);
    const columns = first.cells.map((key, i) => ({ key, samples: body.map(({ cells }) => cells[i] ?? '') }));
    const isArmed = columns.some((column) => holdsDamage(column) || holdsAttacks(column));
    if (!isArmed || !columns.some(holdsNames) || !columns.some(holdsHitDice)) continue;
    const unnamed = hasHeadings ? [] : [{ cells: first.cells.map(() => ''), where: '', raw: '' }];
    return findBelowHeadings(FORMATS[separator], [...unnamed, ...rowsOf(text, separator)], options);
  }
  return null;
}
