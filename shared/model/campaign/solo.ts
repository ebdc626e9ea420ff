import { z } from 'zod';
import { GEAR_FIELDS } from '../content/item';
import { slug } from '../content/monster';
import { adventureSchema, entryId, shapesSchema } from '../content/solo-adventure';
import { id, name, prose } from '../fields';
import { fightSchema } from './fight';
import { logLineSchema } from './log';

const skeletonSchema = z.object({ id, name, ...GEAR_FIELDS });

/** What play has written in one entry's margin. It lasts from one character to the next. */
export const marginSchema = z.object({
  note: prose.default(''),
  /** The lists of things that are gone, as the entry writes them. */
  taken: z.array(z.string()).default([]),
  skeletons: z.array(skeletonSchema).default([]),
});

/** One character's way through an adventure. The character is the party's own record. */
const runSchema = z.object({
  heroId: id,
  entryId,
  visited: z.array(entryId).default([]),
  /** The entries whose monsters this character has slain or driven off. */
  cleared: z.array(entryId).default([]),
  /** Those whose monsters it has got past, and left there. */
  outwitted: z.array(entryId).default([]),
  /** What has happened since the entry was reached. */
  events: z.array(logLineSchema).default([]),
  fight: fightSchema.nullable().default(null),
  /** The treasure of the monster being fought, if it is a wanderer. */
  wandering: z.string().nullable().default(null),
  /** Whether the entry's own monster is still to be met, after a wanderer. */
  waiting: z.boolean().default(false),
  /** The character ran from a monster, and can only go on. */
  chased: z.boolean().default(false),
  /** A rest was broken, and the spell book is studied once the fight is over. */
  studying: z.boolean().default(false),
  /** Whether the entries that lie open from here can be read. */
  scouting: z.boolean().default(false),
  fate: z.enum(['fallen', 'finished']).nullable().default(null),
});

/** An adventure, with the marks of everyone who has played it. */
export const bookSchema = z.object({
  id,
  adventure: adventureSchema,
  margins: z.record(entryId, marginSchema).default({}),
  /** What the player has added to each place's map. */
  sketches: z.record(slug, shapesSchema).default({}),
  run: runSchema.nullable().default(null),
});

export const SOLO_FIELDS = {
  /** A solo game is a campaign of its own, in its own folder. No command changes this. */
  isSoloGame: z.boolean().default(false),
  soloBooks: z.record(id, bookSchema).default({}),
  /** The one that is open. */
  soloBookId: id.nullable().default(null),
};

export const newRun = (heroId: string, start: string): Run => runSchema.parse({ heroId, entryId: start });

export type SoloBook = z.infer<typeof bookSchema>;
export type Run = z.infer<typeof runSchema>;
export type SoloNote = z.infer<typeof marginSchema>;
export type Skeleton = z.infer<typeof skeletonSchema>;
