import type { z } from 'zod';
import { type Room, roomSchema } from '../../adventure/schema';
import type { Campaign } from '../campaign';
import { id } from '../fields';
import { assignGiven, changesTo, command, found, newId } from './command';

export function addRoom(campaign: Campaign, room: Omit<z.input<typeof roomSchema>, 'id'>): Room {
  const created = newId(campaign);
  return (campaign.rooms[created] = roomSchema.parse({ ...room, id: created }));
}

export const adventureCommands = {
  'room/add': command({ room: roomSchema.omit({ id: true }) }, ({ campaign }, { room }) => ({
    label: `Key room ${room.number}`,
    created: addRoom(campaign, room).id,
  })),

  'room/edit': command({ id, changes: changesTo(roomSchema.omit({ id: true })) }, ({ campaign }, { id, changes }) => {
    const room = found(campaign.rooms[id], 'room');
    assignGiven(room, changes);
    return `Edit room ${room.number}`;
  }),

  'room/remove': command({ id }, ({ campaign }, { id }) => {
    const { number } = found(campaign.rooms[id], 'room');
    delete campaign.rooms[id];
    return `Remove room ${number}`;
  }),
};
