import { distance, type Point } from '../../geometry/shapes';
import type { Body } from './distance';
import type { Footing } from './footing';
import { centreOf } from './grid';
import { type Cell, OFF_THE_MAP } from './lattice';
import { placeOf } from './plan';
import { Walk } from './walk';

export const THROUGH_A_DOOR = 1e6;
/** As a share of a cell: a token with a wall nearer than this to its middle would be drawn across it. */
const CLEAR_OF_WALLS = 0.35;

/** The ground nearest to a point. One who stands by a wall stays on that side of it. */
export function groundNear(footing: Footing, point: Point): Cell {
  const { lattice, barriers } = footing;
  const start = lattice.cellAt(point);
  const isFree = (cell: Cell): boolean => footing.isGround(cell) && !footing.isInShutDoor(cell);
  const around = [start, ...Array.from({ length: lattice.ways }, (_, way) => lattice.next(start, way))];
  const near = around.find(
    (cell) => cell !== OFF_THE_MAP && isFree(cell) && barriers.isClear(point, lattice.middleOf(cell)),
  );
  if (near !== undefined) return near;
  const seen = new Set([start]);
  for (const cell of seen) {
    if (isFree(cell)) return cell;
    for (let way = 0; way < lattice.ways; way++)
      if (lattice.next(cell, way) !== OFF_THE_MAP) seen.add(lattice.next(cell, way));
  }
  return start;
}

/** A place for a fight that has none: the middle, unless nothing on the map can be walked to from there. */
export function openGroundOn(footing: Footing): Point {
  const { map, lattice } = footing;
  const middle = lattice.middleOf(groundNear(footing, centreOf(map)));
  const marks = Object.values(map.features)
    .flatMap((feature) => (feature.kind === 'door' && feature.hidden ? [] : groundNear(footing, placeOf(feature))))
    .sort((a, b) => distance(lattice.middleOf(a), middle) - distance(lattice.middleOf(b), middle));
  const walk = new Walk(footing, [lattice.cellAt(middle)]);
  const [nearest] = marks;
  return nearest === undefined || marks.some((cell) => walk.costTo(cell) < Infinity)
    ? middle
    : lattice.middleOf(nearest);
}

/** Gives each size of token the first cell that is free for it. With none left, tokens share ground before any is put in rock. */
export function standOn(
  footing: Footing,
  cells: readonly Cell[],
  sizes: readonly number[],
  taken: readonly Body[],
): Point[] {
  const { lattice } = footing;
  const held = new Set(taken.flatMap(({ at, squares }) => lattice.under(lattice.cellOf(at, squares), squares)));
  const isRoomy = (cell: Cell): boolean =>
    footing.barred[cell] === 0 || !footing.barriers.touching(lattice.middleOf(cell), CLEAR_OF_WALLS * lattice.size);
  const open = cells.filter((cell) => !footing.isInShutDoor(cell));
  const roomy = open.filter(isRoomy);
  return sizes.map((squares, index) => {
    const freeFor = (size: number, among = open): Cell | undefined =>
      among.find((cell) => lattice.under(cell, size).every((part) => !held.has(part)) && footing.fits(cell, size));
    const whole = freeFor(squares, roomy) ?? freeFor(squares);
    const cell = whole ?? freeFor(lattice.least) ?? open[index % open.length] ?? cells[0] ?? 0;
    const size = whole === undefined ? lattice.least : squares;
    for (const part of lattice.under(cell, size)) held.add(part);
    return lattice.placeOn(cell, size);
  });
}

export function cellsFor(sizes: readonly number[], taken: readonly Body[]): number {
  return 200 + 4 * [...sizes, ...taken.map(({ squares }) => squares)].reduce((sum, side) => sum + (2 * side) ** 2, 0);
}

/** Places for tokens as near as can be to `near`, on ground that can be walked to from `room`, and inside its doors first. */
export function placesNear(
  footing: Footing,
  { near, room }: { near: Point; room: Point },
  sizes: readonly number[],
  taken: readonly Body[],
): Point[] {
  const { lattice, barriers } = footing;
  const start = groundNear(footing, room);
  const count = cellsFor(sizes, taken);
  const inside = new Set(new Walk(footing, [start], { doorway: Infinity }).nearest(count));
  const walk = new Walk(footing, [start]);
  const costOf = (cell: Cell): number => {
    const at = lattice.middleOf(cell);
    const isInSight = inside.has(cell) && barriers.isClear(lattice.middleOf(start), at);
    if (!isInSight) return (inside.has(cell) ? 1 : 2) * THROUGH_A_DOOR + walk.costTo(cell);
    // Rows cost more than columns, so that a side forms ranks.
    return ((at.x - near.x) ** 2 + 6 * (at.y - near.y) ** 2) / lattice.size ** 2;
  };
  const cells = [...new Set([...inside, ...walk.nearest(count)])]
    .map((cell) => ({ cell, cost: costOf(cell) }))
    .sort((a, b) => a.cost - b.cost);
  return standOn(
    footing,
    cells.map(({ cell }) => cell),
    sizes,
    taken,
  );
}
