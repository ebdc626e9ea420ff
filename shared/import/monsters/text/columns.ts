import { readHitDice } from '../fields/hit-dice';
import { isNothing, splitOutsideBrackets, tidyValue, trimMarks } from '../tidy';
import type { Block } from './blocks';
import { tidyName } from './surroundings';

export interface Columns {
  readonly count: number;
  /** A row's value for each column, or null when it cannot be divided safely. */
  cellsOf(value: string, fromTable: boolean): string[] | null;
}

const MOST_COLUMNS = 20;
const WIDE_GAP = /\t| {2,}/;
/** A space that neither leads to an aside or a unit, nor sits beside a sign. A minus before a digit starts a number. */
export const NARROW_GAP = /(?<![+/,-]) (?![([+/*]|-(?!\d)|(?:hp|hit points?|points?)\b)/;

function wideCells(value: string): string[] {
  return value
    .trim()
    .split(WIDE_GAP)
    .map((cell) => cell.trim())
    .filter(Boolean);
}

function narrowCells(value: string, count: number): string[] | null {
  const words = splitOutsideBrackets(tidyValue(value), NARROW_GAP);
  if (words.length <= 1) return words;
  const size = words.length / count;
  if (!Number.isInteger(size)) return null;
  const cells = Array.from({ length: count }, (_, i) => words.slice(i * size, (i + 1) * size).join(' '));
  const alike = new Set(cells.filter((cell) => !isNothing(cell)).map((cell) => /^-?\d/.test(cell))).size <= 1;
  return alike && (size === 1 || new Set(cells.map((cell) => cell.replace(/\d+/g, ''))).size === 1) ? cells : null;
}

/** Finds monsters that stand side by side, by the cells of the hit dice row. */
export function findColumns({ pairs }: Block): Columns | null {
  const [hitDice = '', armorClass] = ['hitDice', 'armorClass'].map((wanted) =>
    pairs.find(({ field }) => field === wanted)?.value.slice(0, 1000),
  );
  const areSizes = (cells: string[]): boolean =>
    cells.length > 1 && cells.length <= MOST_COLUMNS && cells.every((cell) => !/^[(*+-]./.test(cell));
  const wide = wideCells(hitDice);
  const wideRows = pairs.filter(({ value }) => wideCells(value).length === wide.length).length;
  if (areSizes(wide) && wideRows > 1) {
    const count = wide.length;
    return {
      count,
      cellsOf(value, fromTable) {
        // A table's cells keep their places when some are empty; elsewhere a lone value spans all columns.
        const cells = fromTable ? value.split('\t') : wideCells(value);
        if (fromTable) return Array.from({ length: count }, (_, i) => cells[i] ?? '');
        if (cells.length <= 1)
          return Array.from({ length: count }, () => (cells[0] ?? '').replace(/^[-–—] (.*) [-–—]$/, '$1'));
        return cells.length === count ? cells : null;
      },
    };
  }
  // Copying from a PDF leaves single spaces between the columns.
  const narrow = splitOutsideBrackets(tidyValue(hitDice), NARROW_GAP);
  const count = narrow.length;
  if (!areSizes(narrow) || !narrow.every(readHitDice) || narrowCells(armorClass ?? '', count)?.length !== count)
    return null;
  return {
    count,
    cellsOf(value) {
      const spanning = /^ ?[-–—] (.*) [-–—]$/.exec(value.trim())?.[1];
      const cells = spanning ? [spanning] : narrowCells(value.slice(0, 1000), count);
      return cells && Array.from({ length: count }, (_, i) => cells[cells.length === 1 ? 0 : i] ?? '');
    },
  };
}

/** The columns' headings. Empty cells are ignored, so it does not matter if the row is shifted. */
export function readHeadings(text: string, count: number): string[] | null {
  if (text.length > 1000) return null;
  const cells = wideCells(text);
  if (cells.length === count || cells.length === count + 1) return cells.slice(-count).map(tidyName);
  const words = text.trim().split(' ');
  return words.length === count && !/[.,:]/.test(text) ? words.map(tidyName) : null;
}

/** Under "Bear", the column "Black" is "Bear, Black"; under "Ant, Giant Queen and Drone", "Ant, Giant Drone". */
export function columnNames(title: string, headings: readonly string[]): string[] {
  const lower = title.toLowerCase();
  const places = headings.map((heading) => lower.indexOf(heading.toLowerCase()));
  if (places.every((place) => place >= 0)) {
    const before = title.slice(0, Math.min(...places));
    const after = title.slice(Math.max(...places.map((place, i) => place + (headings[i]?.length ?? 0))));
    return headings.map((heading) => trimMarks(before + heading + after, ' ,'));
  }
  const stems = (text: string): string[] =>
    (text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).map((word) => word.replace(/s$/, ''));
  const titleStems = stems(title);
  return headings.map((heading) =>
    title === '' || stems(heading).some((stem) => titleStems.includes(stem)) ? heading : `${title}, ${heading}`,
  );
}
