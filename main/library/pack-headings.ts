import { join } from 'node:path';
import { z } from 'zod';
import { readTextIfThere, writeAtomically } from '../storage/files';
import { SCHEMA_FINGERPRINT } from '../storage/schema-fingerprint';

const FILE = 'covers.cache';

const headingSchema = z.object({ name: z.string(), credit: z.string().optional(), count: z.int() });
const cacheSchema = z.object({ shape: z.literal(SCHEMA_FINGERPRINT), headings: z.record(z.string(), headingSchema) });

export type PackHeading = z.infer<typeof headingSchema>;

/** What this build found in each pack that it has checked, by hash. Losing it costs only one slow launch. */
export function readHeadings(folder: string): Promise<Record<string, PackHeading>> {
  return readTextIfThere(join(folder, FILE))
    .then((text) => cacheSchema.parse(JSON.parse(text ?? '')).headings)
    .catch(() => ({}));
}

export async function writeHeadings(folder: string, headings: Record<string, PackHeading>): Promise<void> {
  await writeAtomically(join(folder, FILE), JSON.stringify({ shape: SCHEMA_FINGERPRINT, headings })).catch(
    () => undefined,
  );
}
