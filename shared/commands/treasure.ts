import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { livingParty } from '../engine/combat/lineup';
import { formatMoney, wealthOf } from '../engine/items/coins';
import { describeHoldings, fillHoard, shareOut } from '../engine/items/hoards';
import { characterOf } from '../engine/party/roster';
import { newId } from '../model/campaign/campaign';
import type { Hoard } from '../model/content/item';
import { id, name } from '../model/fields';
import { command } from './command';

export const treasureCommands = {
  /** With no types, it makes an empty hoard to fill by hand. */
  'treasure/roll': command({ types: z.string().trim().max(200), name: name.optional() }, (context, input) => {
    const { campaign, rules, log } = context;
    const { types, name = types ? `Treasure ${types}`.slice(0, 200) : 'Treasure' } = input;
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
  'treasure/share': command({ id, among: z.array(id).max(100).optional() }, ({ campaign, rules, log }, input) => {
    const hoard = mustExist(campaign.hoards[input.id], 'hoard');
    const takers = input.among
      ? [...new Set(input.among)].map((each) => characterOf(campaign, each))
      : livingParty(rules, campaign.characters);
    if (takers.length === 0) throw new InputError('There is nobody to take it. Add a character in Party.');
    const worth = wealthOf(hoard, rules.items);
    const shares = shareOut(hoard, takers, rules.items);
    hoard.taken += worth;
    log({
      kind: 'treasure',
      who: hoard.name,
      did: 'is shared out:',
      what: formatMoney(worth, rules.items),
      why: takers.map((taker, index) => `${taker.name} ${formatMoney(shares[index] ?? 0, rules.items)}`).join(', '),
    });
    return `Share out ${hoard.name}`;
  }),

  'treasure/remove': command({ id }, ({ campaign }, input) => {
    const hoard = mustExist(campaign.hoards[input.id], 'hoard');
    // What was taken from it is still to be awarded.
    campaign.lootOwed += Math.max(0, hoard.taken - (campaign.lootAwarded[hoard.id] ?? 0));
    delete campaign.hoards[input.id];
    return `Remove ${hoard.name}`;
  }),
};
