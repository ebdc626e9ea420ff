import { z } from 'zod';
import { diceText } from '../../dice/schema';
import { id, name, prose } from '../fields';
import { effectSchema, powerSchema, traitsSchema } from './effect';

const figure = z.int().min(-99).max(99);
const tally = z.int().min(0).max(1e6);
export const money = z.number().min(0).max(1e12);

export const itemSchema = z.object({
  /** Unique among its holder's things. */
  id,
  /** The truth. */
  name,
  /** What the players take it for, until it is identified. */
  face: name.optional(),
  /** Those who have failed to identify it, each as an id and a level. */
  baffled: z.array(z.string()).optional(),
  /** The plain thing that it is a sort of: "long sword", "arrow". */
  base: name.optional(),
  kind: z
    .enum(['weapon', 'armor', 'shield', 'ammunition', 'food', 'valuable', 'potion', 'scroll', 'ring', 'gear'])
    .default('gear'),
  count: tally.default(1),
  /** Worn, wielded or nocked. */
  worn: z.boolean().default(false),
  notes: prose.optional(),
  /** Of one, in the game's standard coin. */
  value: money.optional(),
  /** Of one, in the game's own measure. */
  weight: z.number().min(0).max(1e6).optional(),
  /** How much more its owner can carry. */
  carries: tally.optional(),
  /**
   * Those of an attack, and: "apparel" can be worn, "pocket" works without being worn, "single-use", "perishable",
   * "soft" bends, "reload" shoots every other round, "envenomed" has a last `onHit` that is good for one blow,
   * "read-curse" strikes whoever deciphers it, "spell-eating" spends a charge to stop an enemy's spell.
   */
  tags: z.array(name).max(20).optional(),
  /** The classes that can use it. Anyone, when left out. */
  usedBy: z.array(name).max(20).optional(),
  /** Its enchantment. */
  bonus: figure.optional(),
  quality: z.enum(['poor', 'good']).optional(),
  /** Points of armour class, or the sides of the die that soaks. */
  protection: figure.optional(),
  damage: diceText.optional(),
  thrownDamage: diceText.optional(),
  /** The base of its ammunition. */
  fires: name.optional(),
  onHit: z.array(effectSchema).max(10).optional(),
  /** How a weapon is being used just now. */
  grip: z.enum(['thrown', 'halfsword', 'cramped']).optional(),
  /** It lies where it fell, until it is gathered or wielded. */
  thrown: z.boolean().optional(),
  /** On a weapon that can parry: how much of its bonus goes to armour. */
  guard: z.int().min(0).max(99).optional(),
  /** Hits made by a silver weapon, or die sizes lost by armour. */
  wear: tally.optional(),
  /** Rounds for which something has eaten at its metal. */
  eaten: tally.optional(),
  broken: z.enum(['bent', 'ruined']).optional(),
  usageDie: z.int().min(2).max(20).optional(),
  daysLeft: tally.optional(),
  /** What it gives while worn. */
  traits: traitsSchema.optional(),
  powers: z.array(powerSchema).max(50).optional(),
  charges: tally.optional(),
  /** When its charges run out it rests for this many rounds, and then has these again. */
  refills: z.object({ rounds: z.int().min(1), charges: tally }).optional(),
  /** Once awake, a curse adds its traits and keeps the thing from being put down. `fit` is a condition for each fight. */
  curse: z
    .object({
      wakes: z.enum(['worn', 'fighting']),
      awake: z.boolean().optional(),
      traits: traitsSchema.optional(),
      fit: z.object({ name, traits: traitsSchema }).optional(),
    })
    .optional(),
  filledIn: z.boolean().optional(),
});

export type Item = z.infer<typeof itemSchema>;
/** An item that nobody holds yet. */
export type ItemTemplate = Partial<Omit<Item, 'id'>> & Pick<Item, 'name'>;

/** What a character owns. Coins are counted by name: "gold", "silver", "copper". */
export const GEAR_FIELDS = {
  gear: z.array(itemSchema).max(2000, 'Nobody can hold more than 2,000 different things').default([]),
  coins: z.record(name, money).default({}),
};

const hoardSchema = z.object({
  id,
  name,
  /** As it was asked for: "O, R". */
  types: z.string().max(200).default(''),
  ...GEAR_FIELDS,
  /** The worth of the coins and valuables that characters have taken from it. */
  taken: money.default(0),
});

export type Hoard = z.infer<typeof hoardSchema>;
export type Holdings = Pick<Hoard, 'gear' | 'coins'>;

/** The items' part of a campaign. */
export const ITEM_FIELDS = { hoards: z.record(id, hoardSchema).default({}) };
