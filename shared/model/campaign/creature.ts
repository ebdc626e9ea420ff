import { z } from 'zod';
import { diceText } from '../../dice/schema';
import {
  ABILITIES,
  areaSchema,
  CONDITION_FIELDS,
  effectSchema,
  powerSchema,
  traitsSchema,
  wallSchema,
} from '../content/effect';
import { GEAR_FIELDS } from '../content/item';
import { monsterSchema, routineSchema } from '../content/monster';
import { id, name, point } from '../fields';
import { causeSchema } from './cause';
import { SHEET_FIELDS } from './party';

export { ABILITIES, type Ability } from '../content/effect';

export const hitPoints = z.int().min(-99_999).max(99_999);
const figure = z.int().min(-99).max(99);

/** Numbers stated for one creature. Each takes the place of what the rules would derive. */
export const statsSchema = z
  .object({
    armorClass: figure,
    thac0: figure,
    save: figure,
    attackBonus: figure,
    damage: diceText,
    /** The sides of the die that worn armour rolls against each hit; 0 for none. */
    armorDie: z.int().min(0).max(20),
    /** Damage that the armour itself always stops: a monster's hide, or an enchantment. */
    soak: figure,
    shield: figure,
  })
  .partial();

/** Where an area lies on a map: around `origin`, or from there towards `aim`. */
export const placeSchema = z.object({ mapId: id, origin: point, aim: point });

/** A wall or a cloud, which is kept on a condition of whoever made it. */
const zoneSchema = z.object({
  cause: causeSchema,
  effects: z.array(effectSchema),
  area: areaSchema.optional(),
  wall: wallSchema.optional(),
  place: placeSchema.optional(),
  /** Those who are in it, where it has no place on a map. */
  insideIds: z.array(id),
});

export const conditionSchema = z.object({
  ...CONDITION_FIELDS,
  rounds: z.int().min(1).max(1e9).nullable(),
  points: z.int().min(0).optional(),
  /** Whoever keeps it up, as by a hug: it ends when they fall. */
  holderId: id.optional(),
  /** Whoever caused it, where it depends on them. */
  sourceId: id.optional(),
  /** The traits that it has from the end of the round whose blow caused it. */
  laterTraits: traitsSchema.optional(),
  /** The power that takes effect when it runs out. */
  releases: z.object({ power: powerSchema, targetIds: z.array(id) }).optional(),
  /** Set until the end of the round whose blow caused it, in which it does no further damage. */
  fresh: z.boolean().optional(),
  /** Rounds for which it has run, where something falls due by them. */
  spent: z.int().min(0).optional(),
  /** A fresh save every so many rounds, against the named spell of this caster. */
  retry: z.object({ every: z.int().min(1), against: z.string(), casterId: id.optional() }).optional(),
  /** The id of the monster that a corpse becomes when this runs out. */
  risesAs: z.string().optional(),
  /** Whether it can be dispelled. */
  magical: z.boolean().optional(),
  /** The level at which its spell was cast, and by whom. */
  cast: z.object({ level: z.int(), byId: id.optional() }).optional(),
  /** Whether it has turned the creature against its own side, until it ends. */
  turncoat: z.boolean().optional(),
  /** The damage that its bearer has dealt towards `breaksAt`. */
  cut: z.int().optional(),
  zone: zoneSchema.optional(),
});

/** What a drain took, and the clock when it did. */
const drainSchema = z.object({ hitPoints: z.int().min(0), at: z.int() });

const creatureSchema = z.object({
  id,
  name,
  hp: hitPoints,
  maxHp: hitPoints.min(1),
  conditions: z.array(conditionSchema),
  stats: statsSchema,
  /** For the dead: the clock when it died, once that has moved on, and the tags of what killed it. */
  death: z
    .object({ at: z.int(), of: z.array(z.string()) })
    .partial()
    .optional(),
  /** Where it has aimed a wall or cloud that has not yet taken effect. */
  aimedAt: placeSchema.optional(),
  /** Limited powers that have been used, by key: how often, and the clock when that is forgotten. */
  used: z.record(z.string(), z.object({ times: z.int(), until: z.int() })).optional(),
});

export const characterSchema = creatureSchema.extend({
  classId: name,
  race: name,
  level: z.int().min(1).max(99),
  xp: z.int().min(0),
  abilities: z.partialRecord(z.enum(ABILITIES), z.int().min(0).max(99)),
  /** What it fights with, which need not be among its gear. `base` and `tags` are as on an item. */
  weapon: z.object({ name, ranged: z.boolean(), base: name.optional(), tags: z.array(name).max(20).optional() }),
  /** Time in jail that can be served in place of a bribe, which is part of the debt until then. */
  sentence: z.object({ weeks: z.int().min(1), bribe: z.number().min(0) }).optional(),
  /** The levels that it has been drained of and could get back, the latest last. */
  drained: z.array(drainSchema.extend({ classId: name, level: z.int().min(2).max(99) })).optional(),
  ...SHEET_FIELDS,
  ...GEAR_FIELDS,
});

/** One monster in a fight. It owns a copy of its stat block, so changing a pack never alters a fight. */
export const foeSchema = creatureSchema.extend({
  monster: monsterSchema,
  routine: routineSchema.nullable(),
  /** What it was before each drain, the latest last. */
  drained: z.array(drainSchema.extend({ monster: monsterSchema })).optional(),
  /** Who last picked its routine in this fight. A monster never changes the referee's pick. */
  routineBy: z.enum(['referee', 'itself']).optional(),
  /** Which of its encounter's creatures it is. */
  memberId: id.optional(),
  /** It came in on the party's side, and is worth no experience. */
  friendly: z.boolean().optional(),
  /** What keeps it here: a condition on its master, or the item that has turned into it. */
  bond: z.object({ masterId: id, condition: name.optional(), itemId: id.optional() }).optional(),
});

export type Stats = z.infer<typeof statsSchema>;
export type Condition = z.infer<typeof conditionSchema>;
export type Zone = z.infer<typeof zoneSchema>;
export type Character = z.infer<typeof characterSchema>;
export type Foe = z.infer<typeof foeSchema>;
export type Creature = Character | Foe;

export function isFoe(creature: Creature): creature is Foe {
  return (creature as Partial<Foe>).monster !== undefined;
}
