import { mustExist } from '../../base/errors';
import { inReadingOrder } from '../../base/words';
import type { Room } from '../../model/campaign/adventure';
import type { Campaign } from '../../model/campaign/campaign';
import type { Encounter } from '../../model/campaign/encounter';
import type { Fight } from '../../model/campaign/fight';
import type { Id } from '../../model/fields';

export function roomOf({ rooms }: Campaign, id: Id): Room {
  return mustExist(rooms[id], 'room');
}

/** The rooms in the order of their numbers: 2, 10, 10a. */
export function keyedRooms(rooms: Campaign['rooms']): Room[] {
  return Object.values(rooms).sort((a, b) => inReadingOrder(a.number, b.number));
}

export function nextRoomNumber(rooms: Campaign['rooms']): string {
  return String(Object.values(rooms).reduce((top, { number }) => Math.max(top, parseInt(number) || 0), 0) + 1);
}

export function roomTitle({ number, name }: Room): string {
  return `${number}. ${name}`;
}

/** Where a fight in the room is laid out. Null when the room has no place, or its map was removed. */
export function placeOf({ maps }: Pick<Campaign, 'maps'>, room: Room | undefined): Room['place'] {
  return room?.place && room.place.mapId in maps ? room.place : null;
}

/** A fight in this room that has not been ended. */
export function fightIn({ fights }: Pick<Campaign, 'fights'>, { encounterId }: Room): Fight | undefined {
  return encounterId === null
    ? undefined
    : Object.values(fights).findLast((fight) => fight.encounterId === encounterId);
}

/** The room's encounter, without the monsters that were defeated in earlier fights. Null when it has none. */
export function survivorsOf(
  { encounters, victories }: Pick<Campaign, 'encounters' | 'victories'>,
  room: Room,
): Encounter | null {
  const encounter = encounters[room.encounterId ?? ''];
  if (!encounter) return null;
  const gone = new Set(
    Object.values(victories)
      .filter(({ id, encounterId }) => encounterId === encounter.id && Number(id) > room.restockedAt)
      .flatMap(({ goneMemberIds }) => goneMemberIds),
  );
  const groups = encounter.groups
    .map((group) => ({ ...group, members: group.members.filter(({ id }) => !gone.has(id)) }))
    .filter(({ members }) => members.length > 0);
  return { ...encounter, groups, treasure: room.treasureTaken ? '' : encounter.treasure };
}
