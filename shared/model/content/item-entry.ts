import { z } from 'zod';
import { diceText } from '../../dice/schema';
import { name } from '../fields';
import { powerSchema } from './effect';
import { ITEM_KINDS, ITEM_PROPERTIES, money } from './item';
import { refersTo } from './references';

const MOST_CHOICES = 200;

const bonus = z.int().min(-99).max(99);
const spellLevel = z.int().min(0).max(9);

/** A number, or dice that are rolled for each find. */
export const rolledCount = z.union([z.int().min(0).max(1e9), diceText], 'Write a number, or dice such as "2d6"');

export const share = z.int().min(1).max(10_000);

function oneOrAnyOf<Choice extends z.ZodType>(choice: Choice, hint: string): z.ZodUnion<[Choice, z.ZodArray<Choice>]> {
  return z.union([choice, z.array(choice).min(1).max(MOST_CHOICES)], hint);
}

export const findSchema = z.object({
  count: rolledCount.optional().describe('How many: a number, or dice such as "1d6x1000". One when left out.'),
  of: name.describe('A coin, such as "gold", or the id of a treasure table or an item.'),
});

export const itemPowerSchema = powerSchema.extend({
  spell: refersTo('spells', name)
    .optional()
    .describe('The id of a spell that it casts. Any other field here replaces the spell’s own.'),
  name: powerSchema.shape.name.optional().describe('That of the spell or the item, when left out.'),
  targets: powerSchema.shape.targets.unwrap().optional().describe('Whom it is used on. One creature, when left out.'),
  effects: powerSchema.shape.effects.unwrap().optional().describe('What it does to each target.'),
});

const scrollSchema = z.object({
  list: oneOrAnyOf(refersTo('spellLists', name), 'Write the id of a spell list, or a list of them').describe(
    'The spell list that it is written from, or several to roll among.',
  ),
  spells: rolledCount.describe('How many spells it holds.'),
  levels: z.array(spellLevel).min(1).max(MOST_CHOICES).describe('The spell levels to roll among, for each spell.'),
  among: z.array(refersTo('spells', name)).max(MOST_CHOICES).optional().describe('Only these spells are rolled among.'),
  reversed: z.boolean().optional().describe('Half of the spells that can be reversed are.'),
  castAt: z
    .array(z.int().min(1).max(99))
    .max(9)
    .optional()
    .describe('The caster level for each spell level, from 1 upward. Its reader’s level, when left out.'),
});

/** What an entry and each of its variants can say of the item that is made. */
const partsSchema = z
  .object({
    base: oneOrAnyOf(name, 'Write the id of an item, or a list of them').describe(
      'The id of the item that it is a sort of, which gives whatever is left out here. With several, one is rolled.',
    ),
    called: name.describe(
      'The name of a find, where it differs from the entry’s. {base}, {bonus} and a scroll’s {list} stand for what was rolled, here and in "face".',
    ),
    kind: z
      .enum(ITEM_KINDS)
      .describe('When left out, an item with only a price is a valuable, and any other is plain gear.'),
    price: z
      .union([money, diceText], 'Write a number, or dice such as "3d6x100"')
      .describe('Of the whole lot, in the game’s standard coin. Dice are rolled for each find.'),
    count: rolledCount.describe('How many are sold or found together.'),
    bonus: oneOrAnyOf(bonus, 'Write a whole number, or a list of them').describe(
      'Its enchantment, or several to roll among. A penalty is a curse.',
    ),
    charges: rolledCount.describe('The charges that it is found with.'),
    fewestCharges: z.int().min(1).max(1e6).describe('A lower roll of "charges" is raised to this.'),
    powers: z.array(itemPowerSchema).max(50).describe('What it does when it is used.'),
    scroll: scrollSchema.describe('It is a scroll of spells, which are rolled for each find.'),
    leadsTo: z
      .array(findSchema)
      .min(1)
      .max(8)
      .describe('It is a map to this treasure, whose counts are rolled for each find.'),
    rolledOn: refersTo('tables', name).describe(
      'The id of a table of the game, whose rows each give a name and a worth, such as "gems".',
    ),
    ...ITEM_PROPERTIES,
  })
  .partial();

export const itemEntrySchema = z.object({
  id: name.describe('Unique among items. Gear on a sheet keeps it, so it should never change.'),
  name,
  aliases: z.array(name).max(40).optional().describe('Other names by which it can be typed.'),
  shelf: name.optional().describe('The shelf of the store that sells it, such as "Weapons". A new name makes a shelf.'),
  service: z.boolean().optional().describe('It is paid for, with nothing to carry away.'),
  graded: z.boolean().optional().describe('It is sold in three qualities, and its price is that of the poor one.'),
  table: refersTo('treasure', name)
    .optional()
    .describe(
      'The id of the treasure table that it is found on, such as "rings". Magic and valuables that name none are found by their kind.',
    ),
  neverFound: z.boolean().optional().describe('It is not put on a treasure table by its kind.'),
  share: share.optional().describe('How many faces it adds to that table’s die. 1 when left out.'),
  foundWith: refersTo('items', name).optional().describe('The id of a second item that is found along with it.'),
  ...partsSchema.shape,
  variants: z
    .array(partsSchema.extend({ share: share.optional().describe('Its faces on the die. 1 when left out.') }))
    .min(1)
    .max(MOST_CHOICES)
    .optional()
    .describe('One of these is rolled for each find, and its fields replace the entry’s.'),
  largeDamage: diceText.optional().describe('Its dice against a creature larger than a person, in first edition.'),
  speed: z.int().min(0).max(99).optional().describe('On tied initiative the lower lands first, in first edition.'),
  lengthFeet: z
    .number()
    .min(0)
    .max(99)
    .optional()
    .describe('As two creatures meet the longer lands first, in first edition.'),
  oneHandFrom: z.int().min(1).max(25).optional().describe('The Strength that it needs to be used with a shield.'),
  shots: z.number().positive().max(20).optional().describe('Shots or throws a round, in first edition.'),
  pace: z.int().min(0).max(9999).optional().describe('The most feet that its wearer moves a round, in first edition.'),
});

export type ItemEntry = z.infer<typeof itemEntrySchema>;
export type ItemParts = z.infer<typeof partsSchema>;
export type ItemPowerEntry = z.infer<typeof itemPowerSchema>;
