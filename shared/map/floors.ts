import { difference, union } from 'polyclip-ts';
import type { Point } from '../campaign/fields';
import type { Plan } from './schema';

type Floors = Plan['floors'];

export const tidy = (value: number): number => Math.round(value * 100) / 100;

function polygonsOf(shapes: readonly (readonly Point[])[]): Floors {
  return shapes.map((corners) => [corners.map(({ x, y }): [number, number] => [tidy(x), tidy(y)])]);
}

/** The floor with more dug out. Shapes that touch become one. */
export function dug(floors: Floors, shapes: readonly (readonly Point[])[]): Floors {
  return union([...floors, ...polygonsOf(shapes)]);
}

export function filledIn(floors: Floors, shape: readonly Point[]): Floors {
  return difference(floors, polygonsOf([shape]));
}
