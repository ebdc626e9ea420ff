import { z } from 'zod';
import { InputError, mustExist } from '../base/errors';
import { gripsOf, overriddenStats } from '../engine/items/arms';
import {
  bareHands,
  give,
  hasTag,
  identify,
  inHand,
  mend,
  putOn,
  stow,
  takeOff,
  useUp,
  withCount,
  wornOf,
} from '../engine/items/carrying';
import { addCoins, payable, treasureValue } from '../engine/items/coins';
import { countAs } from '../engine/items/counting-as';
import { liftCurses } from '../engine/items/curses';
import { addGoods } from '../engine/items/hoards';
import { creditMagic } from '../engine/items/sharing';
import { useSupply } from '../engine/items/supplies';
import { describeGoods, readGoods } from '../engine/parsing/item-lists';
import { characterOf } from '../engine/party/roster';
import type { Character } from '../model/campaign/creature';
import { ANY_WEAPON, FISTS, type Hoard, type Item, itemSchema, type ItemTemplate, money } from '../model/content/item';
import { id, type Id, name } from '../model/fields';
import { guessItem } from '../packs/guess/item';
import type { CommandContext } from '../rules/api/context';
import { assignGiven, changesTo, command } from './command';

const MOST_WRITTEN = 5000;

export const ITEM_INPUT = { id, itemId: id };

function holderOf({ campaign }: CommandContext, holderId: Id): Character | Hoard {
  return mustExist(campaign.characters[holderId] ?? campaign.hoards[holderId], 'character or hoard');
}

function itemOf({ gear }: Character | Hoard, itemId: Id): Item {
  return mustExist(
    gear.find((item) => item.id === itemId),
    'item',
  );
}

export function carriedItemOf({ campaign }: CommandContext, input: { id: Id; itemId: Id }): [Character, Item] {
  const character = characterOf(campaign, input.id);
  return [character, itemOf(character, input.itemId)];
}

/** Lets the referee take a cursed item from a character, with a warning. */
export function releaseCurse({ log }: CommandContext, holder: Character | Hoard, item: Item): void {
  if (!item.curse?.awake) return;
  item.curse.awake = false;
  log({
    kind: 'item',
    who: holder.name,
    did: 'is parted from',
    what: item.name,
    warning: 'By the rules its curse must be removed first.',
  });
}

/** Taking up a weapon or a suit drops the number that was typed for the old one. */
function equip(context: CommandContext, character: Character, item: Item): void {
  for (const displaced of putOn(character, item)) releaseCurse(context, character, displaced);
  const typed = overriddenStats(character, item, context.rules.items);
  if (item.kind === 'shield' && typed.includes('armorClass') && !context.rules.items.isBare(character.stats)) return;
  for (const stat of typed) delete character.stats[stat];
}

/** Gives an item to a holder. An identified weapon or armour is equipped if the character has none. */
export function handOver(context: CommandContext, holder: Character | Hoard, template: ItemTemplate): void {
  if (!('stats' in holder)) return void stow(holder, template);
  const item = give(holder, template);
  const wanted =
    item.kind === 'weapon'
      ? [FISTS, ANY_WEAPON, item.base].includes(holder.weapon.base) && holder.stats.damage === undefined
      : (item.kind === 'armor' || item.kind === 'shield') &&
        (context.rules.items.isBare(holder.stats) || overriddenStats(holder, item, context.rules.items).length === 0);
  if (wanted && !item.face && !item.broken && !wornOf(holder, item.kind)) equip(context, holder, item);
}

const EDITABLE = itemSchema.pick({
  name: true,
  base: true,
  tags: true,
  reachFeet: true,
  ranges: true,
  kind: true,
  count: true,
  notes: true,
  value: true,
  weight: true,
  bonus: true,
  protection: true,
  damage: true,
  charges: true,
  usageDie: true,
  guard: true,
  traits: true,
});

