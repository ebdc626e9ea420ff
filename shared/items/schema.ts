import { z } from 'zod';
import { id, name } from '../campaign/fields';
import { powerSchema, traitsSchema } from '../effects/schema';

export const itemSchema = z.object({
  id,
  name,
  count: z.int().min(0).default(1),
  worn: z.boolean().default(false),
  /** What it gives while worn. */
  traits: traitsSchema.optional(),
  powers: z.array(powerSchema).optional(),
  charges: z.int().min(0).optional(),
});

export type Item = z.infer<typeof itemSchema>;

/** What a character owns. Coins are counted by name: "gold", "silver", "copper". */
export const GEAR_FIELDS = {
  gear: z.array(itemSchema).default([]),
  coins: z.record(name, z.number().min(0)).default({}),
};

/** The items' part of a campaign. */
export const ITEM_FIELDS = {};
