import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { roomOf } from '../engine/exploring/rooms';
import { useUp, withCount } from '../engine/items/carrying';
import { wealthOf } from '../engine/items/coins';
import { describeHoldings, fillHoard } from '../engine/items/hoards';
import { layOutTreasure } from '../engine/items/room-treasure';
import {
  type Carriers,
  creditMagic,
  dealThings,
  noteTaken,
  sharersOf,
  shareWealth,
  thingKey,
} from '../engine/items/sharing';
import { characterOf } from '../engine/party/roster';
import { newId } from '../model/campaign/campaign';
import type { Character } from '../model/campaign/creature';
import type { Hoard } from '../model/content/item';
import { id, name } from '../model/fields';
import type { CommandContext } from '../rules/api/context';
import { command } from './command';
import { handOver } from './gear';

/** Shares a hoard's coins and valuables, and gives each other thing to its carrier. One with none is left. */
export function takeHoard(
  context: CommandContext,
  hoard: Hoard,
  carriers: Carriers,
  among?: readonly Character[],
): void {
  const hasWealth = hoard.gear.some(({ kind }) => kind === 'valuable') || wealthOf(hoard, context.rules.items) > 0;
  if (hasWealth) shareWealth(context, hoard, among);
  for (const item of [...hoard.gear]) {
    const carrier = context.campaign.characters[carriers[thingKey(hoard, item)] ?? ''];
    if (!carrier) continue;
    creditMagic(hoard, item, context.rules.items);
    handOver(context, carrier, { ...item });
    const what = withCount(item.name, item.count);
    context.log({ kind: 'item', who: carrier.name, did: 'takes', what, why: `from ${hoard.name}` });
    useUp(hoard, item, item.count);
  }
  noteTaken(context.campaign, hoard);
}

/** A longer treasure line is left out of the hoard's name. */
const LONGEST_IN_NAME = 60;

export const treasureCommands = {
  /** With no types, it makes an empty hoard to fill by hand. */
  'treasure/roll': command({ types: z.string().trim().max(2000), name: name.optional() }, (context, input) => {
    const { campaign, rules, log } = context;
    const { types, name = types && types.length <= LONGEST_IN_NAME ? `Treasure ${types}` : 'Treasure' } = input;
    const hoard: Hoard = { id: newId(campaign), name, types, gear: [], coins: {}, taken: 0 };
    const warning = fillHoard(context, hoard, types);
    campaign.hoards[hoard.id] = hoard;
    if (types) log({ kind: 'treasure', who: name, did: 'holds', what: describeHoldings(hoard, rules.items), warning });
    return { label: `Roll ${name}`, created: hoard.id };
  }),

  'treasure/rename': command({ id, name }, ({ campaign }, input) => {
    mustExist(campaign.hoards[input.id], 'hoard').name = input.name;
    return 'Rename a hoard';
  }),

  /** Coins and valuables go to those named, or else to the living who are here. Other things wait to be claimed. */
  'treasure/share': command({ id, among: z.array(id).max(100).optional() }, (context, input) => {
    const hoard = mustExist(context.campaign.hoards[input.id], 'hoard');
    const named = input.among && [...new Set(input.among)].map((each) => characterOf(context.campaign, each));
    shareWealth(context, hoard, named);
    return `Share out ${hoard.name}`;
  }),

  /** Hands all that is in a room to the party, or to one character. */
  'treasure/take-room': command({ roomId: id, takerId: id.optional() }, (context, { roomId, takerId }) => {
    const { campaign, rules } = context;
    const room = roomOf(campaign, roomId);
    const named = takerId === undefined ? undefined : [characterOf(campaign, takerId)];
    const takers = named ?? sharersOf(rules, campaign.characters);
    if (takers.length === 0) throw new InputError('There is nobody to take it. Add a character in Party.');
    const hoards = layOutTreasure(context, room);
    const carriers = dealThings(hoards, takers);
    for (const hoard of hoards) takeHoard(context, hoard, carriers, named);
    room.treasureTaken = true;
    return `Take the treasure of room ${room.number}`;
  }),

  'treasure/remove': command({ id }, ({ campaign }, input) => {
    const hoard = mustExist(campaign.hoards[input.id], 'hoard');
    // What was taken from it is still to be awarded.
    campaign.lootOwed += Math.max(0, hoard.taken - (campaign.lootAwarded[hoard.id] ?? 0));
    delete campaign.hoards[input.id];
    return `Remove ${hoard.name}`;
  }),
};
