import { current, isDraft } from 'immer';
import { mustExist } from '../../base/errors';
import { distance, type Point } from '../../geometry/shapes';
import type { Campaign } from '../../model/campaign/campaign';
import { type Fight, newSeat } from '../../model/campaign/fight';
import { partyTokenSchema } from '../../model/campaign/map';
import type { Id, Side } from '../../model/fields';
import type { CommandContext } from '../../rules/api/context';
import { activeFight } from '../combat/lineup';
import { SIDES } from '../combat/surprise';
import { centreOf, freeSquaresNear } from './grid';
import { obstaclesOn, planOf } from './plan';

/** A party that stands further than this from an encounter is brought to it. */
const SQUARES_TO_JOIN = 12;

/**
 * A plain snapshot of an Immer draft. Unchanged records keep their identity, so the caches of walls and sight still
 * apply.
 */
export function snapshotOf(campaign: Campaign): Campaign {
  return isDraft(campaign) ? current(campaign) : campaign;
}

export function partyTokenOf({ partyTokens }: Campaign, id: Id): Campaign['partyTokens'][Id] {
  partyTokens[id] ??= partyTokenSchema.parse({});
  return partyTokens[id];
}

/** Places a creature's token. A character's token stays there after the fight. */
export function placeToken(campaign: Campaign, mapId: Id, id: Id, { x, y }: Point): void {
  const fight = activeFight(campaign);
  const seat = fight?.mapId === mapId ? fight.seats[id] : undefined;
  if (seat) seat.token = { x, y };
  if (id in campaign.characters) partyTokenOf(campaign, id).place = { mapId, x, y };
}

/** Free squares for `count` tokens, sorted by row and then by column. */
export function squaresFor(
  campaign: Campaign,
  mapId: Id,
  around: { near: Point; room: Point },
  count: number,
  taken: readonly Point[],
): Point[] {
  const snapshot = snapshotOf(campaign);
  const map = mustExist(snapshot.maps[mapId], 'map');
  const { floors } = planOf(snapshot, mapId);
  return freeSquaresNear(map, obstaclesOn(snapshot, map), { ...around, floors }, count, taken).sort(
    (a, b) => a.y - b.y || a.x - b.x,
  );
}

function exploringAt({ partyTokens }: Campaign, mapId: Id | null, id: Id): Point | null {
  const place = partyTokens[id]?.place;
  return place?.mapId === mapId ? { x: place.x, y: place.y } : null;
}

/** Puts down the tokens that have no place yet: beside their own side, or facing the other across `near`. */
function placeTokens(campaign: Campaign, fight: Fight, near?: Point): void {
  const map = fight.mapId === null ? undefined : campaign.maps[fight.mapId];
  if (!map) return;
  const seats = Object.values(fight.seats);
  const snapshot = seats.find(({ token }) => token)?.token;
  const middle = near ?? snapshot ?? centreOf(map);
  for (const side of SIDES) {
    const own = seats.filter((seat) => seat.side === side);
    const waiting = own.filter(({ token }) => token === null);
    if (waiting.length === 0) continue;
    const friend = own.find(({ token }) => token)?.token;
    const ahead = side === 'party' ? 2 : middle === snapshot ? -3 : -1;
    const anchor = friend ?? { x: middle.x, y: middle.y + ahead * map.grid.size };
    const taken = seats.flatMap(({ token }) => token ?? []);
    const squares = squaresFor(campaign, map.id, { near: anchor, room: friend ?? middle }, waiting.length, taken);
    waiting.forEach((seat, index) => (seat.token = squares[index] ?? { x: anchor.x, y: anchor.y }));
  }
}

/** Moves the running fight onto a map, or off any. Characters who are exploring there stay where they stand. */
export function layOut({ campaign }: CommandContext, mapId: Id | null, near?: Point): void {
  const fight = mustExist(activeFight(campaign), 'fight');
  const map = mapId === null ? null : mustExist(campaign.maps[mapId], 'map');
  fight.mapId = campaign.exploringMapId = map?.id ?? null;
  const seats = Object.entries(fight.seats);
  const joins = seats.some(([id]) => {
    const at = exploringAt(campaign, mapId, id);
    return map && at && (!near || distance(at, near) <= SQUARES_TO_JOIN * map.grid.size);
  });
  for (const [id, seat] of seats) seat.token = joins ? exploringAt(campaign, mapId, id) : null;
  placeTokens(campaign, fight, near);
  for (const [id, { token }] of seats) if (map && token) placeToken(campaign, map.id, id, token);
}

/** Adds creatures to the fight. The first to join also move the fight onto the map that they are exploring. */
export function seat({ campaign }: CommandContext, ids: readonly Id[], side: Side): void {
  const fight = mustExist(activeFight(campaign), 'fight');
  const exploring = ids.some((id) => exploringAt(campaign, campaign.exploringMapId, id));
  if (exploring && Object.keys(fight.seats).length === 0) fight.mapId ??= campaign.exploringMapId;
  for (const id of ids) {
    const token = exploringAt(campaign, fight.mapId, id);
    fight.seats[id] ??= { ...newSeat(side), token };
  }
  placeTokens(campaign, fight);
}

/** Takes a creature out of a fight, with every reference to it. */
export function unseat(fight: Fight, id: Id): void {
  delete fight.seats[id];
  delete fight.foes[id];
  for (const seat of Object.values(fight.seats)) if (seat.targetId === id) seat.targetId = null;
  if (fight.pending.length > 0)
    fight.pending = fight.pending.filter(({ attackerId, targetId }) => attackerId !== id && targetId !== id);
}
