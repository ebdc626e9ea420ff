import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { listed } from '../base/words';
import { creatureOf, fightContextOf } from '../engine/combat/context';
import { activeFight, combatantOf, isStanding, livingParty } from '../engine/combat/lineup';
import { strikeFreeBlows } from '../engine/combat/manoeuvres';
import { currentPhase } from '../engine/combat/round';
import { termsOfDrag } from '../engine/map/dragging';
import { rememberSight, rememberWays } from '../engine/map/exploring';
import { followRoute, partyTokenOf } from '../engine/map/moving';
import { footingOf, layOut, standParty } from '../engine/map/place-tokens';
import { besideWalls } from '../engine/map/plan';
import { crossZonesOn, playPlan } from '../engine/map/play-plan';
import { snapshotOf } from '../engine/map/scene';
import { tokensOn } from '../engine/map/tokens';
import { wayAlong } from '../engine/map/way';
import { characterOf } from '../engine/party/roster';
import type { Point } from '../geometry/shapes';
import { lookSchema, ordersSchema, spot } from '../model/campaign/map';
import { id, type Id, side } from '../model/fields';
import type { CommandContext } from '../rules/api/context';
import { assignGiven, changesTo, command } from './command';

/** Places the party's tokens around a point, and puts that map on the table. */
function placeParty(context: CommandContext, mapId: Id, at: Point): void {
  const { campaign, rules } = context;
  rememberSight(rules, campaign, campaign.exploringMapId);
  const fight = activeFight(campaign);
  const party = livingParty(rules, campaign.characters).map(({ id }) => id);
  standParty(campaign, footingOf(campaign, mapId), party, at);
  campaign.exploringMapId = mapId;
  if (fight && fight.mapId !== mapId) layOut(context, mapId);
  rememberSight(rules, campaign, mapId);
}

/** Gives the enemies their free blows at one who turns to run. Returns whether it still stands. */
function survivesFlight(context: CommandContext, id: Id): boolean {
  const fight = fightContextOf(context);
  const runner = combatantOf(fight, id);
  runner.seat.manoeuvre = 'flee';
  context.log({ kind: 'movement', about: 'flee', who: runner.creature.name, did: 'turns and runs' });
  strikeFreeBlows(fight, runner);
  return isStanding(runner);
}

export const tokenCommands = {
  /** `trail` is where the pointer went, measured from where it began. Each token goes the same way. */
  'map/move-tokens': command(
    { id, places: z.record(id, spot), trail: z.array(spot).max(10_000).default([]) },
    (context, { id, places, trail }) => {
      const { campaign, rules, log } = context;
      const before = snapshotOf(campaign);
      const map = mustExist(before.maps[id], 'map');
      const tokens = new Map(tokensOn(rules, before, map).map((token) => [token.id, token]));
      const moves = Object.entries(places).map(([tokenId, place]) => {
        const token = mustExist(tokens.get(tokenId), 'token');
        const { at } = token;
        const passed = trail.map(({ x, y }) => ({ x: at.x + x, y: at.y + y }));
        const to = besideWalls(before, map, at, place);
        const way = wayAlong(before, map, at, [...passed, to]);
        return { token, way, terms: termsOfDrag(rules, before, token, to, way.feet) };
      });
      rememberSight(rules, campaign, id);
      rememberWays(rules, campaign, id, new Map(moves.map(({ token, way }) => [token.id, way.walked])));
      for (const { token, way, terms } of moves) {
        if (terms?.manoeuvre === 'flee' && token.seat?.manoeuvre !== 'flee' && !survivesFlight(context, token.id))
          continue;
        followRoute(campaign, id, token.id, { path: way.path, feet: terms ? way.feet : 0 });
        crossZonesOn(context, creatureOf(context, token.id), way.path);
        const seat = activeFight(campaign)?.seats[token.id];
        if (!seat || !terms || way.feet === 0) continue;
        if (terms.manoeuvre) seat.manoeuvre = terms.manoeuvre;
        else delete seat.manoeuvre;
        if (terms.manoeuvre === 'flee' || terms.manoeuvre === 'withdraw') seat.keepsAway = true;
        else if (terms.isEngaged) delete seat.keepsAway;
        const warning = `That makes ${terms.feet} ft this round, and the most allowed is ${terms.most} ft.`;
        if (terms.feet > terms.most)
          log({
            kind: 'movement',
            about: 'too-far',
            who: token.creature.name,
            did: 'moves',
            what: `${way.feet} ft`,
            warning,
          });
      }
      rememberSight(rules, campaign, id);
      return `Move ${listed(moves.map(({ token }) => token.creature.name))}`;
    },
  ),

  /** Moves a side by its plan, and makes its attacks. */
  'map/play-plan': command({ side, orders: ordersSchema }, (context, { side, orders }) => {
    const phase = currentPhase(context.rules, fightContextOf(context));
    const [who, did] = side === 'party' ? ['The party', 'moves'] : ['The monsters', 'move'];
    const warning = `Out of turn: this is the ${phase.label} phase.`;
    if (phase.side !== side) context.log({ kind: 'note', about: 'out-of-turn', who, did, warning });
    if (!playPlan(context, side, orders)) throw new InputError('Nobody on that side is left to move on a map.');
    return side === 'party' ? 'The party’s moves and attacks' : 'The monsters’ moves and attacks';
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
