import { type Box, edgesOf, type Point } from './shapes';

/** Where runs of cells begin and end along one row: [2, 5, 9, 10] is cells 2 to 4, and 9. */
export type Runs = readonly number[];

/** Any set of a map's fog cells, exactly. The first and last rows are never empty, so equal sets are equal values. */
export interface Region {
  readonly top: number;
  readonly rows: readonly Runs[];
}

export const NOWHERE: Region = { top: 0, rows: [] };
const NO_RUNS: Runs = [];
const BAND_ROWS = 16;

export function regionFrom(top: number, rows: readonly Runs[]): Region {
  const first = rows.findIndex((runs) => runs.length > 0);
  if (first < 0) return NOWHERE;
  return { top: top + first, rows: rows.slice(first, rows.findLastIndex((runs) => runs.length > 0) + 1) };
}

export function runsAt({ top, rows }: Region, row: number): Runs {
  return row < top || row - top >= rows.length ? NO_RUNS : (rows[row - top] ?? NO_RUNS);
}

export function eachRun(runs: Runs, visit: (from: number, to: number) => void): void {
  for (let index = 0; index < runs.length; index += 2) visit(runs[index] ?? 0, runs[index + 1] ?? 0);
}

/** Which cells to keep: those in the first set alone, the second alone, or both. They are bits, to be combined. */
const [FIRST, SECOND, BOTH] = [0b10, 0b100, 0b1000];
const EITHER = FIRST | SECOND | BOTH;
const PAST_THE_END = 1e9;

function merged(first: Runs, second: Runs, keeps: number): Runs {
  if (second.length === 0) return keeps & FIRST ? first : NO_RUNS;
  if (first.length === 0) return keeps & SECOND ? second : NO_RUNS;
  const runs: number[] = [];
  for (let i = 0, j = 0; i < first.length || j < second.length;) {
    const inFirst = i < first.length ? (first[i] ?? 0) : PAST_THE_END;
    const inSecond = j < second.length ? (second[j] ?? 0) : PAST_THE_END;
    if (inFirst <= inSecond) i++;
    if (inSecond <= inFirst) j++;
    const kept = (keeps >> ((i & 1) | ((j & 1) << 1))) & 1;
    if (kept !== (runs.length & 1)) runs.push(Math.min(inFirst, inSecond));
  }
  return runs;
}

const bottomOf = ({ top, rows }: Region): number => top + rows.length;

function built(top: number, bottom: number, runsOf: (row: number) => Runs): Region {
  const rows: Runs[] = [];
  for (let row = top; row < bottom; row++) rows.push(runsOf(row));
  return regionFrom(top, rows);
}

export function union(regions: readonly Region[]): Region {
  const parts = regions.filter(({ rows }) => rows.length > 0);
  if (parts.length < 2) return parts[0] ?? NOWHERE;
  const top = Math.min(...parts.map((part) => part.top));
  const rows = new Array<Runs>(Math.max(...parts.map(bottomOf)) - top).fill(NO_RUNS);
  for (const part of parts) {
    part.rows.forEach((runs, index) => {
      const row = part.top - top + index;
      rows[row] = merged(rows[row] ?? NO_RUNS, runs, EITHER);
    });
  }
  return { top, rows };
}

export function overlap(first: Region, second: Region): Region {
  return built(Math.max(first.top, second.top), Math.min(bottomOf(first), bottomOf(second)), (row) =>
    merged(runsAt(first, row), runsAt(second, row), BOTH),
  );
}

export function without(first: Region, second: Region): Region {
  return built(first.top, bottomOf(first), (row) => merged(runsAt(first, row), runsAt(second, row), FIRST));
}

/** One cell wider on every side. */
export function grown(region: Region): Region {
  return built(region.top - 1, bottomOf(region) + 1, (row) => {
    const around = merged(runsAt(region, row - 1), runsAt(region, row + 1), EITHER);
    const runs: number[] = [];
    eachRun(merged(around, runsAt(region, row), EITHER), (from, to) => {
      if (runs.length > 0 && from - 1 <= (runs[runs.length - 1] ?? 0)) runs[runs.length - 1] = to + 1;
      else runs.push(from - 1, to + 1);
    });
    return runs;
  });
}

export function covers(region: Region, cell: number, { x, y }: Point): boolean {
  return runsAt(region, Math.floor(y / cell)).findLastIndex((edge) => edge <= x / cell) % 2 === 0;
}

/** Every cell that a box touches. */
export function regionOfBox({ x, y, width, height }: Box, cell: number): Region {
  const runs = width > 0 ? [Math.floor(x / cell), Math.ceil((x + width) / cell)] : NO_RUNS;
  return built(Math.floor(y / cell), Math.ceil((y + height) / cell), () => runs);
}

/** The cells whose middles lie in a polygon, among the first `rowCount` rows. */
export function regionOfPolygon(corners: readonly Point[], cell: number, rowCount: number): Region {
  // The nudge settles a middle that lies on an edge the same way, however that edge was arrived at.
  const cellAt = (value: number): number => Math.round(value / cell + 1e-6) | 0;
  const rowAt = (y: number): number => Math.min(rowCount, Math.max(0, cellAt(y)));
  const top = corners.reduce((least, { y }) => Math.min(least, rowAt(y)), rowCount);
  const crossings: number[][] = [];
  for (const [x1, y1, x2, y2] of edgesOf(corners)) {
    const slope = (x2 - x1) / (y2 - y1);
    for (let row = rowAt(Math.min(y1, y2)), end = rowAt(Math.max(y1, y2)); row < end; row++) {
      (crossings[row - top] ??= []).push(cellAt(x1 + ((row + 0.5) * cell - y1) * slope));
    }
  }
  return built(top, top + crossings.length, (row) => {
    const runs: number[] = [];
    for (const edge of crossings[row - top]?.sort((a, b) => a - b) ?? NO_RUNS) {
      if (runs.length > 0 && runs[runs.length - 1] === edge) runs.pop();
      else runs.push(edge);
    }
    return runs;
  });
}

export function boxOfRegion({ top, rows }: Region, cell: number): Box | null {
  if (rows.length === 0) return null;
  const left = Math.min(...rows.map((runs) => runs[0] ?? Infinity));
  const right = Math.max(...rows.map((runs) => runs.at(-1) ?? -Infinity));
  return { x: left * cell, y: top * cell, width: (right - left) * cell, height: rows.length * cell };
}

/** As text, in numbered bands of rows, so that a step changes only the few bands that it touches. */
export function packRegion(region: Region): Record<string, string> {
  const bands: Record<string, string> = {};
  for (let band = Math.floor(region.top / BAND_ROWS); band * BAND_ROWS < bottomOf(region); band++) {
    const rows = Array.from({ length: BAND_ROWS }, (_, row) => runsAt(region, band * BAND_ROWS + row).join(' '));
    if (rows.some(Boolean)) bands[band] = rows.join(';');
  }
  return bands;
}

export function unpackRegion(bands: Readonly<Record<string, string>>): Region {
  const rows: Runs[] = [];
  for (const [band, text] of Object.entries(bands)) {
    text.split(';').forEach((row, index) => {
      rows[Number(band) * BAND_ROWS + index] = row === '' ? NO_RUNS : row.split(' ').map(Number);
    });
  }
  return built(0, rows.length, (row) => rows[row] ?? NO_RUNS);
}
