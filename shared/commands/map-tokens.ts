import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { listed } from '../base/words';
import { activeFight, livingParty } from '../engine/combat/lineup';
import { feetIn } from '../engine/map/grid';
import { layOut, partyTokenOf, placeToken, snapshotOf, squaresFor } from '../engine/map/place-tokens';
import { besideWalls } from '../engine/map/plan';
import { feetMoved, tokensOn } from '../engine/map/tokens';
import { characterOf } from '../engine/party/roster';
import { distance, type Point } from '../geometry/shapes';
import { lookSchema, spot } from '../model/campaign/map';
import { id, type Id } from '../model/fields';
import type { CommandContext } from '../rules/api/context';
import { assignGiven, changesTo, command } from './command';
import { rememberSight } from './map-fog';

/** Places the party's tokens around a point, and puts that map on the table. */
function placeParty(context: CommandContext, mapId: Id, at: Point): void {
  const { campaign, rules } = context;
  rememberSight(campaign, campaign.exploringMapId);
  const fight = activeFight(campaign);
  const party = livingParty(rules, campaign.characters);
  const others = fight?.mapId === mapId ? Object.keys(fight.foes).flatMap((id) => fight.seats[id]?.token ?? []) : [];
  const squares = squaresFor(campaign, mapId, { near: at, room: at }, party.length, others);
  party.forEach(({ id }, index) => placeToken(campaign, mapId, id, squares[index] ?? at));
  campaign.exploringMapId = mapId;
  if (fight && fight.mapId !== mapId) layOut(context, mapId);
  rememberSight(campaign, mapId);
}

export const tokenCommands = {
  'map/move-tokens': command({ id, places: z.record(id, spot) }, ({ campaign, rules }, { id, places }) => {
    const before = snapshotOf(campaign);
    const map = mustExist(before.maps[id], 'map');
    const tokens = tokensOn(rules, before, map);
    const fight = activeFight(campaign);
    rememberSight(campaign, id);
    const names = Object.entries(places).map(([tokenId, place]) => {
      const token = mustExist(
        tokens.find((each) => each.id === tokenId),
        'token',
      );
      placeToken(campaign, id, tokenId, besideWalls(before, map, token.at, place));
      const seat = token.seat && fight?.seats[tokenId];
      const feet = feetMoved(before, token) + feetIn(map.grid, distance(token.at, place));
      if (seat) seat.moved = { round: fight.round, feet: Math.round(feet) };
      return token.creature.name;
    });
    rememberSight(campaign, id);
    return `Move ${listed(names)}`;
  }),

  'map/place-party': command({ id, at: spot }, (context, { id, at }) => {
    if (livingParty(context.rules, context.campaign.characters).length === 0)
      throw new InputError('There is no party yet. Add characters in Party.');
    placeParty(context, id, at);
    return 'Place the party';
  }),

  'map/take-stairs': command({ id, featureId: id }, (context, { id, featureId }) => {
    const { maps, activeFightId } = context.campaign;
    const stairs = maps[id]?.features[featureId];
    const link = mustExist(stairs?.kind === 'stairs' ? stairs.leadsTo : null, 'stairway');
    const map = mustExist(maps[link.mapId], 'map');
    const landing = map.features[link.featureId];
    if (activeFightId !== null) throw new InputError('End or pause the fight before the party takes the stairs.');
    placeParty(context, map.id, mustExist(landing?.kind === 'stairs' ? landing.at : null, 'stairway'));
    context.log({ kind: 'movement', who: 'The party', did: 'takes the stairs', what: `to ${map.name}` });
    return `Take the stairs to ${map.name}`;
  }),

  /** Puts a map on the table, and so before the players; or none. */
  'map/put-on-table': command({ id: id.nullable() }, (context, { id }) => {
    const { campaign } = context;
    const map = id === null ? null : mustExist(campaign.maps[id], 'map');
    if (campaign.activeFightId === null) campaign.exploringMapId = id;
    else layOut(context, id);
    return map ? `Put ${map.name} on the table` : 'Take the map off the table';
  }),

  'map/edit-tokens': command(
    { ids: z.array(id).min(1), changes: changesTo(lookSchema) },
    ({ campaign }, { ids, changes }) => {
      for (const id of ids) {
        if (id in campaign.characters) assignGiven(partyTokenOf(campaign, id).look, changes);
        else assignGiven((mustExist(activeFight(campaign)?.seats[id], 'token').look ??= lookSchema.parse({})), changes);
      }
      const what = ids.length === 1 ? 'a token' : `${ids.length} tokens`;
      return `${changes.hidden === undefined ? 'Change' : changes.hidden ? 'Hide' : 'Show'} ${what}`;
    },
  ),

  'map/hand-light': command({ to: id }, ({ campaign }, { to }) => {
    campaign.lightBearerId = to;
    return `Hand the light to ${characterOf(campaign, to).name}`;
  }),
};
