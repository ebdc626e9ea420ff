import { z } from 'zod';
import { name } from '../fields';

/** A word that rules match on. */
export const tagSchema = z.object({
  id: name.toLowerCase().describe('The word itself, as effects, traits and monsters write it.'),
  name,
  group: z
    .enum(['harm', 'source', 'creature', 'item', 'check'])
    .optional()
    .describe('What it is said of: a kind of harm, what brings the harm, a creature, an item, or a check.'),
  aliases: z.array(name.toLowerCase()).max(20).optional().describe('Other words for it, which import replaces.'),
});
