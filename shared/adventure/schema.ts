import { z } from 'zod';
import { id, name, point, prose } from '../campaign/fields';

/** One numbered entry of the adventure's key. */
export const roomSchema = z.object({
  id,
  /** What the map shows: "4", "12a". */
  number: z.string().trim().min(1).max(8),
  name,
  readAloud: prose.default(''),
  secrets: prose.default(''),
  encounterId: id.nullable().default(null),
  /** Where its number stands on a map. */
  place: point.extend({ mapId: id }).nullable().default(null),
});

export type Room = z.infer<typeof roomSchema>;

/** The adventure's part of a campaign. */
export const ADVENTURE_FIELDS = { rooms: z.record(id, roomSchema).default({}) };
