import type { Point, Size } from '../../geometry/shapes';
import type { Grid } from '../../model/campaign/map';
import { abreastIn, HEX_ROW, snapToGrid } from './grid';

/** The ground that one man takes up, by its number: a square or hex of the map, or a quarter of a large square. */
export type Cell = number;
export const OFF_THE_MAP: Cell = -1;

/** What a straight step costs. A slanting one costs 7, so that costs are whole numbers. */
export const STEP = 5;
const SLANTING_STEP = 7;
/** A finer grid than this is walked several squares at a time. */
const MOST_CELLS = 1_100_000;

/** Each way's opposite is its neighbour in the list: 0 and 1, 2 and 3. */
const ACROSS = [1, -1, 0, 0, 1, -1, 1, -1];
const DOWN = [0, 0, 1, -1, 1, -1, -1, 1];
const HEX_ACROSS = [
  [1, -1, 0, -1, -1, 0],
  [1, -1, 1, 0, 0, 1],
];
const HEX_DOWN = [0, 0, 1, -1, 1, -1];

/** The squares or hexes whose middles are on a map. A map with no grid is walked as squares. */
export class Lattice {
  readonly size: number;
  readonly count: number;
  /** How many neighbours a cell has. */
  readonly ways: number;
  /** The width of the smallest token, in the map's squares. */
  readonly least: number;
  private readonly grid: Grid;
  private readonly isHex: boolean;
  /** Hex columns are handled as rows, with x and y swapped. */
  private readonly isFlipped: boolean;
  private readonly columns: number;
  private readonly rows: number;
  private readonly rowHeight: number;
  private readonly first: Point;

  constructor(grid: Grid, { width, height }: Size) {
    this.least = 1 / abreastIn(grid);
    const size = this.least * grid.size * Math.ceil(Math.sqrt((width * height) / MOST_CELLS) / grid.size);
    this.size = size;
    this.grid = { ...grid, size, kind: grid.kind === 'none' ? 'square' : grid.kind };
    this.isHex = this.grid.kind !== 'square';
    this.isFlipped = grid.kind === 'hex-columns';
    this.ways = this.isHex ? 6 : 8;
    this.rowHeight = this.isHex ? size * HEX_ROW : size;
    const [middle, corner] = [this.turned(snapToGrid(this.grid, { x: 0, y: 0 })), this.turned({ x: width, y: height })];
    const below = middle.y < 0;
    const x = middle.x + (below && this.isHex ? size / 2 : 0);
    this.first = { x: ((x % size) + size) % size, y: middle.y + (below ? this.rowHeight : 0) };
    this.columns = Math.max(1, Math.ceil((corner.x - this.first.x) / size - (this.isHex ? 0.5 : 0)));
    this.rows = Math.max(1, Math.ceil((corner.y - this.first.y) / this.rowHeight));
    this.count = this.columns * this.rows;
  }

  /** The cell under a point, or the nearest to one that is off the map. */
  cellAt(point: Point): Cell {
    const { x, y } = this.turned(this.isHex ? snapToGrid(this.grid, point) : point);
    const row = Math.min(this.rows - 1, Math.max(0, Math.round((y - this.first.y) / this.rowHeight)));
    const column = Math.round((x - this.first.x) / this.size - this.indent(row));
    return row * this.columns + Math.min(this.columns - 1, Math.max(0, column));
  }

  middleOf(cell: Cell): Point {
    const row = Math.floor(cell / this.columns);
    return this.turned({
      x: this.first.x + ((cell % this.columns) + this.indent(row)) * this.size,
      y: this.first.y + row * this.rowHeight,
    });
  }

  next(cell: Cell, way: number): Cell {
    if (!this.isHex) return this.shifted(cell, ACROSS[way] ?? 0, DOWN[way] ?? 0);
    return this.shifted(cell, HEX_ACROSS[Math.floor(cell / this.columns) & 1]?.[way] ?? 0, HEX_DOWN[way] ?? 0);
  }

  costOf(way: number): number {
    return this.isHex || way < 4 ? STEP : SLANTING_STEP;
  }

  /** What it costs to walk so many of the map's squares. */
  costOfSquares(squares: number): number {
    return (squares * STEP) / this.least;
  }

  /** A token of several squares goes by its top left one. On hexes it goes by its middle. */
  cellOf({ x, y }: Point, squares: number): Cell {
    const back = this.overhang(squares);
    return this.cellAt({ x: x - back, y: y - back });
  }

  /** Where the middle of a token lies that stands on a cell. */
  placeOn(cell: Cell, squares: number): Point {
    const { x, y } = this.middleOf(cell);
    return { x: x + this.overhang(squares), y: y + this.overhang(squares) };
  }

  /** Every cell that a token fills. */
  under(cell: Cell, squares: number): Cell[] {
    const side = Math.round(squares / this.least);
    if (side <= (this.isHex ? 2 : 1)) return [cell];
    if (this.isHex) return [cell, ...Array.from({ length: this.ways }, (_, way) => this.next(cell, way))];
    return Array.from({ length: side ** 2 }, (_, index) => this.shifted(cell, index % side, Math.floor(index / side)));
  }

  private overhang(squares: number): number {
    return this.isHex ? 0 : ((Math.max(1, Math.round(squares / this.least)) - 1) * this.size) / 2;
  }

  private shifted(cell: Cell, across: number, down: number): Cell {
    const column = (cell % this.columns) + across;
    const next = cell + down * this.columns + across;
    return column < 0 || column >= this.columns || next < 0 || next >= this.count ? OFF_THE_MAP : next;
  }

  private indent(row: number): number {
    return this.isHex ? (row & 1) / 2 : 0;
  }

  private turned(point: Point): Point {
    return this.isFlipped ? { x: point.y, y: point.x } : point;
  }
}
