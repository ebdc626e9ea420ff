import { distance, lengthOf, type Point } from '../../geometry/shapes';
import type { Campaign } from '../../model/campaign/campaign';
import type { GameMap } from '../../model/campaign/map';
import type { Route } from './crowd';
import { footingOn } from './footing';
import { feetIn } from './grid';
import { obstaclesOn } from './plan';
import { pulledTight, Walk } from './walk';

/** In squares: how far a token goes round, where the pointer has cut a corner. */
const ROUND_A_CORNER = 3;

/** A route that the referee has dragged. Its path is as short as the walls allow. */
export interface Way extends Route {
  /** All the ground that was walked, which stops where the token was lifted over a wall or a shut door. */
  readonly walked: readonly Point[];
  readonly isLifted: boolean;
}

/** The way along a pointer's trail. Where the pointer strays into rock, the token waits for it to come back. */
export function wayAlong(campaign: Pick<Campaign, 'plans'>, map: GameMap, from: Point, trail: readonly Point[]): Way {
  const obstacles = obstaclesOn(campaign, map);
  const isOpen = (one: Point, other: Point): boolean => obstacles.isClear(one, other);
  const roundCorner = (one: Point, other: Point): Point[] => {
    if (distance(one, other) > ROUND_A_CORNER * map.grid.size) return [];
    const footing = footingOn(campaign, map);
    const { lattice } = footing;
    const allows = (_cell: number, cost: number): boolean => cost <= lattice.costOfSquares(ROUND_A_CORNER + 1);
    const cells = new Walk(footing, [lattice.cellAt(one)], { shutDoor: Infinity, allows }).routeTo(
      lattice.cellAt(other),
    );
    const points = [...cells.map((cell) => lattice.middleOf(cell)), other];
    return points.every((point, index) => isOpen(points[index - 1] ?? one, point)) ? points : [];
  };
  const walked = [from];
  for (const point of trail) {
    const last = walked.at(-1) ?? from;
    if (distance(last, point) > 0) walked.push(...(isOpen(last, point) ? [point] : roundCorner(last, point)));
  }
  const end = trail.at(-1) ?? from;
  const isLifted = distance(walked.at(-1) ?? from, end) > 0;
  const path = [...pulledTight(walked, isOpen), ...(isLifted ? [end] : [])];
  return { path, feet: Math.round(feetIn(map.grid, lengthOf(path))), walked, isLifted };
}
