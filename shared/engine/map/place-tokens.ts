import { mustExist } from '../../base/errors';
import { distance, type Point } from '../../geometry/shapes';
import type { Campaign } from '../../model/campaign/campaign';
import { type Fight, newSeat } from '../../model/campaign/fight';
import type { GameMap } from '../../model/campaign/map';
import { ARMS_LENGTH } from '../../model/content/monster';
import type { Id, Side } from '../../model/fields';
import type { CommandContext } from '../../rules/api/context';
import { groundOf } from '../combat/ground';
import { activeFight, isStanding, lineupOf } from '../combat/lineup';
import { SIDES } from '../combat/surprise';
import { placeOf } from '../exploring/rooms';
import { marchingOrder } from '../party/roster';
import { entranceOf, isInRoom, placesAtEntrance } from './arrival';
import type { Body } from './distance';
import { type Footing, footingOn } from './footing';
import { placesToMeet, wayOnFrom } from './meeting';
import { openDoors, placeToken } from './moving';
import { obstaclesOn } from './plan';
import { forgetScene, snapshotOf } from './scene';
import { openGroundOn, placesNear } from './standing-room';
import { lookOf, squaresOf } from './tokens';

/** A party that can see an encounter from within this many squares fights from where it stands. */
const SQUARES_TO_JOIN = 12;
/** In feet: how far a party looks for the way that it faces. */
const LOOKING_AHEAD = 60;

export function footingOf(campaign: Campaign, mapId: Id): Footing {
  const snapshot = snapshotOf(campaign);
  return footingOn(snapshot, mustExist(snapshot.maps[mapId], 'map'));
}

function sizeOf(campaign: Campaign, { grid }: GameMap, id: Id): number {
  const fight = activeFight(campaign);
  const creature = fight?.foes[id] ?? campaign.characters[id];
  return lookOf(campaign, id, fight?.seats[id] ?? null).squares ?? (creature ? squaresOf(creature, grid) : 1);
}

/** The ground taken by the running fight's tokens, other than these. */
function bodiesBesides(campaign: Campaign, map: GameMap, ids: readonly Id[]): Body[] {
  const fight = activeFight(campaign);
  return Object.entries(fight?.mapId === map.id ? fight.seats : {}).flatMap(([id, { token, left }]) =>
    token && left !== 'fled' && !ids.includes(id) ? { at: { ...token }, squares: sizeOf(campaign, map, id) } : [],
  );
}

/** Puts tokens on free ground around a point. */
function placeAround(
  campaign: Campaign,
  footing: Footing,
  ids: readonly Id[],
  around: { near: Point; room: Point },
  reserved: readonly Body[] = [],
): void {
  const { map } = footing;
  const sizes = ids.map((id) => sizeOf(campaign, map, id));
  const places = placesNear(footing, around, sizes, [...reserved, ...bodiesBesides(campaign, map, ids)]);
  if (new Set(sizes).size === 1) places.sort((a, b) => a.y - b.y || a.x - b.x);
  ids.forEach((id, index) => placeToken(campaign, map.id, id, places[index] ?? around.room));
}

function exploringAt({ partyTokens }: Campaign, mapId: Id | null, id: Id): Point | null {
  const place = partyTokens[id]?.place;
  return place?.mapId === mapId ? { x: place.x, y: place.y } : null;
}

function inMarchingOrder(campaign: Campaign, ids: readonly Id[]): Id[] {
  const marching = marchingOrder(campaign.characters).flatMap(({ id }) => (ids.includes(id) ? id : []));
  return [...new Set([...marching, ...ids])];
}

/** Stands a party around a point, with the head of its marching order towards the open ground. */
export function standParty(campaign: Campaign, footing: Footing, party: readonly Id[], at: Point): void {
  const { map, lattice } = footing;
  const ids = inMarchingOrder(campaign, party);
  const sizes = ids.map((id) => sizeOf(campaign, map, id));
  const places = placesNear(footing, { near: at, room: at }, sizes, bodiesBesides(campaign, map, ids));
  const ahead = wayOnFrom(footing, at, LOOKING_AHEAD);
  const depthOf = (place: Point): number => Math.min(1e9, ahead.costTo(lattice.cellAt(place)));
  if (new Set(sizes).size === 1) places.sort((a, b) => depthOf(a) - depthOf(b));
  ids.forEach((id, index) => placeToken(campaign, map.id, id, places[index] ?? at));
}

/** Brings a party in by the door of the room around a marker, in marching order. `first` places those who are there. */
export function bringIn(
  campaign: Campaign,
  footing: Footing,
  party: readonly Id[],
  marker: Point,
  first?: (doorway: Body) => void,
): void {
  const { id: mapId } = footing.map;
  const ids = inMarchingOrder(campaign, party);
  const [from] = ids.flatMap((id) => exploringAt(campaign, mapId, id) ?? []);
  const { at, doorIds } = entranceOf(footing, marker, from);
  first?.({ at, squares: footing.lattice.least });
  if (ids.length === 0) return;
  openDoors(campaign, mapId, doorIds);
  const opened = footingOf(campaign, mapId);
  const sizes = ids.map((id) => sizeOf(campaign, opened.map, id));
  const places = placesAtEntrance(opened, marker, at, sizes, bodiesBesides(campaign, opened.map, ids));
  ids.forEach((id, index) => placeToken(campaign, mapId, id, places[index] ?? at));
}

/** Whether any of a party is in the room around a marker. */
export function hasArrived(campaign: Campaign, footing: Footing, party: readonly Id[], marker: Point): boolean {
  const places = party.flatMap((id) => exploringAt(campaign, footing.map.id, id) ?? []);
  return places.some((at) => isInRoom(footing, marker, at));
}

