import { z } from 'zod';

/**
 * The entries of the library packs that a campaign has on, by "KIND/ID", so that its rules can be built from the campaign
 * alone. Main keeps it in step with the library, outside the undo history. Each entry is checked when it is used, so a
 * faulty one cannot stop the campaign from opening.
 */
export const packCopiesSchema = z.record(z.string(), z.object({ packId: z.string(), entry: z.unknown() }));

export type PackCopies = z.infer<typeof packCopiesSchema>;
