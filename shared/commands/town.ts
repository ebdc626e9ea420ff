import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { isDead } from '../engine/combat/lineup';
import { receive } from '../engine/items/coins';
import { acquire, callFollowers } from '../engine/party/estate';
import { recordMilestone } from '../engine/party/milestones';
import { barter, charge, collect, moneyText, pursesFor } from '../engine/party/paying';
import { characterOf, marchingOrder } from '../engine/party/roster';
import { estateSchema } from '../model/campaign/party';
import { money } from '../model/content/item';
import { id, name } from '../model/fields';
import { command } from './command';

export const townCommands = {
  'party/service': command(
    {
      id,
      serviceId: name,
      subject: name.nullable().default(null),
      price: money.nullable().default(null),
      /** One of `barterable`, given in place of the price. */
      itemId: name.nullable().default(null),
      overrule: z.boolean().default(false),
    },
    (context, { id, serviceId, subject, price, itemId, overrule }) => {
      const { campaign, rules } = context;
      const character = characterOf(campaign, id);
      const service = mustExist(
        rules.party.locations.flatMap(({ services }) => services).find((each) => each.id === serviceId),
        'service',
      );
      const objection = service.objection?.(character);
      if (objection && !overrule) throw new InputError(objection);
      if (itemId !== null && itemId === subject) throw new InputError('Pay with some other item than that one.');
      if (service.price && itemId !== null) barter(context, itemId);
      else if (service.price) charge(context, character, price ?? service.price(character));
      service.perform(context, { character, subject, price });
      recordMilestone(context, service.label);
      return `${service.label}: ${character.name}`;
    },
  ),

  /** Hires or buys from one of the game's markets. */
  'party/acquire': command(
    {
      id,
      tableId: name,
      wareId: z.string().max(500),
      count: estateSchema.element.shape.count.default(1),
      price: money.nullable().default(null),
    },
    (context, { id, tableId, wareId, count, price }) => {
      const character = characterOf(context.campaign, id);
      const market = mustExist(
        context.rules.party.markets?.find((each) => each.tableId === tableId),
        'market',
      );
      const ware = mustExist(
        market.wares.find((each) => each.id === wareId),
        'offer',
      );
      acquire(context, character, { market, ware, count, price });
      recordMilestone(context, market.title);
      return `${ware.name} for ${character.name}`;
    },
  ),

  'party/call-followers': command({ id }, (context, { id }) => {
    const character = characterOf(context.campaign, id);
    callFollowers(context, character);
    return `Followers for ${character.name}`;
  }),

  'party/edit-estate': command({ id, estate: estateSchema }, ({ campaign }, { id, estate }) => {
    const character = characterOf(campaign, id);
    character.estate = estate;
    return `Edit ${character.name}’s estate`;
  }),

  'party/respite': command({ respiteId: name }, (context, { respiteId }) => {
    const { campaign, rules } = context;
    const partyRest = mustExist(
      rules.party.rests.find((each) => each.id === respiteId),
      'kind of rest',
    );
    partyRest.perform(
      context,
      marchingOrder(campaign.characters).filter((character) => !isDead(rules, character)),
    );
    return partyRest.label;
  }),

  'party/pay-debt': command({ id }, (context, { id }) => {
    const character = characterOf(context.campaign, id);
    const { debt } = character;
    character.debt = 0;
    charge(context, character, debt, [character]);
    return `Pay ${character.name}’s debt`;
  }),

  /** Whatever the party cannot pay is still owed. */
  'party/pay-wages': command({ id }, (context, { id }) => {
    const { campaign, rules, log } = context;
    const character = characterOf(campaign, id);
    const hireling = mustExist(character.hireling, 'hireling');
    const { paid, why } = collect(rules, pursesFor(campaign), hireling.owed);
    if (paid === 0) throw new InputError(`Nobody has any money to pay ${character.name}.`);
    hireling.owed -= paid;
    receive(character, paid, rules.items);
    const warning = hireling.owed > 0 ? `${moneyText(rules, hireling.owed)} is still owed.` : undefined;
    log({ kind: 'money', who: character.name, did: 'is paid', what: moneyText(rules, paid), why, warning });
    return `Pay ${character.name}`;
  }),
};
