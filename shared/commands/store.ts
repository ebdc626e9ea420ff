import { z } from 'zod';
import { InputError } from '../base/errors';
import { grouped } from '../base/words';
import { mend, useUp, withCount } from '../engine/items/carrying';
import { changeUp, formatCoins, formatMoney, pay, receive } from '../engine/items/coins';
import { experienceFor, offerFor, priceOf } from '../engine/items/store';
import { characterOf } from '../engine/party/roster';
import type { Character } from '../model/campaign/creature';
import { id, name } from '../model/fields';
import type { CommandContext } from '../rules/api/context';
import { command } from './command';
import { carriedItemOf, handOver, ITEM_INPUT, releaseCurse } from './gear';

function charge(
  { rules: { items }, log }: CommandContext,
  buyer: Character,
  did: string,
  what: string,
  price: number,
): void {
  const short = pay(buyer, price, items);
  log({
    kind: 'money',
    who: buyer.name,
    did,
    what,
    why: `${formatMoney(price, items)}, leaving ${formatCoins(buyer, items)}`,
    warning: short > 0 ? `${buyer.name} is ${formatMoney(short, items)} short.` : undefined,
  });
}

export const storeCommands = {
  /** `lots` of whatever the list sells together, such as 24 arrows. */
  'store/buy': command({ id, name, lots: z.int().min(1).max(1000).default(1) }, (context, input) => {
    const { items } = context.rules;
    const buyer = characterOf(context.campaign, input.id);
    const lot = items.make(input.name, context.dice);
    if (lot.value === undefined) throw new InputError(`The store does not sell ${lot.name}. Add it on the sheet.`);
    const template = { ...lot, count: (lot.count ?? 1) * input.lots };
    const what = withCount(template.name, template.count);
    const isService = items.entryOf(lot.base)?.service;
    charge(context, buyer, isService ? 'pays for' : 'buys', what, priceOf(template, items));
    if (!isService) handOver(context, buyer, template);
    return `Buy ${what}`;
  }),

  'store/sell': command({ ...ITEM_INPUT, count: z.int().min(1).optional() }, (context, input) => {
    const { items } = context.rules;
    const [seller, item] = carriedItemOf(context, input);
    const count = Math.min(item.count, input.count ?? item.count);
    const offer = offerFor({ ...item, count }, items);
    const what = withCount(item.name, count);
    const { sold } = experienceFor({ ...item, count }, items);
    const earned = sold > 0 ? `, and ${grouped(sold)} XP wait to be awarded` : '';
    context.campaign.lootOwed += sold;
    releaseCurse(context, seller, item);
    useUp(seller, item, count);
    receive(seller, offer, items);
    context.log({
      kind: 'money',
      who: seller.name,
      did: 'sells',
      what,
      why: `for ${formatMoney(offer, items)}${earned}`,
    });
    return `Sell ${what}`;
  }),

  'store/repair': command(ITEM_INPUT, (context, input) => {
    const [owner, item] = carriedItemOf(context, input);
    const cost = context.rules.items.repairCost(item);
    if (cost === null) throw new InputError(`The store cannot mend the ${item.name}.`);
    charge(context, owner, 'pays to mend', item.name, cost);
    mend(item);
    return `Mend ${item.name}`;
  }),

  'store/change': command({ id }, ({ campaign, rules: { items }, log }, input) => {
    const character = characterOf(campaign, input.id);
    const before = formatCoins(character, items);
    changeUp(character, items);
    log({
      kind: 'money',
      who: character.name,
      did: 'changes money',
      why: `${before} for ${formatCoins(character, items)}`,
    });
    return `Change ${character.name}’s money`;
  }),
};