export const gearCommands = {
  /** Adds typed items and coins to a character or a hoard, free of charge. */
  'gear/add': command({ id, name: z.string().max(MOST_WRITTEN) }, (context, input) => {
    const { rules, dice } = context;
    const holder = holderOf(context, input.id);
    const goods = readGoods(rules, input.name, dice);
    addGoods(context, holder, goods, (item) => handOver(context, holder, item));
    const [first] = goods;
    return first && goods.length === 1 ? `Add ${describeGoods(first, rules.items)}` : `Add ${goods.length} things`;
  }),

  'gear/edit': command({ ...ITEM_INPUT, changes: changesTo(EDITABLE) }, (context, { id, itemId, changes }) => {
    const holder = holderOf(context, id);
    const item = itemOf(holder, itemId);
    const { kind, worn } = item;
    if (changes.base !== undefined) countAs(item, changes.base, context.rules.items);
    assignGiven(item, changes);
    if (changes.kind) Object.assign(item, guessItem({ ...item }));
    if (worn && 'stats' in holder) {
      // The character's weapon repeats the name and base of the one in hand.
      if (kind === 'weapon') holder.weapon = item.kind === kind ? inHand(item) : bareHands();
      item.worn = item.kind === kind;
    }
    if (item.count === 0) useUp(holder, item);
    return `Edit ${item.name}`;
  }),

  /** Sets the name by which the players know an item. An empty `face` identifies it. */
  'gear/disguise': command({ ...ITEM_INPUT, face: z.string().trim().max(200) }, (context, { id, itemId, face }) => {
    const item = itemOf(holderOf(context, id), itemId);
    if (face) item.face = face;
    else if (item.face) {
      context.log({
        kind: 'item',
        about: 'identify',
        success: true,
        who: `The ${item.face}`,
        did: 'proves to be',
        what: item.name,
      });
      identify(item);
    }
    return `${face ? 'Disguise' : 'Identify'} ${item.name}`;
  }),

  'gear/wear': command({ ...ITEM_INPUT, worn: z.boolean(), grip: itemSchema.shape.grip }, (context, input) => {
    const [character, item] = carriedItemOf(context, input);
    if (!input.worn) {
      releaseCurse(context, character, item);
      takeOff(character, item);
      return `Put away ${item.name}`;
    }
    if (item.broken) throw new InputError(`The ${item.name} is ${item.broken}. Mend it from its menu first.`);
    if (input.grip && gripsOf(item).includes(input.grip)) item.grip = input.grip;
    else delete item.grip;

    equip(context, character, item);
    return `Equip ${item.name}`;
  }),

  /** Mends an item free of charge. */
  'gear/mend': command(ITEM_INPUT, (context, input) => {
    const [, item] = carriedItemOf(context, input);
    mend(item);
    return `Mend ${item.name}`;
  }),

  /** Clears the typed numbers that override the character's worn gear. */
  'gear/trust': command({ id }, ({ campaign, rules }, input) => {
    const character = characterOf(campaign, input.id);
    for (const item of character.gear.filter(({ worn }) => worn))
      for (const stat of overriddenStats(character, item, rules.items)) delete character.stats[stat];
    return `Work out ${character.name}’s numbers from gear`;
  }),

  /** Moves an item, or discards it if there is no `to`. Without a `count`, the whole stack moves. */
  'gear/move': command({ ...ITEM_INPUT, to: id.optional(), count: z.int().min(1).optional() }, (context, input) => {
    const from = holderOf(context, input.id);
    const item = itemOf(from, input.itemId);
    const to = input.to === undefined ? null : holderOf(context, input.to);
    if (to === from) throw new InputError(`${from.name} already has it.`);
    releaseCurse(context, from, item);
    const template = { ...item, count: Math.min(item.count, input.count ?? item.count) };
    const what = withCount(item.name, template.count);
    useUp(from, item, template.count);
    if (!to) return `Drop ${what}`;
    if ('taken' in from && 'stats' in to) {
      from.taken += treasureValue(template);
      creditMagic(from, template, context.rules.items);
    }
    handOver(context, to, template);
    context.log({ kind: 'item', who: to.name, did: 'takes', what, why: `from ${from.name}` });
    return `Give ${what} to ${to.name}`;
  }),

  'gear/use': command(ITEM_INPUT, (context, input) => {
    const [character, item] = carriedItemOf(context, input);
    useSupply(context, character, item);
    return `Use ${item.name}`;
  }),

  /** Smears a poison on the weapon in hand, for its next hit. */
  'gear/envenom': command(ITEM_INPUT, (context, input) => {
    const [character, poison] = carriedItemOf(context, input);
    const weapon = wornOf(character, 'weapon');
    const [effect] = poison.powers?.[0]?.effects ?? [];
    if (!effect || !hasTag(poison, 'poison')) throw new InputError(`The ${poison.name} is not a poison.`);
    if (!weapon || weapon.fires !== undefined || hasTag(weapon, 'blunt') || hasTag(weapon, 'envenomed'))
      throw new InputError(`${character.name} needs a clean, sharp weapon in hand.`);
    weapon.onHit = [...(weapon.onHit ?? []), effect];
    weapon.tags = [...(weapon.tags ?? []), 'envenomed'];
    useUp(character, poison);
    context.log({ kind: 'item', who: character.name, did: 'poisons', what: `the ${weapon.name}` });
    return `Poison ${weapon.name}`;
  }),

  'gear/lift-curses': command({ id }, (context, input) => {
    liftCurses(context, characterOf(context.campaign, input.id), true);
    return 'Remove a curse';
  }),

  'gear/coins': command({ id, coin: name, count: money }, (context, { id, coin, count }) => {
    const holder = holderOf(context, id);
    const { items } = context.rules;
    mustExist(
      items.coins.find((known) => known.name === coin),
      'coin',
    );
    // Only a game with a single coin cuts it into pieces.
    const kept = items.coins.length > 1 ? Math.round(count) : payable(count, items);
    addCoins(holder, coin, kept - (holder.coins[coin] ?? 0));
    return `Count ${holder.name}’s ${coin}`;
  }),
};
