import { InputError } from '../../base/errors';
import { grown, type Region, regionFrom } from '../../geometry/region';
import { clipped, type Point, type Size, type Wall, wholeOf } from '../../geometry/shapes';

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

/** A map's cells, from which spaces that walls close in are taken one at a time. */
class Spaces {
  readonly columns: number;
  readonly rows: number;
  private readonly cells: Uint8Array;

  constructor(walls: readonly Wall[], size: Size, cell: number) {
    [this.columns, this.rows] = [Math.ceil(size.width / cell), Math.ceil(size.height / cell)];
    this.cells = cellsWith(walls, size, cell, this.columns, this.rows);
  }

  /** Flood-fills from a cell. The region is empty if the cell is a wall or is already filled. */
  takeAround(start: readonly [number, number]): Region {
    const { cells, columns } = this;
    const isOpen = (column: number, row: number): boolean =>
      column >= 0 && column < columns && cells[row * columns + column] === OPEN;
    const found = new Map<number, number[]>();
    const waiting = [start];
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [column, row] = next;
      if (!isOpen(column, row)) continue;
      let [from, to] = [column, column + 1];
      while (isOpen(from - 1, row)) from--;
      while (isOpen(to, row)) to++;
      cells.fill(FILLED, row * columns + from, row * columns + to);
      found.set(row, [...(found.get(row) ?? []), from, to]);
      for (const beside of [row - 1, row + 1]) {
        for (let at = from; at < to; at++)
          if (isOpen(at, beside) && (at === from || !isOpen(at - 1, beside))) waiting.push([at, beside]);
      }
    }
    const top = Math.min(...found.keys());
    return regionFrom(
      top,
      Array.from({ length: found.size }, (_, row) => found.get(top + row)?.sort((a, b) => a - b) ?? []),
    );
  }

  takeAll(): Region[] {
    const spaces = [];
    for (let at = this.cells.indexOf(OPEN); at >= 0; at = this.cells.indexOf(OPEN, at))
      spaces.push(this.takeAround([at % this.columns, Math.floor(at / this.columns)]));
    return spaces;
  }
}

/** A space, with the walls that enclose it. */
export function withWalls(space: Region): Region {
  return grown(grown(space));
}

/** Every space that the walls divide a map into, the rock or open ground outside them included. */
export function spacesBetween(walls: readonly Wall[], size: Size, cell: number): Region[] {
  return new Spaces(walls, size, cell).takeAll();
}

/** The room around a point, with the walls that enclose it. */
export function roomAround(point: Point, walls: readonly Wall[], size: Size, cell: number): Region {
  const spaces = new Spaces(walls, size, cell);
  const room = spaces.takeAround([Math.floor(point.x / cell), Math.floor(point.y / cell)]);
  const edgesReached = [
    room.rows.some((runs) => runs[0] === 0),
    room.rows.some((runs) => runs.at(-1) === spaces.columns),
    room.top === 0,
    room.top + room.rows.length === spaces.rows,
  ];
  // What the players have seen cannot be undone, so a gap in a wall must not give the whole map away.
  if (edgesReached.filter(Boolean).length > 2)
    throw new InputError('No walls close that place in. Drag a box over it, or draw its walls.');
  return withWalls(room);
}
