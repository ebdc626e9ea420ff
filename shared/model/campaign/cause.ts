import { z } from 'zod';

/** Where an effect comes from, with the rolls that all its targets share. It is stored while a save is awaited. */
export const causeSchema = z.object({
  name: z.string(),
  level: z.int(),
  isSpell: z.boolean(),
  spellLevel: z.int().optional(),
  /** It is a power that was triggered, and so triggers no other. */
  isReaction: z.boolean().optional(),
  /** What it comes from, for the save: "wand", "breath". */
  tags: z.array(z.string()).optional(),
  /** The item whose power it is. */
  itemId: z.string().optional(),
  /** The damage of the hit that carried it. */
  blow: z.int().optional(),
  /** How many targets it has. */
  among: z.int().optional(),
  /** Amounts already rolled, so that one fireball burns everyone alike. */
  rolled: z.record(z.string(), z.object({ total: z.number(), why: z.string(), dice: z.int() })),
});

export type Cause = z.infer<typeof causeSchema>;
