import { z } from 'zod';
import { diceText } from '../../dice/schema';
import { id, name, prose } from '../fields';
import { effectSchema, powerSchema, traitsSchema } from './effect';
import { mindSchema } from './mind';
import { attackSchema } from './monster';

const figure = z.int().min(-99).max(99);
const tally = z.int().min(0).max(1e6);
export const money = z.number().min(0).max(1e12);

export const ITEM_KINDS = [
  'weapon',
  'armor',
  'shield',
  'ammunition',
  'food',
  'valuable',
  'potion',
  'scroll',
  'ring',
  'gear',
] as const;

/** The tags that rules look for on an item, with what each means. A weapon's tags are also those of its blows. */
export const ITEM_TAGS = {
  magic: 'It is enchanted.',
  silver: 'It is made of silver.',
  'cold iron': 'It is made of cold iron.',
  soft: 'It can bend when it hits.',
  metal: 'An ooze can eat it.',
  plate: 'An ooze takes twice as long to eat it.',
  slashing: 'Its blows cut.',
  piercing: 'Its blows stab.',
  blunt: 'Its blows crush.',
  bow: 'It is a bow.',
  crossbow: 'It is a crossbow.',
  sling: 'It is a sling.',
  sword: 'It is a sword, for the rules of elves and druids.',
  ironwood: 'An elven druid may wield it.',
  elfin: 'A thief can work in it.',
  'two-handed': 'It cannot be used with a shield.',
  reload: 'It shoots every other round.',
  returning: 'It flies back to the hand when it is thrown.',
  apparel: 'It can be worn.',
  pocket: 'It works without being worn.',
  'single-use': 'Using its power uses it up.',
  wand: 'Its powers are saved against as a wand’s.',
  rod: 'Its powers are saved against as a rod’s.',
  staff: 'Its powers are saved against as a staff’s.',
  poison: 'It can be smeared on a blade.',
  perishable: 'It is eaten before other food, and may spoil.',
  torch: 'It can be lit as a torch.',
  candle: 'It can be lit as a candle.',
  lantern: 'It gives light from oil.',
  oil: 'It fills a lantern.',
  holding: 'It carries coins as a bag of holding does.',
  warding: 'Only the best of its kind works, and it adds nothing to the armour class of enchanted armour.',
  mount: 'It can be ridden.',
  storing: 'Each of its powers works once, until it is recharged.',
  turncoat: 'Its curse changes its wearer’s alignment.',
  'any-caster': 'The classes that it is for may fight with it, whatever weapons they are allowed.',
  'spell book': 'Nobody but its owner can read it.',
  substantial: 'As a spell’s component, it may survive the casting.',
  'read-curse': 'Its power strikes whoever deciphers it.',
  'spell-absorbing': 'It stops an enemy’s spell, and spends a charge for each of the spell’s levels.',
  'spell-eating': 'It spends a charge to stop an enemy’s spell.',
};

/** The fields that are the same in a pack's entry and on a character's sheet. */
export const ITEM_PROPERTIES = z
  .object({
    face: name.describe('What the players take it for until it is identified, such as "potion".'),
    notes: prose.describe('What it does, for the referee.'),
    weight: z.number().min(0).max(1e6).describe('Of one, in the game’s own measure.'),
    carries: tally.describe(
      'How much more its owner can carry in The Rat Hack and Basic, or the pounds that it holds in first edition.',
    ),
    tags: z
      .array(name)
      .max(20)
      .describe(`Words that rules match on, such as ${Object.keys(ITEM_TAGS).join(', ')}.`),
    usedBy: z.array(name).max(20).describe('The ids of the classes that can use it. Anyone, when left out.'),
    quality: z.enum(['poor', 'good']).describe('It rerolls its highest result, or its lowest.'),
    protection: figure.describe('Points of armour class, or the sides of the die that soaks.'),
    damage: diceText.describe('A weapon’s dice, before its enchantment.'),
    thrownDamage: diceText.describe('Its dice when it is thrown. Without them it is not for throwing.'),
    fires: name.describe('The id of its ammunition.'),
    ranges: attackSchema.shape.ranges,
    reachFeet: attackSchema.shape.reachFeet,
    onHit: z.array(effectSchema).max(10).describe('What a hit does besides damage.'),
    grip: z.enum(['thrown', 'halfsword', 'cramped']).describe('How a weapon is held. A dart is always "thrown".'),
    guard: z.int().min(0).max(99).describe('On a weapon that can parry: how much of its bonus goes to armour.'),
    usageDie: z.int().min(2).max(20).describe('The sides of the die that is rolled when it is used.'),
    traits: traitsSchema.describe('What it gives while it is worn or wielded.'),
    refills: z
      .object({ rounds: z.int().min(1), charges: tally })
      .describe('When its charges run out it rests for this many rounds, and then has these again.'),
    curse: z
      .object({
        wakes: z.enum(['worn', 'fighting']).describe('When it is put on, or in its first fight.'),
        awake: z.boolean().optional().describe('Whether it has taken hold.'),
        traits: traitsSchema.optional().describe('What it gives once it is awake.'),
        fit: z.object({ name, traits: traitsSchema }).optional().describe('A condition that it brings in each fight.'),
      })
      .describe('Once awake, a curse keeps the item from being put down.'),
    stops: z
      .object({
        against: z.array(name).max(20).describe('Tags of powers, or ids of spells.'),
        turnsBack: z
          .boolean()
          .optional()
          .describe('It stops only an enemy’s power with no area, which falls on its user.'),
      })
      .describe('It spends a charge to stop a power that would reach its owner.'),
    mind: mindSchema.describe('The weapon is sentient.'),
    filledIn: z.boolean().describe('Its numbers are not from the game’s own text.'),
  })
  .partial().shape;

