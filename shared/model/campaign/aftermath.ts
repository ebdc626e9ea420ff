import { z } from 'zod';
import { id, name, prose } from '../fields';

/** What the card that ends a fight shows, besides the fight's record among the victories. */
export const aftermathSchema = z.object({
  victoryId: id,
  outcome: z.enum(['won', 'lost', 'escaped', 'unfinished']),
  /** The characters who were down or dead at the end. */
  fallenIds: z.array(id),
  /** The treasure that is there to be taken. */
  hoardIds: z.array(id),
  /** The weapons of the defeated, by the ids of their entries. */
  weapons: z.array(z.object({ base: name, count: z.int().min(1) })),
  /** The treasure types that the monsters keep at home, until they are rolled. */
  lairTypes: z.string().max(2000),
  /** Who got what, once it has been shared. */
  shares: z.array(z.object({ name, xp: z.int(), got: prose })).nullable(),
});

export type Aftermath = z.infer<typeof aftermathSchema>;
