import type { Point } from '../../geometry/shapes';
import type { Campaign } from '../../model/campaign/campaign';
import { partyTokenSchema } from '../../model/campaign/map';
import type { Id } from '../../model/fields';
import { activeFight } from '../combat/lineup';
import type { Route } from './crowd';
import { forgetScene, moveInScene } from './scene';

export function partyTokenOf({ partyTokens }: Campaign, id: Id): Campaign['partyTokens'][Id] {
  partyTokens[id] ??= partyTokenSchema.parse({});
  return partyTokens[id];
}

/** Places a creature's token. A character's token stays there after the fight. */
export function placeToken(campaign: Campaign, mapId: Id, id: Id, { x, y }: Point): void {
  const fight = activeFight(campaign);
  const seat = fight?.mapId === mapId ? fight.seats[id] : undefined;
  if (seat) seat.token = { x, y };
  if (seat) moveInScene(campaign, id, { x, y });
  if (id in campaign.characters) partyTokenOf(campaign, id).place = { mapId, x, y };
}

export function openDoors(campaign: Campaign, mapId: Id, doorIds: readonly Id[]): void {
  for (const id of doorIds) {
    const door = campaign.maps[mapId]?.features[id];
    if (door?.kind === 'door') Object.assign(door, { open: true, locked: false, hidden: false });
    forgetScene(campaign);
  }
}

/** Takes a token to the end of a route, which counts towards its move in this round. */
export function followRoute(campaign: Campaign, mapId: Id, id: Id, { path, feet }: Route): void {
  const end = path.at(-1);
  if (!end || path.length < 2) return;
  placeToken(campaign, mapId, id, end);
  const fight = activeFight(campaign);
  const seat = fight?.mapId === mapId ? fight.seats[id] : undefined;
  if (fight && seat && feet > 0)
    seat.moved = { round: fight.round, feet: feet + (seat.moved?.round === fight.round ? seat.moved.feet : 0) };
}
