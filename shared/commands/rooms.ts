import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { livingParty } from '../engine/combat/lineup';
import { switchToFight } from '../engine/combat/switch-fight';
import { endWithRoom } from '../engine/effects/solo-conditions';
import { forgetWounds, restoreWounds } from '../engine/exploring/monster-wounds';
import { fightIn, placeOf, roomOf, roomTitle, survivorsOf } from '../engine/exploring/rooms';
import { rememberSight } from '../engine/map/exploring';
import { bringIn, footingOf, hasArrived } from '../engine/map/place-tokens';
import { type Room, roomSchema } from '../model/campaign/adventure';
import { type Campaign, newId } from '../model/campaign/campaign';
import { encounterSchema } from '../model/campaign/encounter';
import { monsterSchema } from '../model/content/monster';
import { id } from '../model/fields';
import type { CommandContext } from '../rules/api/context';
import { assignGiven, changesTo, command } from './command';
import { encounterCommands } from './encounters';
import { beginFight } from './fights';

export function addRoom(campaign: Campaign, room: Omit<z.input<typeof roomSchema>, 'id'>): Room {
  const created = newId(campaign);
  return (campaign.rooms[created] = roomSchema.parse({ ...room, id: created }));
}

function enter(context: CommandContext, room: Room): void {
  const { campaign } = context;
  room.visited = true;
  if (campaign.here.roomId === room.id) return;
  campaign.here = { roomId: room.id, spot: '' };
  for (const character of Object.values(campaign.characters)) endWithRoom(context, character);
}

/** Between fights, a party that is on a map goes to the room's door. */
function bringParty({ campaign, rules }: CommandContext, room: Room): void {
  const place = placeOf(campaign, room);
  if (!place || campaign.activeFightId !== null || campaign.exploringMapId === null) return;
  const party = livingParty(rules, campaign.characters).map(({ id }) => id);
  const footing = footingOf(campaign, place.mapId);
  rememberSight(rules, campaign, campaign.exploringMapId);
  if (!hasArrived(campaign, footing, party, place)) bringIn(campaign, footing, party, place);
  campaign.exploringMapId = place.mapId;
  rememberSight(rules, campaign, place.mapId);
}

export const roomCommands = {
  'room/add': command({ room: roomSchema.omit({ id: true }) }, ({ campaign }, { room }) => ({
    label: `Key room ${room.number}`,
    created: addRoom(campaign, room).id,
  })),

  'room/edit': command({ id, changes: changesTo(roomSchema.omit({ id: true })) }, ({ campaign }, { id, changes }) => {
    const room = roomOf(campaign, id);
    assignGiven(room, changes);
    return `Edit room ${room.number}`;
  }),

  'room/remove': command({ id }, ({ campaign }, { id }) => {
    const { number } = roomOf(campaign, id);
    delete campaign.rooms[id];
    if (campaign.here.roomId === id) campaign.here = { roomId: null, spot: '' };
    return `Remove room ${number}`;
  }),

  /** The party enters a room. */
  'room/enter': command({ id }, (context, { id }) => {
    const { campaign, log } = context;
    const room = roomOf(campaign, id);
    if (campaign.here.roomId !== id) log({ kind: 'room', who: 'The party', did: 'enters', what: roomTitle(room) });
    enter(context, room);
    bringParty(context, room);
    return `Enter room ${room.number}`;
  }),

  /** Creates an encounter for a room, with these monsters or empty. */
  'room/add-encounter': command(
    { id, bands: z.array(z.object({ monster: monsterSchema, count: z.string() })).optional() },
    (context, { id, bands = [] }) => {
      const room = roomOf(context.campaign, id);
      const outcome = encounterCommands['encounter/create'].run(context, { name: room.name });
      if (typeof outcome !== 'string') room.encounterId = outcome.created;
      for (const band of bands)
        encounterCommands['encounter/add-monsters'].run(context, { id: room.encounterId, ...band });
      return outcome;
    },
  ),

  /** Starts a room's fight without the monsters already slain, or resumes its paused fight. */
  'room/start': command({ id }, (context, { id }) => {
    const { campaign } = context;
    const room = roomOf(campaign, id);
    const survivors = survivorsOf(campaign, room);
    const paused = fightIn(campaign, room);
    enter(context, room);
    if (paused) {
      switchToFight(context, paused);
      return { label: `Resume ${paused.name}`, created: paused.id };
    }
    if (!survivors) throw new InputError(`Room ${room.number} has no encounter. Give it one in Adventure.`);
    if (survivors.groups.length === 0) throw new InputError(`No monsters are left in room ${room.number}.`);
    const readAloud = survivors.readAloud || room.readAloud;
    rememberSight(context.rules, campaign, campaign.exploringMapId);
    // Parsing makes a copy, which the fight is free to change.
    const outcome = beginFight(
      context,
      encounterSchema.parse({ ...survivors, readAloud, place: survivors.place ?? placeOf(campaign, room) }),
    );
    restoreWounds(context);
    rememberSight(context.rules, campaign, campaign.exploringMapId);
    return outcome;
  }),

  /** Puts a hoard in the room, or takes it out of the key. The hoard itself stays among the campaign's treasure. */
  'room/keep-hoard': command({ id, hoardId: id, kept: z.boolean() }, ({ campaign }, { id, hoardId, kept }) => {
    const room = roomOf(campaign, id);
    room.hoardIds = room.hoardIds.filter((held) => held !== hoardId);
    if (kept) room.hoardIds.push(mustExist(campaign.hoards[hoardId], 'hoard').id);
    return `${kept ? 'Put treasure in' : 'Move treasure out of'} room ${room.number}`;
  }),

  'room/restock': command({ id }, ({ campaign }, { id }) => {
    const room = roomOf(campaign, id);
    const encounter = campaign.encounters[room.encounterId ?? ''];
    if (encounter) forgetWounds(campaign, encounter);
    room.restockedAt = campaign.lastId;
    room.treasureTaken = false;
    for (const trap of room.traps) trap.state = 'hidden';
    return `Restock room ${room.number}`;
  }),
};
