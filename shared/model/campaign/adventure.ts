import { z } from 'zod';
import { diceText } from '../../dice/schema';
import { monsterSchema } from '../content/monster';
import { id, name, point, prose } from '../fields';

export const trapSchema = z.object({
  id,
  name,
  state: z.enum(['hidden', 'found', 'disarmed', 'sprung']).default('hidden'),
  /** What a save leaves of the damage; null when there is none. It always keeps off the condition. */
  save: z.enum(['negates', 'half']).nullable().default(null),
  damage: diceText.nullable().default(null),
  condition: name.nullable().default(null),
  /** How long the condition lasts; null until it is removed. */
  rounds: diceText.nullable().default(null),
  /** Whether the damage waits until the condition runs out, as a slow poison does. */
  delayed: z.boolean().default(false),
  /** What immunities and saves go by: "poison". */
  tags: z.array(name).max(40).default([]),
});

/** One numbered entry of the adventure's key. */
export const roomSchema = z.object({
  id,
  /** What the map shows: "4", "12a". */
  number: z.string().trim().min(1, 'A room needs a number').max(8, 'A room’s number has at most 8 characters'),
  /** Only the referee sees it, as it often gives away the room's secret. */
  name,
  /** What the players see above its read-aloud text. */
  playersName: z.string().trim().max(200).default(''),
  readAloud: prose.default(''),
  secrets: prose.default(''),
  traps: z.array(trapSchema).max(50).default([]),
  encounterId: id.nullable().default(null),
  /** Fights with an id up to this one no longer count against its monsters. */
  restockedAt: z.int().min(0).default(0),
  treasure: prose.default(''),
  treasureTaken: z.boolean().default(false),
  hoardIds: z.array(id).default([]),
  visited: z.boolean().default(false),
  /** Where its number stands on a map. */
  place: point.extend({ mapId: id }).nullable().default(null),
});

/** The text is kept as it was written, so that a table with a fault in it loses nothing. */
export const ownTableSchema = z.object({
  id,
  title: name,
  text: prose.default(''),
  /** Copies of those that its rows name, so that changing a pack does not alter it. */
  monsters: z.array(monsterSchema).max(1000).default([]),
});

export const nightSchema = z.object({
  title: name,
  /** The real day, as 2031-05-17. */
  date: z.iso.date().nullable().default(null),
  notes: prose.default(''),
});

const positive = (most: number): z.ZodInt => z.int().min(1).max(most);

export const wanderingSchema = z
  .object({
    on: z.boolean(),
    everyTurns: positive(10_000),
    everyRealMinutes: positive(600),
    chance: z.int().min(0).max(100),
    sides: positive(100),
    tableId: name,
  })
  .partial();

export const lightSettingSchema = z.object({ feet: positive(1000), minutes: positive(100_000) }).partial();

const wanderersSchema = z.object({
  name,
  bands: z.array(z.object({ monster: monsterSchema, count: z.int().min(1) })).min(1),
  /** Seconds for which they have been left waiting, outside a fight. */
  waited: z.int().min(0).optional(),
});

/** One of the slain, left on a map when its fight ended. */
const bodySchema = z.object({
  id,
  mapId: id,
  encounterId: id.nullable(),
  name,
  icon: z.string().max(200),
  at: point,
  squares: z.number().positive(),
  /** Whether the players could not see it. */
  hidden: z.boolean(),
});

export type Body = z.infer<typeof bodySchema>;
export type Trap = z.infer<typeof trapSchema>;
export type Room = z.infer<typeof roomSchema>;
export type OwnTable = z.infer<typeof ownTableSchema>;
export type Night = z.infer<typeof nightSchema>;
export type Wanderers = z.infer<typeof wanderersSchema>;

/** The adventure's part of a campaign. */
export const ADVENTURE_FIELDS = {
  /** What the adventure is about. It opens the booklet. */
  premise: prose.optional(),
  rooms: z.record(id, roomSchema).default({}),
  bodies: z.array(bodySchema).optional(),
  /** Where the party is: a room, and the door, chest or stretch of wall that it is busy with. */
  here: z.object({ roomId: id.nullable(), spot: z.string().trim().max(80) }).default({ roomId: null, spot: '' }),
  /** The level at which a character last tried a limited skill at some place. */
  tries: z.record(z.string(), z.int()).default({}),
  ownTables: z.record(id, ownTableSchema).default({}),
  /** Each is keyed by the number of log lines that came before it. */
  nights: z.record(id, nightSchema).default(() => ({ 0: { title: 'Game night 1', date: null, notes: '' } })),
  /** Where the referee has typed over the ruleset: wandering checks, lights by name, and chances by skill. */
  wandering: wanderingSchema.default({}),
  lightSettings: z.record(name, lightSettingSchema).default({}),
  skillChances: z.record(name, z.int().min(0).max(100)).default({}),
  /** What is left of each light that was put out: seconds, or the sides of its usage die. */
  doused: z.record(name, z.int().min(1)).default({}),
  /** Rounds of exploring since the party last rested, in a game where that tires it. */
  unrested: z.int().min(0).default(0),
  /** Whether a check has called for an encounter on the coming turn. */
  encounterDue: z.boolean().default(false),
  /** The monsters that a table last gave, until they are fought or sent away. */
  wanderers: wanderersSchema.nullable().default(null),
  /** The hit points left to each of the rooms' monsters that is hurt, by its id in the encounter. */
  wounded: z.record(id, z.int().min(1)).default({}),
  /** How many nights each hurt monster, in a room or a paused fight, has rested. */
  nightsRested: z.record(id, z.int().min(1)).default({}),
};
