import { z } from 'zod';
import { trapSchema } from '@shared/model/campaign/adventure';
import { routineSchema } from '@shared/model/content/monster';
import { side } from '@shared/model/fields';

const words = z.array(z.string()).default([]);
const square = z.tuple([z.number(), z.number()]);

const bandSchema = z.object({
  id: z.string(),
  /** A choice for each of its variants, such as a dragon's age. */
  choices: words,
  /** One for each member. With `count` instead, they are rolled. */
  hitPoints: z.array(z.int()).default([]),
  count: z.int().optional(),
  names: words,
  routine: routineSchema.optional(),
});

const roomSchema = z.object({
  number: z.string(),
  name: z.string(),
  /** Where its fight begins, and where its number stands. */
  square,
  corner: square,
  readAloud: z.string(),
  secrets: z.string(),
  treasure: z.string().default(''),
  /** Coins and things that are laid out ready to share. */
  hoard: z.object({ name: z.string(), holds: words }).optional(),
  /** Whether it has the game's first trap, besides any of its own. */
  trapped: z.boolean().default(false),
  traps: z.array(trapSchema.omit({ id: true })).default([]),
  ambush: side.nullable().default(null),
  /** How far apart the odds put the sides, where the party does not come by the nearest door. */
  feet: z.int().optional(),
  monsters: z.array(bandSchema).default([]),
});

const memberSchema = z.object({
  line: z.string(),
  worn: words,
  gear: words,
  /** Magic that is carried, and known for what it is. */
  identified: words,
  spells: words,
  coins: z.record(z.string(), z.int()),
});

export const sampleSchema = z.object({
  name: z.string(),
  mapName: z.string(),
  premise: z.string(),
  notes: z.string(),
  party: z.array(memberSchema),
  rooms: z.array(roomSchema),
  wandering: z.object({ title: z.string(), dice: z.string(), rows: words }).optional(),
});

export type SampleRoom = z.infer<typeof roomSchema>;
export type SampleMember = z.infer<typeof memberSchema>;
