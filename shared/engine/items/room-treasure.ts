import { InputError } from '../../base/errors';
import type { Room } from '../../model/campaign/adventure';
import { type Campaign, newId } from '../../model/campaign/campaign';
import type { Hoard, Holdings } from '../../model/content/item';
import type { Id } from '../../model/fields';
import type { CommandContext } from '../../rules/api/context';
import { roomTitle } from '../exploring/rooms';
import { readGoods } from '../parsing/item-lists';
import { readWrittenTreasure } from '../parsing/written-treasure';
import { stow } from './carrying';
import { addGoods, fillHoard, isEmpty } from './hoards';

/** Keeps these things as a hoard of the campaign, unless there are none. */
export function keepHoard(campaign: Campaign, name: string, holdings: Holdings): Hoard | undefined {
  if (isEmpty(holdings)) return undefined;
  const id = newId(campaign);
  campaign.hoards[id] = { id, name: name.slice(0, 200), types: '', taken: 0, ...holdings };
  return campaign.hoards[id];
}

/** Turns words about treasure into coins and things. What cannot be read is left to the referee, with a warning. */
export function holdingsIn(context: CommandContext, text: string): Holdings {
  const { rules, dice, log } = context;
  const holdings: Holdings = { gear: [], coins: {} };
  const attempt = (read: () => void): void => {
    try {
      read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      log({ kind: 'note', who: 'Some treasure', did: 'must be added by hand', warning: error.message });
    }
  };
  attempt(() => {
    const { lists, types } = readWrittenTreasure(rules, text);
    for (const list of lists)
      attempt(() => addGoods(context, holdings, readGoods(rules, list, dice), (item) => stow(holdings, item)));
    for (const each of types) attempt(() => fillHoard(context, holdings, each));
  });
  return holdings;
}

/** What the key says is in a room, unless that has been taken or has become a hoard. */
export function writtenTreasureOf({ encounters, hoards }: Pick<Campaign, 'encounters' | 'hoards'>, room: Room): string {
  const isLaidOut = Object.values(hoards).some(({ id, roomId }) => roomId === room.id && Number(id) > room.restockedAt);
  if (room.treasureTaken || isLaidOut) return '';
  const texts = new Set([encounters[room.encounterId ?? '']?.treasure.trim(), room.treasure.trim()]);
  return [...texts].filter(Boolean).join('\n');
}

export function hoardsOfLair({ hoards }: Campaign, encounterId: Id | null): Hoard[] {
  return Object.values(hoards).filter((hoard) => hoard.encounterId === encounterId);
}

/** The hoards in a room that still hold something, after its written treasure has become one of them. */
export function layOutTreasure(context: CommandContext, room: Room): Hoard[] {
  const { campaign } = context;
  const holdings = holdingsIn(context, writtenTreasureOf(campaign, room));
  const written = keepHoard(campaign, `Treasure of ${roomTitle(room)}`, holdings);
  if (written) {
    written.roomId = room.id;
    room.hoardIds.push(written.id);
  }
  for (const { id } of hoardsOfLair(campaign, room.encounterId))
    if (!room.hoardIds.includes(id)) room.hoardIds.push(id);
  return room.hoardIds.flatMap((id) => campaign.hoards[id] ?? []).filter((hoard) => !isEmpty(hoard));
}
