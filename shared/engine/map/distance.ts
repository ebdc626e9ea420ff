import type { Campaign } from '../../model/campaign/campaign';
import type { Id } from '../../model/fields';
import { activeFight } from '../combat/lineup';
import { feetIn } from './grid';
import { lookOf, squaresOf, tableMap } from './tokens';

/** An adjacent square counts as this many feet away, whatever the grid's scale. */
const BESIDE = 5;

/**
 * The distance between two combatants' nearest squares, rounded down to a multiple of 5 feet. Null when either has no
 * token.
 */
export function feetBetween(campaign: Campaign, oneId: Id, otherId: Id): number | null {
  const fight = activeFight(campaign);
  const grid = tableMap(campaign)?.grid;
  if (!fight || !grid) return null;
  const [one, other] = [oneId, otherId].map((id) => {
    const seat = fight.seats[id];
    const creature = fight.foes[id] ?? campaign.characters[id];
    if (!seat?.token || !creature) return null;
    const squares = lookOf(campaign, id, seat).squares ?? squaresOf(creature, grid);
    return { x: seat.token.x, y: seat.token.y, overhang: ((squares - 1) * grid.size) / 2 };
  });
  if (!one || !other) return null;
  const gap = (axis: 'x' | 'y'): number =>
    Math.max(0, Math.abs(one[axis] - other[axis]) - one.overhang - other.overhang);
  if (Math.max(gap('x'), gap('y')) <= 1.5 * grid.size) return BESIDE;
  return Math.floor(feetIn(grid, Math.hypot(gap('x'), gap('y'))) / BESIDE + 1e-6) * BESIDE;
}
