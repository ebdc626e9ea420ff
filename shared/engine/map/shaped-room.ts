import { type Box, boxAround, circle, cornersOf, distance, middleOf, type Point } from '../../geometry/shapes';
import { outlinesLeft } from './floors';

/** donjon fills a round or many-sided room's whole box with floor, and leaves its true outline to be drawn. */
interface ShapedRoom {
  readonly box: Box;
  /** How many sides it has, unless it is round. */
  readonly polygon?: number | null | undefined;
  readonly exits: readonly { readonly at: Point; readonly hidden: boolean }[];
}

/** From a door straight in, and then to the middle of the room. */
function legsFrom(door: Point, box: Box, size: number): Point[][] {
  const middle = middleOf(box);
  const sideways = Math.abs(door.x - middle.x) > box.width / 2;
  const bend = sideways ? { x: middle.x, y: door.y } : { x: door.x, y: middle.y };
  return [door, middle].map((end) => cornersOf(boxAround([end, bend], size / 2)));
}

export function shapedFloor({ box, polygon, exits }: ShapedRoom, size: number): Point[][] {
  const outline = circle(middleOf(box), Math.min(box.width, box.height) / 2, polygon ?? undefined);
  return [outline, ...exits.flatMap(({ at }) => legsFrom(at, box, size))];
}

/** The part of a room's floor that exists only to reach this secret door. The passages of two doors may overlap. */
export function passageTo(door: Point, room: ShapedRoom, size: number): Point[][] {
  if (!room.exits.some(({ at }) => distance(at, door) === 0)) return [];
  const exits = room.exits.filter(({ hidden }) => !hidden);
  return outlinesLeft(legsFrom(door, room.box, size), shapedFloor({ ...room, exits }, size));
}
