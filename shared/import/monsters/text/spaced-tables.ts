import { plainMeaning } from '../keys';
import { labelAt } from '../labels';
import { splitOutsideBrackets } from '../tidy';
import { NARROW_GAP } from './columns';

const LONGEST_ROW = 300;
/** The columns that may run to several words, the likeliest first. */
const WORDY = ['attacks', 'specialAttacks', 'notes', 'damage', 'movement'];

/** A row cut where its headings start, for cells that are empty or nearly touch. Null if that would cut a word. */
export function cellsLinedUp(headings: string, row: string): string[] | null {
  if (/[\t|]/.test(headings + row)) return null;
  const starts = [0, ...[...headings.matchAll(/(?<=\S) {2,}(?=\S)/g)].map((gap) => gap.index + gap[0].length)];
  if (starts.some((start) => start > 0 && row.charAt(start - 1).trim() !== '')) return null;
  return starts.map((start, i) => row.slice(start, starts[i + 1]).trim());
}

/** The headings in "Name AC Hit Dice Damage": copying from a PDF leaves only single spaces between them. */
export function spacedHeadings(text: string): string[] | null {
  const first = /^(\p{L}+) (?=[A-Z#])/u.exec(text)?.[1];
  if (!first || text.length > LONGEST_ROW || /[\t:,;]| {2}/.test(text) || plainMeaning(first) !== 'name') return null;
  const headings = [first];
  for (let at = first.length + 1; at < text.length;) {
    const end = text.indexOf(' ', labelAt(text, at)?.end ?? at);
    const heading = text.slice(at, end < 0 ? undefined : end);
    if (!plainMeaning(heading)) return null;
    headings.push(heading);
    at += heading.length + 1;
  }
  return headings;
}

/** A row below such headings. Its name ends at the first number, and spare words go to one column, as a guess. */
export function spacedCells(headings: readonly string[], text: string): { cells: string[]; guessed: boolean } | null {
  const [, name, rest = ''] = /^(\D+) (-?[\d½¼].*)$/.exec(text.slice(0, LONGEST_ROW)) ?? [];
  if (!name) return null;
  const cells = [name, ...splitOutsideBrackets(rest, NARROW_GAP)];
  const spare = cells.length - headings.length;
  if (spare < 0) return null;
  const meanings: (string | undefined)[] = headings.map(plainMeaning);
  const wordy = WORDY.map((meaning) => meanings.indexOf(meaning)).find((at) => at > 0) ?? headings.length - 1;
  cells.splice(wordy, spare + 1, cells.slice(wordy, wordy + spare + 1).join(' '));
  return { cells, guessed: spare > 0 };
}
