import { difference, union } from 'polyclip-ts';
import { perRecord } from '../../base/memo';
import { type Box, circle, inPolygon, middleOf, type Point } from '../../geometry/shapes';
import type { Plan } from '../../model/campaign/map';

type Floors = Plan['floors'];

export const roundToHundredths = (value: number): number => Math.round(value * 100) / 100;

function polygonsOf(shapes: readonly (readonly Point[])[]): Floors {
  return shapes.map((corners) => [
    corners.map(({ x, y }): [number, number] => [roundToHundredths(x), roundToHundredths(y)]),
  ]);
}

/** The outlines of a plan's floor, and of the blocks of rock within it. */
export const ringsOf = perRecord((floors: Floors) =>
  floors.flat().map((ring) => ring.slice(1).map(([x, y]) => ({ x, y }))),
);

/** A point within an even number of rings is in rock. */
export function isFloor(floors: Floors, at: Point): boolean {
  return ringsOf(floors).filter((ring) => inPolygon(ring, at)).length % 2 > 0;
}

/** A round room, flat for a doorway's width at all four sides, so that a secret door in one looks like the others. */
export function rotunda(box: Box, square: number): Point[] {
  const middle = middleOf(box);
  const half = Math.max(box.width, box.height) / 2;
  const within = (value: number, centre: number): number => Math.min(centre + half, Math.max(centre - half, value));
  return circle(middle, Math.hypot(half, square * 0.6), 96).map(({ x, y }) => ({
    x: within(x, middle.x),
    y: within(y, middle.y),
  }));
}

/** Adds shapes to the floor, merging those that touch. */
export function withFloorAdded(floors: Floors, shapes: readonly (readonly Point[])[]): Floors {
  return union([...floors, ...polygonsOf(shapes)]);
}

/** The outlines of what is left of some shapes once others have been cut away. */
export function outlinesLeft(shapes: readonly Point[][], cuts: readonly Point[][]): Point[][] {
  return difference(withFloorAdded([], shapes), polygonsOf(cuts)).map(([outline = []]) =>
    outline.slice(1).map(([x, y]) => ({ x, y })),
  );
}

export function withFloorErased(floors: Floors, ...shapes: readonly (readonly Point[])[]): Floors {
  return difference(floors, ...polygonsOf(shapes));
}
