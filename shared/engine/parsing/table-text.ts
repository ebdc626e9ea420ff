import { coverageFaults, diceFor } from '../../dice/coverage';
import { boundsOf } from '../../dice/expression';
import { tryParseDice } from '../../dice/parse';

export const MOST_ROWS = 1000;

export interface WrittenRow {
  readonly range: readonly [number, number];
  readonly text: string;
}

export interface WrittenTable {
  /** Undefined while it has no rows. */
  readonly dice: string | undefined;
  readonly rows: readonly WrittenRow[];
  readonly problems: readonly string[];
}

const NUMBERED = /^(\d{1,4})(?: ?(?:[-–—]|to) ?(\d{1,4})|(\+))?(?:[.:)](?!\d)\s*|\s+(?:[-–—:]\s+)?)(\S.*)$/;
const HEADING = /^(?:(?:roll|die|dice)\b[\s:]*)?\(?(\d{0,2}d(?:\d{1,4}|%)(?:[+-]\d{1,3})?)?\)?[\s:]*(.*)$/i;
const COLUMN_NAMES = /^(?:(?:results?|encounters?|monsters?|events?|effects?|number|no\.|items?|notes?)[\s,]*)*$/i;
/** "00" is the top of a percentile roll. */
const numberOf = (digits: string): number => (digits === '00' ? 100 : Number(digits));

/** Splits pasted text into lines, without table borders or bullets. */
function linesOf(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) =>
      line
        .split(/[|\t]/)
        .map((cell) => cell.replace(/\s+/g, ' ').trim())
        .filter(Boolean)
        .join(' ')
        .replace(/^[-*•] /, ''),
    )
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
}

/** In "2 orcs, 3 wolves, 5 bats" the numbers count monsters. Row numbers mostly follow on from each other. */
function isNumbered(lines: readonly string[], hasDice: boolean): boolean {
  const rows = numberedRows(lines, undefined);
  if (rows.length === 0 || rows.length * 3 < lines.length) return false;
  const following = rows.filter(({ range }, at) => range[0] === (rows[at - 1]?.range[1] ?? 0) + 1).length;
  const punctuated = lines.filter((line) => /^\d+(?:[-–—]\d+)?[.:)](?!\d)/.test(line)).length === rows.length;
  const unbroken = rows.length > 1 && following >= rows.length - 1;
  return punctuated || unbroken || following * 2 > lines.length || (hasDice && rows.length === lines.length);
}

function numberedRows(lines: readonly string[], top: number | undefined): WrittenRow[] {
  const rows: WrittenRow[] = [];
  for (const line of lines) {
    const [, from, to, orMore, text] = NUMBERED.exec(line) ?? [];
    const last = rows.at(-1);
    if (from !== undefined && text !== undefined) {
      const ends = [numberOf(from), orMore ? Math.max(top ?? 0, numberOf(from)) : numberOf(to ?? from)];
      rows.push({ range: [Math.min(...ends), Math.max(...ends)], text });
    } else if (last) {
      // A long row that was wrapped.
      rows[rows.length - 1] = { ...last, text: `${last.text} ${line}` };
    }
  }
  return rows;
}

/** Reads a table as a referee would write or paste it: a row to a line, numbered or not, perhaps under its dice. */
export function readTable(text: string): WrittenTable {
  const all = linesOf(text);
  if (all.length > MOST_ROWS + 1)
    return { dice: undefined, rows: [], problems: [`A table has at most ${MOST_ROWS} rows.`] };
  const [, headingDice, rest = ''] = HEADING.exec(all[0] ?? '') ?? [];
  const lines = COLUMN_NAMES.test(rest) ? all.slice(1) : all;
  const numbered = isNumbered(lines, lines !== all);
  const preamble = numbered
    ? lines.slice(
        0,
        lines.findIndex((line) => NUMBERED.test(line)),
      )
    : [];
  const stated = lines === all ? /\b\d{0,2}d(?:\d{1,4}\b|%)(?:[+-]\d+)?/i.exec(preamble.join(' '))?.[0] : headingDice;
  const expression = tryParseDice(stated ?? '');
  const bounds = expression ? boundsOf(expression) : undefined;
  const first = bounds?.min ?? 1;
  const rows = numbered
    ? numberedRows(lines, bounds?.max)
    : lines.map((line, at): WrittenRow => ({ range: [first + at, first + at], text: line }));
  if (rows.length === 0) return { dice: undefined, rows, problems: [] };
  const ends = rows.flatMap(({ range }) => range);
  const dice = (stated?.toLowerCase() ?? diceFor(Math.min(...ends), Math.max(...ends))).replace(/^1d/, 'd');
  return {
    dice,
    rows,
    problems: coverageFaults(
      rows.map(({ range }) => range),
      dice,
    ),
  };
}

/** Cuts a row into its words and the titles of the tables that it names in square brackets. */
export function splitAtTables(text: string): { text: string; isTable: boolean }[] {
  return text.split(/\[([^[\]]{1,200})\]/).map((part, index) => ({ text: part, isTable: index % 2 === 1 }));
}
