import type { Point } from '../campaign/fields';
import type { GameMap, Grid, Picture } from './schema';

export function snapToSquare({ size, x, y }: Grid, point: Point): Point {
  const centre = (value: number, offset: number): number => offset + (Math.floor((value - offset) / size) + 0.5) * size;
  return { x: centre(point.x, x), y: centre(point.y, y) };
}

export function centreOf({ picture }: GameMap): Point {
  return { x: picture.width / 2, y: picture.height / 2 };
}

/** A first guess: the count in a name like "crypt 30x20", else a usual square size that divides the picture. */
export function guessGrid({ width, height }: Picture, name: string): Grid {
  const [, columns, rows] = /(\d{1,3}) ?[x×] ?(\d{1,3})(?!\d)/.exec(name) ?? [];
  const named = width / Number(columns);
  const fits = named >= 8 && Math.abs(named - height / Number(rows)) < 1;
  const usual = [70, 100, 72, 64, 50, 60].find((size) => width % size === 0 && height % size === 0);
  const size = fits ? named : (usual ?? Math.max(8, Math.round(Math.max(width, height) / 30)));
  return { size: Math.min(size, 4096), x: 0, y: 0, feet: 10, visible: true };
}

/** The grid whose lines run along a box dragged over `squares` squares each way. */
export function gridThrough(from: Point, to: Point, squares: number): Pick<Grid, 'size' | 'x' | 'y'> {
  const tidy = (value: number): number => Math.round(value * 100) / 100;
  const size = tidy((Math.abs(to.x - from.x) + Math.abs(to.y - from.y)) / 2 / squares);
  const offset = (value: number): number => tidy(((value % size) + size) % size);
  return { size, x: offset(Math.min(from.x, to.x)), y: offset(Math.min(from.y, to.y)) };
}

/** The `count` free squares nearest to a point, on the picture while there is room. */
export function freeSquaresNear(map: GameMap, near: Point, count: number, taken: readonly Point[]): Point[] {
  const { grid, picture } = map;
  const key = (point: Point): string => {
    const { x, y } = snapToSquare(grid, point);
    return `${Math.round(x)},${Math.round(y)}`;
  };
  const occupied = new Set(taken.map(key));
  const centre = snapToSquare(grid, near);
  const reach = Math.ceil(Math.sqrt(count + taken.length)) + 2;
  const squares: { point: Point; cost: number }[] = [];
  for (let row = -reach; row <= reach; row++) {
    for (let column = -reach; column <= reach; column++) {
      const point = { x: centre.x + column * grid.size, y: centre.y + row * grid.size };
      const outside = point.x < 0 || point.y < 0 || point.x > picture.width || point.y > picture.height;
      // Rows cost more than columns, so that a side forms ranks.
      if (!occupied.has(key(point))) squares.push({ point, cost: column ** 2 + 6 * row ** 2 + (outside ? 1e6 : 0) });
    }
  }
  return squares
    .sort((a, b) => a.cost - b.cost)
    .slice(0, count)
    .map(({ point }) => point);
}
