import { perRecord } from '../../base/memo';
import {
  along,
  type Box,
  boxAround,
  circle,
  distance,
  distanceToWall,
  edgesOf,
  endsOf,
  inBox,
  middleOf,
  type Point,
  projected,
} from '../../geometry/shapes';
import type { Door, GameMap, Plan } from '../../model/campaign/map';
import { isFloor, ringsOf } from './floors';
import { passageTo } from './shaped-room';

// In maps that an earlier version imported, a secret door's passage lacks whatever it shares with another's. No map
// stores the outline of its round and many-sided rooms, so that is found again from the floor.

/** In squares. */
const WIDEST_ROOM = 32;
/** How many sides a room may have. A round one has 48. */
const SIDES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 48];
/** A tolerance in pixels, larger than the rounding of corners. */
const SLACK = 0.05;

interface FoundRoom {
  readonly box: Box;
  readonly polygon: number;
  readonly doorways: readonly Point[];
}
const slantingWalls = perRecord((plan: Plan) =>
  ringsOf(plan.floors)
    .flatMap((ring) => edgesOf(ring))
    .filter(([x1, y1, x2, y2]) => x1 !== x2 && y1 !== y2)
    .map(endsOf),
);

const placeOf = ({ from, to }: Door): Point => along(from, to, 0.5);

/** Every box of whole squares, as wide as it is high, that a door could open into on one side. */
function* boxesBeside(door: Door, way: number): Generator<Box> {
  const [at, size] = [placeOf(door), door.depth];
  for (let side = size; side <= WIDEST_ROOM * size; side += size)
    for (let back = size / 2; back < side; back += size) {
      const ahead = way > 0 ? size / 2 : -size / 2 - side;
      const [dx, dy] = door.from.x === door.to.x ? [ahead, -back] : [-back, ahead];
      yield { x: at.x + dx, y: at.y + dy, width: side, height: side };
    }
}

/** The middle of each square of floor that touches a side of the box. */
function doorwaysOf(plan: Plan, { x, y, width }: Box, size: number): Point[] {
  const around: Point[] = [];
  for (let step = size / 2; step < width; step += size)
    for (const out of [-size / 2, width + size / 2])
      around.push({ x: x + step, y: y + out }, { x: x + out, y: y + step });
  return around.filter((at) => isFloor(plan.floors, at));
}

/** On one side of a door, the room whose outline lies on floor and runs along the most wall. */
function roomBeside(plan: Plan, door: Door, way: number): FoundRoom | null {
  const [at, size] = [placeOf(door), door.depth];
  const reach = boxAround([at], (WIDEST_ROOM + 1) * size);
  const near = slantingWalls(plan).filter(([from]) => inBox(reach, from));
  const fits = [];
  for (const box of boxesBeside(door, way)) {
    const [middle, radius] = [middleOf(box), box.width / 2];
    const isOutside = (end: Point): boolean => inBox(box, end, -SLACK) && distance(end, middle) > radius + SLACK;
    if (near.some(([from]) => isOutside(from))) continue;
    const walls = near.filter(([from, to]) => inBox(box, from, SLACK) && inBox(box, to, SLACK));
    const gaps = walls.map((ends) => Math.abs(projected(middle, ...ends).off));
    for (const polygon of SIDES) {
      // Most shapes are quickly ruled out, since no wall is as far from the middle as their sides are.
      if (!gaps.some((gap) => Math.abs(gap - radius * Math.cos(Math.PI / polygon)) < 2 * SLACK)) continue;
      const edges = edgesOf(circle(middle, radius, polygon));
      const length = walls
        .filter((ends) => edges.some((edge) => ends.every((end) => distanceToWall(end, edge) < SLACK)))
        .reduce((sum, ends) => sum + distance(...ends), 0);
      if (length > 0) fits.push({ box, polygon, edges, length: Math.round(length) });
    }
  }
  const best = fits
    .sort((a, b) => b.length - a.length || b.box.width - a.box.width)
    .find(({ box, edges }) =>
      edges.every((edge) =>
        [0, 0.25, 0.5, 0.75].every((share) =>
          isFloor(plan.floors, along(along(...endsOf(edge), share), middleOf(box), 0.01)),
        ),
      ),
    );
  return best ? { box: best.box, polygon: best.polygon, doorways: doorwaysOf(plan, best.box, size) } : null;
}

const roomsFound = perRecord<Plan, Map<string, FoundRoom[]>>(() => new Map());

function roomsBeside(plan: Plan, door: Door): FoundRoom[] {
  const [found, key] = [roomsFound(plan), JSON.stringify([door.from, door.to, door.depth])];
  const rooms = found.get(key) ?? [1, -1].flatMap((way) => roomBeside(plan, door, way) ?? []);
  found.set(key, rooms);
  return rooms;
}

/** A map's features, with each secret door's passage taking in all the floor that leads only to secret doors. */
export const withWholePassages = perRecord((plan: Plan) =>
  perRecord((features: GameMap['features']): GameMap['features'] => {
    const secret = Object.entries(features).flatMap(([id, door]) =>
      door.kind === 'door' && door.hidden && door.passage && door.depth > 0 ? { id, door } : [],
    );
    if (secret.length < 2) return features;
    const isHidden = (at: Point): boolean => secret.some(({ door }) => distance(placeOf(door), at) < SLACK);
    const whole = { ...features };
    for (const { id, door } of secret) {
      const shared = roomsBeside(plan, door).flatMap(({ doorways, ...room }) => {
        const exits = doorways.map((at) => ({ at, hidden: isHidden(at) }));
        return exits.filter(({ hidden }) => hidden).length > 1
          ? passageTo(placeOf(door), { ...room, exits }, door.depth)
          : [];
      });
      // What is stored still stands for a room on the door's other side.
      const elsewhere = (door.passage ?? []).filter(
        (corners) => !shared.some((part) => corners.every((corner) => inBox(boxAround(part), corner, SLACK))),
      );
      if (shared.length > 0) whole[id] = { ...door, passage: [...elsewhere, ...shared] };
    }
    return whole;
  }),
);
