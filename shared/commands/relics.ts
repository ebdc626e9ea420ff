import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { describeMind, mindRulesOf } from '../engine/items/minds';
import { makeGift, rollMind } from '../engine/items/rolling-minds';
import { checkControl } from '../engine/items/wilful';
import { type Item, mapSchema } from '../model/content/item';
import { mindSchema } from '../model/content/mind';
import type { MindRules } from '../model/content/mind-rules';
import { type Id, name } from '../model/fields';
import type { CommandContext } from '../rules/api/context';
import { assignGiven, changesTo, command } from './command';
import { carriedItemOf, ITEM_INPUT } from './gear';

/* Sentient weapons, treasure maps and stored spells. */

function heldItemOf({ campaign }: CommandContext, { id, itemId }: { id: Id; itemId: Id }): Item {
  const { gear } = mustExist(campaign.characters[id] ?? campaign.hoards[id], 'character or hoard');
  return mustExist(
    gear.find((item) => item.id === itemId),
    'item',
  );
}

function rulesForMinds({ rules }: CommandContext): MindRules {
  const found = mindRulesOf(rules.house.content);
  if (!found) throw new InputError('This game has no sentient weapons.');
  return found;
}

export const relicCommands = {
  'mind/roll': command(ITEM_INPUT, (context, input) => {
    const item = heldItemOf(context, input);
    item.mind = mustExist(rollMind(rulesForMinds(context), context.rules.spells, item, context.dice, true), 'mind');
    context.log({
      kind: 'item',
      about: 'mind',
      who: `The ${item.name}`,
      did: 'has a mind:',
      what: describeMind(item.mind),
    });
    return `Give ${item.name} a mind`;
  }),

  'mind/edit': command({ ...ITEM_INPUT, changes: changesTo(mindSchema) }, (context, input) => {
    const item = heldItemOf(context, input);
    assignGiven(mustExist(item.mind, 'mind'), input.changes);
    return `Edit the mind of ${item.name}`;
  }),

  /** Adds one of the game's powers, by its name. */
  'mind/add-power': command({ ...ITEM_INPUT, name }, (context, input) => {
    const item = heldItemOf(context, input);
    const mind = mustExist(item.mind, 'mind');
    const rows = Object.values(rulesForMinds(context).powers).flat();
    const row = mustExist(
      rows.find((each) => each.name === input.name),
      'power',
    );
    const others = mind.gifts?.filter((gift) => gift.name !== input.name) ?? [];
    mind.gifts = [...others, makeGift(context.rules.spells, { ...row, name: input.name })];
    return `Give ${item.name} a power`;
  }),

  'mind/remove': command({ ...ITEM_INPUT, only: z.literal('purpose').optional() }, (context, input) => {
    const item = heldItemOf(context, input);
    if (input.only) delete item.mind?.purpose;
    else delete item.mind;
    return `Remove the ${input.only ?? 'mind'} of ${item.name}`;
  }),

  'mind/check': command(ITEM_INPUT, (context, input) => {
    const [wielder, weapon] = carriedItemOf(context, input);
    mustExist(weapon.mind, 'mind');
    rulesForMinds(context);
    checkControl(context, wielder, weapon, 'called for');
    return `Check control of ${weapon.name}`;
  }),

  /** Edits what a treasure map leads to. Any other item becomes a map. */
  'gear/chart': command({ ...ITEM_INPUT, changes: changesTo(mapSchema) }, (context, input) => {
    const item = heldItemOf(context, input);
    item.map ??= { treasure: '' };
    assignGiven(item.map, input.changes);
    return `Edit ${item.name}`;
  }),

  /** Puts a spent spell back in an item that stores it. */
  'gear/recharge': command({ ...ITEM_INPUT, power: z.int().min(0) }, (context, input) => {
    const item = heldItemOf(context, input);
    item.spent = item.spent?.filter((index) => index !== input.power) ?? [];
    return `Recharge ${item.name}`;
  }),
};
