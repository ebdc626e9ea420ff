import { perRecord } from '../../base/memo';
import {
  along,
  distance,
  edgesOf,
  endsOf,
  type Point,
  projected,
  strip,
  type Wall,
  wallBetween,
} from '../../geometry/shapes';
import type { Campaign } from '../../model/campaign/campaign';
import { type Door, type Feature, type GameMap, type Plan, planSchema } from '../../model/campaign/map';
import type { Id } from '../../model/fields';
import { outlinesLeft, ringsOf } from './floors';
import { withWholePassages } from './passages';
import { Obstacles } from './sight';

const BLANK: Plan = planSchema.parse({});
/** Imported maps often leave a tiny gap between a door and its frame, so doors are lengthened by this fraction. */
const DOOR_OVERLAP = 0.02;
/** A tolerance in pixels, larger than the rounding of corners. */
const HAIR = 0.05;

export function planOf({ plans }: Pick<Campaign, 'plans'>, mapId: Id): Plan {
  return plans[mapId] ?? BLANK;
}

/** The walls that were drawn, and those around the floor. */
export const wallsOf = perRecord(({ floors, walls }: Plan): Wall[] => [
  ...ringsOf(floors).flatMap((ring) => edgesOf(ring)),
  ...walls,
]);

/** Four slightly shifted copies of a shape. Cutting with them leaves no sliver along a slanting edge to block sight. */
function widened(corners: readonly Point[]): Point[][] {
  return [-HAIR, HAIR].flatMap((dx) =>
    [-HAIR, HAIR].map((dy) => corners.map(({ x, y }) => ({ x: x + dx, y: y + dy }))),
  );
}

/** Where secret doors share a passage, finding one of them opens the part that leads to it. */
export const doorsOf = perRecord((features: GameMap['features']): Door[] => {
  const doors = Object.values(features).filter((feature) => feature.kind === 'door');
  const opened = doors.flatMap(({ hidden, passage = [] }) => (hidden ? [] : passage.flatMap(widened)));
  return doors.map((door) =>
    door.hidden && door.passage && opened.length > 0 ? { ...door, passage: outlinesLeft(door.passage, opened) } : door,
  );
});

export function canShut({ style }: Door): boolean {
  return style === 'door' || style === 'portcullis';
}

export function placeOf(feature: Feature): Point {
  return feature.kind === 'door' ? along(feature.from, feature.to, 0.5) : feature.at;
}

/** The line of a door, from frame to frame. */
export function leafOf({ from, to }: Door): Wall {
  return wallBetween(along(from, to, -DOOR_OVERLAP), along(from, to, 1 + DOOR_OVERLAP));
}

/** The wall segments that block sight while a door is shut. */
export function wallsOfShutDoor(door: Door): Wall[] {
  const { from, to, hidden, depth, passage = [] } = door;
  if (hidden && depth > 0) return [strip(from, to, depth), ...passage].flatMap((corners) => edgesOf(corners));
  return [leafOf(door)];
}

const indexed = perRecord((plan: Plan) =>
  perRecord((features: GameMap['features']) => {
    const shut = doorsOf(withWholePassages(plan)(features)).filter(
      ({ hidden, open, style }) => hidden || (!open && style === 'door'),
    );
    return new Obstacles([...wallsOf(plan), ...shut.flatMap(wallsOfShutDoor)]);
  }),
);

/** Everything that blocks sight. A secret door blocks it until it is found, even if a monster has opened it. */
export function obstaclesOn(campaign: Pick<Campaign, 'plans'>, map: GameMap): Obstacles {
  return indexed(planOf(campaign, map.id))(map.features);
}

/** What is left of a wall once a doorway has been made along it. */
export function wallsAroundGap(wall: Wall, doorway: Pick<Door, 'from' | 'to'>, slack: number): Wall[] {
  const [from, to] = endsOf(wall);
  const [first, second] = [projected(doorway.from, from, to), projected(doorway.to, from, to)];
  const [start, end] = [Math.min(first.share, second.share), Math.max(first.share, second.share)];
  if (Math.max(Math.abs(first.off), Math.abs(second.off)) > slack || start >= 1 || end <= 0) return [wall];
  return [
    wallBetween(from, along(from, to, Math.max(0, start))),
    wallBetween(along(from, to, Math.min(1, end)), to),
  ].filter((piece) => distance(...endsOf(piece)) > 1e-6);
}

/** A token that lands on a wall or shut door would see both sides of it, so it stops just short, on its own side. */
export function besideWalls(campaign: Pick<Campaign, 'plans'>, map: GameMap, from: Point, to: Point): Point {
  const wall = obstaclesOn(campaign, map).touching(to, map.grid.size / 16);
  if (!wall) return to;
  const [start, end] = endsOf(wall);
  const step = ((projected(from, start, end).off < 0 ? -1 : 1) * map.grid.size) / 5 / (distance(start, end) || 1);
  return { x: to.x + (start.y - end.y) * step, y: to.y + (end.x - start.x) * step };
}
