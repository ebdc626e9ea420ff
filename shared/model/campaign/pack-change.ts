import { z } from 'zod';
import { name } from '../fields';
import { packCopiesSchema } from './pack-copies';

/** A pack's hash, or null for its not being in the library. */
const version = z
  .string()
  .regex(/^[0-9a-f]{16}$/)
  .nullable();

/** A pack's id is its file's name. */
export const packChangeSchema = z.object({ packId: name.regex(/^[^/\\]+$/), from: version, to: version });

export type PackChange = z.infer<typeof packChangeSchema>;

export const LIBRARY_FIELDS = {
  /**
   * The latest change to the library that was made from this campaign. The library follows it as it is undone and
   * redone, which puts packs into the one undo history.
   */
  packChange: packChangeSchema.extend({ number: z.int() }).nullable().default(null),
  packCopies: packCopiesSchema.default({}),
};
