import { type Box, distance, type Point, type Size, type Wall, wallBetween } from '../../geometry/shapes';
import type { Grid } from '../../model/campaign/map';
import { roundToHundredths } from './floors';

/** The side of a square on a map that has no picture to set it. */
export const DRAWN_SQUARE = 64;
export const HEX_ROW = Math.sqrt(3) / 2;

const flipped = ({ x, y }: Point): Point => ({ x: y, y: x });
/** A grid of hex columns is handled as a grid of hex rows with x and y swapped. */
const asRows = (grid: Grid): Grid => ({ ...grid, ...flipped(grid), kind: 'hex-rows' });

export function plainGrid(size: number): Grid {
  return { kind: 'square', size, x: 0, y: 0, feet: 10, visible: true };
}

export function feetIn({ size, feet }: Grid, pixels: number): number {
  return (pixels / size) * feet;
}

export function pixelsIn(grid: Grid, feet: number): number {
  return (feet / grid.feet) * grid.size;
}

/** The nearest point on the lines of a square grid that has `parts` lines to the square. */
export function snapToCorner({ size, x, y }: Grid, point: Point, parts = 1): Point {
  const step = size / parts;
  return { x: x + Math.round((point.x - x) / step) * step, y: y + Math.round((point.y - y) / step) * step };
}

/** The middle of the nearest square or hex, or of the nearest block of so many squares. */
export function snapToGrid(grid: Grid, point: Point, squares = 1): Point {
  const { kind, size, x, y } = grid;
  if (kind === 'none') return point;
  if (kind === 'hex-columns') return flipped(snapToGrid(asRows(grid), flipped(point)));
  const centre = (value: number, offset: number): number => offset + (Math.floor((value - offset) / size) + 0.5) * size;
  if (kind === 'square')
    return squares % 2 === 0 ? snapToCorner(grid, point) : { x: centre(point.x, x), y: centre(point.y, y) };
  const inRow = (row: number): Point => ({
    x: centre(point.x, x + ((row - 1) * size) / 2),
    y: y + row * size * HEX_ROW,
  });
  const row = Math.floor((point.y - y) / size / HEX_ROW);
  const [above, below] = [inRow(row), inRow(row + 1)];
  return distance(point, above) <= distance(point, below) ? above : below;
}

/** How many can stand abreast in a square. A man takes up five feet, so a square of ten holds two ranks of two. */
export function abreastIn({ kind, feet }: Grid): number {
  return !kind.startsWith('hex') && feet >= 10 && feet <= 20 ? 2 : 1;
}

/** In pixels: the side of the ground that one man takes up. */
export function paceOf(grid: Grid): number {
  return grid.size / abreastIn(grid);
}

/** How far a body reaches beyond the pace at its middle, in pixels. */
export function overhangOf(grid: Grid, squares: number): number {
  return Math.max(0, squares * grid.size - paceOf(grid)) / 2;
}

/** Where a token of a given width comes to rest. */
export function snapToken(grid: Grid, point: Point, squares: number): Point {
  return snapToGrid({ ...grid, size: paceOf(grid) }, point, squares * abreastIn(grid));
}

/** The grid's lines across a box. They may run a little past it. */
export function gridLines(grid: Grid, box: Box): Wall[] {
  const { kind, size } = grid;
  const steps = (from: number, length: number, offset: number, step: number): number[] => {
    const first = Math.floor((from - offset) / step);
    return Array.from({ length: Math.ceil(length / step) + 2 }, (_, index) => first + index);
  };
  if (kind === 'none') return [];
  if (kind === 'hex-columns') {
    const mirrored = { ...flipped(box), width: box.height, height: box.width };
    return gridLines(asRows(grid), mirrored).map(([x1, y1, x2, y2]) => [y1, x1, y2, x2]);
  }
  if (kind === 'square') {
    const xs = steps(box.x, box.width, grid.x, size).map((column) => grid.x + column * size);
    const ys = steps(box.y, box.height, grid.y, size).map((row) => grid.y + row * size);
    return [
      ...xs.map((x): Wall => [x, box.y, x, box.y + box.height]),
      ...ys.map((y): Wall => [box.x, y, box.x + box.width, y]),
    ];
  }
  const side = size / Math.sqrt(3);
  return steps(box.y, box.height, grid.y, size * HEX_ROW).flatMap((row) => {
    const [start, y] = [grid.x + (row * size) / 2, grid.y + row * size * HEX_ROW];
    return steps(box.x, box.width, start, size).flatMap((column) => {
      const x = start + column * size;
      const [shoulder, peak] = [
        { x: x - size / 2, y: y - side / 2 },
        { x, y: y - side },
      ];
      return [
        wallBetween({ x: shoulder.x, y: y + side / 2 }, shoulder),
        wallBetween(shoulder, peak),
        wallBetween(peak, { x: x + size / 2, y: shoulder.y }),
      ];
    });
  });
}

export function centreOf({ width, height }: Size): Point {
  return { x: width / 2, y: height / 2 };
}

/** A first guess: the count in a name like "crypt 30x20", else a usual square size that divides the picture. */
export function guessGrid({ width, height }: Size, fileName: string): Grid {
  const [, columns, rows] = /(\d{1,3}) ?[x×] ?(\d{1,3})(?!\d)/.exec(fileName) ?? [];
  const named = width / Number(columns);
  const fits = named >= 8 && Math.abs(named - height / Number(rows)) < 1;
  const usual = [70, 100, 72, 64, 50, 60].find((size) => width % size === 0 && height % size === 0);
  const size = fits ? named : (usual ?? Math.max(8, Math.round(Math.max(width, height) / 30)));
  return plainGrid(Math.min(size, 4096));
}

/** The grid that fits a drag: over a box of `count` squares each way, or from the middle of a hex to one `count` away. */
export function gridThrough(kind: Grid['kind'], from: Point, to: Point, count: number): Partial<Grid> {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (kind.startsWith('hex'))
    return {
      size: roundToHundredths(distance(from, to) / count),
      x: roundToHundredths(from.x),
      y: roundToHundredths(from.y),
    };
  const size = roundToHundredths((across + down) / 2 / count);
  const offset = (value: number): number => roundToHundredths(((value % size) + size) % size);
  return { size, x: offset(Math.min(from.x, to.x)), y: offset(Math.min(from.y, to.y)) };
}
