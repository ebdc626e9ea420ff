import { activeFight } from '../../combat/lineup';
import { centreOf, freeSquaresNear } from '../../map/grid';
import { SIDES } from '../../rules/core/surprise';
import type { Campaign } from '../campaign';
import { type Fight, seatSchema } from '../fight';
import type { Id, Point, Side } from '../fields';
import { type Context, found } from './command';

/** Puts down the tokens that have no place yet: beside their own side, or facing the other across `near`. */
function placeTokens(campaign: Campaign, fight: Fight, near?: Point): void {
  const map = fight.mapId === null ? undefined : campaign.maps[fight.mapId];
  if (!map) return;
  const seats = Object.values(fight.seats);
  const middle = near ?? centreOf(map);
  for (const side of SIDES) {
    const own = seats.filter((seat) => seat.side === side);
    const waiting = own.filter(({ token }) => token === null);
    const anchor = own.find(({ token }) => token)?.token ?? {
      x: middle.x,
      y: middle.y + (side === 'party' ? 2 : -1) * map.grid.size,
    };
    const squares = freeSquaresNear(
      map,
      anchor,
      waiting.length,
      seats.flatMap(({ token }) => token ?? []),
    );
    squares.sort((a, b) => a.y - b.y || a.x - b.x);
    waiting.forEach((seat, index) => (seat.token = squares[index] ?? anchor));
  }
}

/** Moves the running fight onto a map, or off any. */
export function layOut({ campaign }: Context, mapId: Id | null, near?: Point): void {
  const fight = found(activeFight(campaign), 'fight');
  fight.mapId = mapId === null ? null : found(campaign.maps[mapId], 'map').id;
  for (const seat of Object.values(fight.seats)) seat.token = null;
  placeTokens(campaign, fight, near);
}

export function seat(context: Context, ids: readonly Id[], side: Side): void {
  const fight = found(activeFight(context.campaign), 'fight');
  for (const id of ids) {
    fight.seats[id] ??= seatSchema.parse({ side, targetId: null, intent: null, acted: false, early: null, left: null });
  }
  placeTokens(context.campaign, fight);
}

/** Takes a creature out of a fight, with every reference to it. */
export function unseat(fight: Fight, id: Id): void {
  delete fight.seats[id];
  delete fight.foes[id];
  for (const seat of Object.values(fight.seats)) if (seat.targetId === id) seat.targetId = null;
  if (fight.pending.length > 0)
    fight.pending = fight.pending.filter(({ attackerId, targetId }) => attackerId !== id && targetId !== id);
}
