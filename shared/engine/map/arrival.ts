import { distance, type Point } from '../../geometry/shapes';
import type { Campaign } from '../../model/campaign/campaign';
import type { Id } from '../../model/fields';
import type { Body } from './distance';
import { type Footing, footingOn } from './footing';
import { centreOf, feetIn } from './grid';
import { type Cell, OFF_THE_MAP, STEP } from './lattice';
import { placeOf } from './plan';
import { Walk } from './walk';

/** In squares: ground further than this from a room's marker is not that room, even with no door between. */
const ROOM_REACH = 12;
/** In squares: where a place has no door, the party stops this far from its marker. */
const STANDOFF = 3;
const THROUGH_A_DOOR = 1e6;

/** The ground nearest to a point. One who stands by a wall stays on that side of it. */
function groundNear(footing: Footing, point: Point): Cell {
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
function standOn(footing: Footing, cells: readonly Cell[], sizes: readonly number[], taken: readonly Body[]): Point[] {
  const { lattice } = footing;
  const held = new Set(taken.flatMap(({ at, squares }) => lattice.under(lattice.cellOf(at, squares), squares)));
  const open = cells.filter((cell) => !footing.isInShutDoor(cell));
  return sizes.map((squares, index) => {
    const freeFor = (size: number): Cell | undefined =>
      open.find((cell) => lattice.under(cell, size).every((part) => !held.has(part)) && footing.fits(cell, size));
    const whole = freeFor(squares);
    const cell = whole ?? freeFor(1) ?? open[index % open.length] ?? cells[0] ?? 0;
    const size = whole === undefined ? 1 : squares;
    for (const part of lattice.under(cell, size)) held.add(part);
    return lattice.placeOn(cell, size);
  });
}

function cellsFor(sizes: readonly number[], taken: readonly Body[]): number {
  return 200 + 4 * [...sizes, ...taken.map(({ squares }) => squares)].reduce((sum, side) => sum + side ** 2, 0);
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

/** The way into the room around a marker. */
export interface Entrance {
  /** The first ground inside. */
  readonly at: Point;
  /** The doors that are opened to come in. */
  readonly doorIds: readonly Id[];
}

function roomWalk(footing: Footing, marker: Point): Walk {
  const allows = (_cell: Cell, cost: number): boolean => cost <= ROOM_REACH * STEP;
  return new Walk(footing, [groundNear(footing, marker)], { doorway: Infinity, allows });
}

export function isInRoom(footing: Footing, marker: Point, point: Point): boolean {
  return roomWalk(footing, marker).costTo(footing.lattice.cellAt(point)) < Infinity;
}

/** The door on the way from `from`, or else the nearest. A place with no door is entered a few squares from its marker. */
export function entranceOf(footing: Footing, marker: Point, from?: Point): Entrance {
  const { lattice, doorways, barred } = footing;
  const room = roomWalk(footing, marker);
  const cells = room.nearest();
  const [middle = 0] = cells;
  const route = from ? new Walk(footing, [middle], { shutDoor: STEP }).routeTo(groundNear(footing, from)) : [];
  const inside = route.filter((cell) => room.costTo(cell) < Infinity);
  const exitsOf = (cell: Cell): number =>
    (doorways[cell] ?? 0) & ~(barred[cell] ?? 0) & (lattice.ways > 6 ? 0xf : 0xff);
  const isByDoor = (cell: Cell): boolean => ((doorways[cell] ?? 0) & ~(barred[cell] ?? 0)) !== 0;
  const last = inside.at(-1);
  const door = last === undefined ? cells.find((cell) => exitsOf(cell) !== 0) : isByDoor(last) ? last : undefined;
  const isNear = (cell: Cell): boolean => room.costTo(cell) <= STANDOFF * STEP;
  const below = (cell: Cell): number => lattice.middleOf(cell).y;
  const standoff = inside.findLast(isNear) ?? cells.filter(isNear).sort((a, b) => below(b) - below(a))[0] ?? middle;
  if (door === undefined) return { at: lattice.middleOf(standoff), doorIds: [] };
  const beyond = route[inside.length] ?? lattice.next(door, Math.log2(exitsOf(door) & -exitsOf(door)));
  return {
    at: lattice.middleOf(door),
    doorIds: footing.doorsOn([door, beyond].map((cell) => lattice.middleOf(cell))),
  };
}

/** Places for a party that has just come in, from its front to its rear. None is further in than the entrance. */
export function placesAtEntrance(
  footing: Footing,
  marker: Point,
  entrance: Point,
  sizes: readonly number[],
  taken: readonly Body[],
): Point[] {
  const { lattice } = footing;
  const start = lattice.cellAt(entrance);
  const fromMarker = new Walk(footing, [groundNear(footing, marker)]);
  const walk = new Walk(footing, [start], { shutDoor: 100 * STEP });
  const room = roomWalk(footing, marker);
  const costOf = (cell: Cell): number =>
    walk.costTo(cell) + (fromMarker.costTo(cell) < fromMarker.costTo(start) ? 20 * STEP : 0);
  const cells = walk.nearest(cellsFor(sizes, taken)).toSorted((a, b) => costOf(a) - costOf(b));
  const places = standOn(footing, cells, sizes, taken);
  const depthOf = (at: Point): number =>
    fromMarker.costTo(lattice.cellAt(at)) + (room.costTo(lattice.cellAt(at)) < Infinity ? 0 : THROUGH_A_DOOR);
  return sizes.every((squares) => squares <= 1) ? places.sort((a, b) => depthOf(a) - depthOf(b)) : places;
}

/** For the odds: the feet from a place's entrance to its marker, and how many can stand abreast between the two. */
export function distanceAndWidth(
  campaign: Pick<Campaign, 'maps' | 'plans'>,
  place: (Point & { mapId: Id }) | null,
): { feet: number; frontage: number } | null {
  const map = place && campaign.maps[place.mapId];
  if (!place || !map) return null;
  const footing = footingOn(campaign, map);
  const { lattice } = footing;
  const room = roomWalk(footing, place);
  const steps = room.costTo(lattice.cellAt(entranceOf(footing, place).at)) / STEP;
  const { at } = entranceOf(footing, place);
  const isAcross = Math.abs(at.x - place.x) < Math.abs(at.y - place.y);
  const abreast = room.nearest().filter((cell) => {
    const { x, y } = lattice.middleOf(cell);
    return Math.abs(isAcross ? y - at.y : x - at.x) < lattice.size / 2;
  });
  return { feet: Math.round(feetIn(map.grid, steps * lattice.size)), frontage: Math.max(1, abreast.length) };
}