/** What a treasure map leads to. */
export const mapSchema = z.object({
  /** As it would be typed for a hoard: "3,000 gp, 2 magic items". */
  treasure: z.string().max(200),
  place: z.string().max(200).optional(),
  /** The players have made it out. */
  known: z.boolean().optional(),
  /** The hoard that has been rolled for it. */
  hoardId: id.optional(),
});

export type TreasureMap = z.infer<typeof mapSchema>;

export const itemSchema = z.object({
  /** Unique among its holder's items. */
  id,
  /** Its true name. */
  name,
  /** The id of the entry that it counts as: "long sword", "arrow". Rules read this and its tags, never its name. */
  base: name.optional(),
  kind: z.enum(ITEM_KINDS).default('gear'),
  count: tally.default(1),
  /** Worn, wielded or nocked. */
  worn: z.boolean().default(false),
  /** Of one, in the game's standard coin. */
  value: money.optional(),
  /** Its enchantment. */
  bonus: figure.optional(),
  powers: z.array(powerSchema).max(50).optional(),
  charges: tally.optional(),
  ...ITEM_PROPERTIES,
  /** Those who have failed to identify it, each as an id and a level. */
  baffled: z.array(z.string()).optional(),
  /** It lies where it fell, until it is gathered or wielded. */
  thrown: z.boolean().optional(),
  /** Hits made by a silver weapon, or die sizes lost by armour. */
  wear: tally.optional(),
  /** Rounds for which something has eaten at its metal. */
  eaten: tally.optional(),
  broken: z.enum(['bent', 'ruined']).optional(),
  daysLeft: tally.optional(),
  map: mapSchema.optional(),
  /** The places, among its powers, of the stored spells that have been used. */
  spent: z.array(tally).max(50).optional(),
  /** The experience for finding it has been counted. */
  credited: z.boolean().optional(),
});

export type Item = z.infer<typeof itemSchema>;
/** An item that nobody holds yet. */
export type ItemTemplate = Partial<Omit<Item, 'id'>> & Pick<Item, 'name'>;

/** The `base` of what a character fights with when it has no weapon, or one that nobody has named. */
export const FISTS = 'fists';
export const ANY_WEAPON = 'weapon';

/** What a character owns. Coins are counted by name: "gold", "silver", "copper". */
export const GEAR_FIELDS = {
  gear: z.array(itemSchema).max(2000, 'Nobody can hold more than 2,000 different things').default([]),
  coins: z.record(name, money).default({}),
};

const hoardSchema = z.object({
  id,
  name,
  /** As it was asked for: "O, R". */
  types: z.string().max(2000).default(''),
  ...GEAR_FIELDS,
  /** The worth of the coins and valuables that characters have taken from it, with any experience for its magic. */
  taken: money.default(0),
  /** The room whose written treasure it was made from. */
  roomId: id.optional(),
  /** The lair that it was rolled for. It includes what the monsters there carry. */
  encounterId: id.optional(),
});

export type Hoard = z.infer<typeof hoardSchema>;
export type Holdings = Pick<Hoard, 'gear' | 'coins'>;

/** The items' part of a campaign. */
export const ITEM_FIELDS = { hoards: z.record(id, hoardSchema).default({}) };
