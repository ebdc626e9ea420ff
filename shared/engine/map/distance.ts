import { distance, type Point } from '../../geometry/shapes';
import type { Campaign } from '../../model/campaign/campaign';
import type { Grid } from '../../model/campaign/map';
import type { Id } from '../../model/fields';
import { activeFight } from '../combat/lineup';
import { feetIn, overhangOf, paceOf } from './grid';
import { lookOf, squaresOf, tableMap } from './tokens';

/** An adjacent square counts as this many feet away, whatever the grid's scale. */
export const BESIDE = 5;

/** The ground that a creature takes up. */
export interface Body {
  readonly at: Point;
  readonly squares: number;
}

/** The middle of the square of a body that is nearest to a point. */
export function partNearest(grid: Grid, { at, squares }: Body, { x, y }: Point): Point {
  const overhang = overhangOf(grid, squares);
  if (overhang === 0) return at;
  const within = (value: number, middle: number): number =>
    Math.min(middle + overhang, Math.max(middle - overhang, value));
  return { x: within(x, at.x), y: within(y, at.y) };
}

/** The distance between two bodies' nearest squares, rounded down to a multiple of 5 feet. */
export function feetApart(grid: Grid, one: Body, other: Body): number {
  const from = partNearest(grid, one, other.at);
  const to = partNearest(grid, other, from);
  const pixels = distance(from, to);
  const gap = grid.kind.startsWith('hex') ? pixels : Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y));
  return gap <= 1.5 * paceOf(grid) ? BESIDE : Math.floor(feetIn(grid, pixels) / BESIDE + 1e-6) * BESIDE;
}

/** How far apart two combatants are. Null when either has no token. */
export function feetBetween(campaign: Campaign, oneId: Id, otherId: Id): number | null {
  const fight = activeFight(campaign);
  const grid = tableMap(campaign)?.grid;
  if (!fight || !grid) return null;
  const [one, other] = [oneId, otherId].map((id): Body | null => {
    const seat = fight.seats[id];
    const creature = fight.foes[id] ?? campaign.characters[id];
    if (!seat?.token || !creature) return null;
    return { at: seat.token, squares: lookOf(campaign, id, seat).squares ?? squaresOf(creature, grid) };
  });
  return one && other ? feetApart(grid, one, other) : null;
}
