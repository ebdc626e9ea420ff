import { perRecord } from '../../base/memo';
import { distance, type Point } from '../../geometry/shapes';
import type { Campaign } from '../../model/campaign/campaign';
import type { Feature } from '../../model/campaign/map';
import type { Id } from '../../model/fields';
import type { Body } from './distance';
import { Footing, footingOn } from './footing';
import { feetIn } from './grid';
import { type Cell, STEP } from './lattice';
import { cellsFor, groundNear, standOn, THROUGH_A_DOOR } from './standing-room';
import { Walk } from './walk';

/** In squares: ground further than this from a room's marker is not that room, even with no door between. */
const ROOM_REACH = 12;
/** In squares: where a place has no door, the party stops this far from its marker. */
const STANDOFF = 3;

/** The way into the room around a marker. */
export interface Entrance {
  /** The first ground inside. */
  readonly at: Point;
  /** The doors that are opened to come in. */
  readonly doorIds: readonly Id[];
}

function roomWalk(footing: Footing, marker: Point): Walk {
  const allows = (_cell: Cell, cost: number): boolean => cost <= footing.lattice.costOfSquares(ROOM_REACH);
  return new Walk(footing, [groundNear(footing, marker)], { doorway: Infinity, allows });
}

export function isInRoom(footing: Footing, marker: Point, point: Point): boolean {
  return roomWalk(footing, marker).costTo(footing.lattice.cellAt(point)) < Infinity;
}

/** The map as it is, then with its locks and bars undone, then with its secret doors found as well. */
const easedFootings = perRecord((footing: Footing): readonly (() => Footing)[] =>
  [null, false, true].map((findsSecrets) => {
    let eased = findsSecrets === null ? footing : undefined;
    const ease = (door: Feature): Feature =>
      door.kind !== 'door' || door.style === 'window' || (door.hidden ? !findsSecrets : door.style === 'arch')
        ? door
        : { ...door, style: 'door', locked: false, hidden: false, open: door.open && !door.hidden };
    const { map, plan } = footing;
    return () => {
      const features = Object.entries(map.features).map(([id, each]) => [id, ease(each)] as const);
      return (eased ??= new Footing({ ...map, features: Object.fromEntries(features) }, plan));
    };
  }),
);

/** The ways out of a cell that lead through a door, the straight ones first. */
function doorwaysOf({ lattice, doorways, barred }: Footing, cell: Cell): Cell[] {
  const bits = (doorways[cell] ?? 0) & ~(barred[cell] ?? 0);
  return Array.from({ length: lattice.ways }, (_, way) => (bits & (1 << way) ? lattice.next(cell, way) : [])).flat();
}

function through(footing: Footing, inside: Cell, outside: Cell): Entrance {
  const [at, beyond] = [footing.lattice.middleOf(inside), footing.lattice.middleOf(outside)];
  return { at, doorIds: footing.doorsOn([at, beyond]) };
}

function entranceFrom(footing: Footing, marker: Point, from: Point): Entrance | undefined {
  const room = roomWalk(footing, marker);
  const route = new Walk(footing, room.nearest(1), { shutDoor: STEP }).routeTo(groundNear(footing, from));
  const out = route.findIndex((cell) => room.costTo(cell) === Infinity);
  const [inside, outside] = [route[out - 1], route[out]];
  if (inside !== undefined && outside !== undefined && doorwaysOf(footing, inside).includes(outside))
    return through(footing, inside, outside);
  const near = route.findLast((cell) => room.costTo(cell) <= footing.lattice.costOfSquares(STANDOFF));
  return near === undefined ? undefined : { at: footing.lattice.middleOf(near), doorIds: [] };
}

function nearestDoor(footing: Footing, marker: Point): Entrance | undefined {
  const { lattice } = footing;
  const steps = roomWalk(footing, marker)
    .nearest()
    .flatMap((cell) => doorwaysOf(footing, cell).map((next) => [cell, next] as const));
  const isStraight = ([cell, next]: readonly [Cell, Cell]): boolean =>
    distance(lattice.middleOf(cell), lattice.middleOf(next)) < 1.1 * lattice.size;
  const step = steps.find(isStraight) ?? steps[0];
  return step && through(footing, ...step);
}

/**
 * The door on the way from `from`, or else the nearest. A locked or secret one serves only where no other does. A place
 * with no door is entered a few squares from its marker.
 */
export function entranceOf(footing: Footing, marker: Point, from?: Point): Entrance {
  for (const start of from ? [from, null] : [null]) {
    for (const eased of easedFootings(footing)) {
      const entrance = start ? entranceFrom(eased(), marker, start) : nearestDoor(eased(), marker);
      if (entrance) return entrance;
    }
  }
  const room = roomWalk(footing, marker);
  const near = room.nearest().filter((cell) => room.costTo(cell) <= footing.lattice.costOfSquares(STANDOFF));
  const [at = marker] = near.map((cell) => footing.lattice.middleOf(cell)).sort((a, b) => b.y - a.y);
  return { at, doorIds: [] };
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
  const held = new Set(taken.map(({ at }) => lattice.cellAt(at)));
  const unopposed = new Walk(footing, [start], { allows: (cell) => !held.has(cell) });
  const room = roomWalk(footing, marker);
  const costOf = (cell: Cell): number =>
    walk.costTo(cell) +
    (fromMarker.costTo(cell) < fromMarker.costTo(start) ? 20 * STEP : 0) +
    (unopposed.costTo(cell) > walk.costTo(cell) ? 20 * STEP : 0);
  const cells = walk.nearest(cellsFor(sizes, taken)).toSorted((a, b) => costOf(a) - costOf(b));
  const places = standOn(footing, cells, sizes, taken);
  const depthOf = (at: Point): number =>
    fromMarker.costTo(lattice.cellAt(at)) + (room.costTo(lattice.cellAt(at)) < Infinity ? 0 : THROUGH_A_DOOR);
  return sizes.every((squares) => squares <= lattice.least) ? places.sort((a, b) => depthOf(a) - depthOf(b)) : places;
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
  const { at } = entranceOf(footing, place);
  const isAcross = Math.abs(at.x - place.x) < Math.abs(at.y - place.y);
  const abreast = room.nearest().filter((cell) => {
    const { x, y } = lattice.middleOf(cell);
    return Math.abs(isAcross ? y - at.y : x - at.x) < lattice.size / 2;
  });
  return { feet: Math.round(feetIn(map.grid, distance(at, place))), frontage: Math.max(1, abreast.length) };
}