function unplaced({ seats }: Fight, side: Side): Id[] {
  return Object.entries(seats).flatMap(([id, seat]) => (seat.side === side && seat.token === null ? id : []));
}

/** Puts down the monsters that have no place yet as one group, at the distance at which the game has sides meet. */
function placeMet({ campaign, rules }: CommandContext, fight: Fight): void {
  const ids = unplaced(fight, 'monsters');
  if (fight.mapId === null || !(fight.mapId in campaign.maps) || ids.length === 0) return;
  const standing = lineupOf(fight, campaign.characters).combatants.filter(
    (each) => each.seat.side === 'party' && isStanding(each),
  );
  const party = inMarchingOrder(
    campaign,
    standing.map(({ creature }) => creature.id),
  ).flatMap((id) => fight.seats[id]?.token ?? []);
  if (party.length === 0) return;
  const footing = footingOf(campaign, fight.mapId);
  const { map } = footing;
  const isOpening = Object.keys(fight.foes).length === ids.length;
  const { gap = ARMS_LENGTH } = groundOf(
    rules,
    campaign.tactics,
    isOpening ? fight.opening : { ambush: null, chances: {} },
  );
  const sizes = ids.map((id) => sizeOf(campaign, map, id));
  const met = placesToMeet(footing, party, gap, sizes, bodiesBesides(campaign, map, ids));
  met?.places.forEach((at, index) => placeToken(campaign, map.id, ids[index] ?? '', at));
  openDoors(campaign, map.id, met?.doorIds ?? []);
}

/** Puts down the tokens that have no place yet: beside their own side, or facing the other across `near`. */
function placeTokens(campaign: Campaign, fight: Fight, near?: Point): void {
  forgetScene(campaign);
  if (fight.mapId === null || !(fight.mapId in campaign.maps)) return;
  if (SIDES.every((side) => unplaced(fight, side).length === 0)) return;
  const footing = footingOf(campaign, fight.mapId);
  const seats = Object.values(fight.seats).filter(({ left }) => left !== 'fled');
  const placed = seats.find(({ token }) => token)?.token;
  const middle = near ?? placed ?? openGroundOn(footing);
  for (const side of SIDES) {
    const friend = seats.findLast((seat) => seat.side === side && seat.token)?.token;
    const ahead = side === 'party' ? 2 : middle === placed ? -3 : middle === near ? 0 : -1;
    const anchor = friend ?? { x: middle.x, y: middle.y + ahead * footing.map.grid.size };
    const ids = unplaced(fight, side);
    if (ids.length > 0) placeAround(campaign, footing, ids, { near: anchor, room: friend ?? middle });
  }
}

/** Where on a map the room is that the party has entered. */
export function placeOfPartysRoom(campaign: Campaign): (Point & { mapId: Id }) | null {
  return placeOf(campaign, campaign.rooms[campaign.here.roomId ?? '']);
}

/**
 * Moves the running fight onto a map, or off any. Characters who are exploring there stay where they stand, unless the
 * fight is at a place, `near`, that they can neither see nor are in the room of. With no such place, a party that
 * was not on this map is stood in the room that it has entered.
 */
export function layOut(context: CommandContext, mapId: Id | null, near?: Point): void {
  const { campaign } = context;
  const wasOnTable = campaign.exploringMapId === mapId;
  const fight = mustExist(activeFight(campaign), 'fight');
  const footing = mapId === null ? null : footingOf(campaign, mapId);
  fight.mapId = campaign.exploringMapId = mapId;
  for (const seat of Object.values(fight.seats)) seat.token = null;
  forgetScene(campaign);
  if (!footing) return;
  const { map, plan } = footing;
  const party = unplaced(fight, 'party');
  const isInSight = (at: Point | null, marker: Point): boolean =>
    at !== null &&
    distance(at, marker) <= SQUARES_TO_JOIN * map.grid.size &&
    obstaclesOn({ plans: { [map.id]: plan } }, map).isClear(at, marker);
  if (
    near &&
    !hasArrived(campaign, footing, party, near) &&
    !party.some((id) => isInSight(exploringAt(campaign, mapId, id), near))
  ) {
    bringIn(campaign, footing, party, near, (doorway) =>
      placeAround(campaign, footing, unplaced(fight, 'monsters'), { near, room: near }, [doorway]),
    );
    return;
  }
  for (const [id, seat] of Object.entries(fight.seats)) seat.token = exploringAt(campaign, mapId, id);
  if (!near) {
    const room = placeOfPartysRoom(campaign);
    const isPlaced = unplaced(fight, 'party').length < party.length;
    if (room?.mapId === map.id && !(wasOnTable && isPlaced) && !hasArrived(campaign, footing, party, room))
      standParty(campaign, footing, party, room);
    else if (!isPlaced) standParty(campaign, footing, party, openGroundOn(footing));
    placeMet(context, fight);
  }
  placeTokens(campaign, fight, near);
}

/**
 * Adds creatures to the fight. The first to join also move the fight onto the map that they are exploring. Monsters that
 * are `met` come from a distance, and others appear beside their own side.
 */
export function seat(context: CommandContext, ids: readonly Id[], side: Side, met = false): void {
  const { campaign } = context;
  const fight = mustExist(activeFight(campaign), 'fight');
  const exploring = ids.some((id) => exploringAt(campaign, campaign.exploringMapId, id));
  if (exploring && Object.keys(fight.seats).length === 0) fight.mapId ??= campaign.exploringMapId;
  for (const id of ids) {
    const token = exploringAt(campaign, fight.mapId, id);
    fight.seats[id] ??= { ...newSeat(side), token };
  }
  if (met) placeMet(context, fight);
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
