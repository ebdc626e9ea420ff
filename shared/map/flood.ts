import type { Point } from '../campaign/fields';
import { InputError } from '../errors';
import { clipped, type Size, wholeOf } from './geometry';
import { grown, type Region, regionFrom } from './region';
import type { Wall } from './schema';

const [OPEN, WALL, FILLED] = [0, 1, 2];
/** A wall that runs between two cells takes both, so that the rooms on either side see as much of it. */
const SIDES = [-0.01, 0.01];

function cellsWith(walls: readonly Wall[], size: Size, cell: number, columns: number, rows: number): Uint8Array {
  const cells = new Uint8Array(columns * rows);
  for (const wall of walls) {
    const inside = clipped(wall, wholeOf(size));
    if (!inside) continue;
    const [x1, y1, x2, y2] = inside;
    const steps = Math.ceil((2 * Math.hypot(x2 - x1, y2 - y1)) / cell) || 1;
    for (let step = 0; step <= steps; step++) {
      for (const across of SIDES) {
        for (const down of SIDES) {
          const column = Math.floor((x1 + ((x2 - x1) * step) / steps) / cell + across);
          const row = Math.floor((y1 + ((y2 - y1) * step) / steps) / cell + down);
          if (column >= 0 && column < columns && row >= 0 && row < rows) cells[row * columns + column] = WALL;
        }
      }
    }
  }
  return cells;
}

/** The room around a point, with the walls that enclose it. */
export function roomAround(point: Point, walls: readonly Wall[], size: Size, cell: number): Region {
  const [columns, rows] = [Math.ceil(size.width / cell), Math.ceil(size.height / cell)];
  const cells = cellsWith(walls, size, cell, columns, rows);
  const isOpen = (column: number, row: number): boolean =>
    column >= 0 && column < columns && cells[row * columns + column] === OPEN;
  const found = Array.from({ length: rows }, (): number[] => []);
  const edgesReached = new Set<string>();
  const waiting: [number, number][] = [[Math.floor(point.x / cell), Math.floor(point.y / cell)]];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [column, row] = next;
    if (!isOpen(column, row)) continue;
    let [from, to] = [column, column + 1];
    while (isOpen(from - 1, row)) from--;
    while (isOpen(to, row)) to++;
    cells.fill(FILLED, row * columns + from, row * columns + to);
    found[row]?.push(from, to);
    if (from === 0) edgesReached.add('west');
    if (to === columns) edgesReached.add('east');
    if (row === 0 || row === rows - 1) edgesReached.add(`row ${row}`);
    for (const beside of [row - 1, row + 1]) {
      for (let at = from; at < to; at++)
        if (isOpen(at, beside) && (at === from || !isOpen(at - 1, beside))) waiting.push([at, beside]);
    }
  }
  // What the players have seen cannot be undone, so a gap in a wall must not give the whole map away.
  if (edgesReached.size > 2)
    throw new InputError('No walls close that place in. Drag a box over it, or draw its walls.');
  for (const runs of found) runs.sort((a, b) => a - b);
  return grown(grown(regionFrom(0, found)));
}
