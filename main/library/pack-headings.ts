import { join } from 'node:path';
import { z } from 'zod';
import { allEntries } from '@shared/model/content/content';
import { type Pack, packSchema } from '@shared/model/content/pack';
import { readTextIfThere, writeAtomically } from '../storage/files';
import { checksumOf } from '../storage/schema-fingerprint';

const FILE = 'covers.cache';
const PACK_FINGERPRINT = checksumOf(packSchema);

const headingSchema = packSchema
  .pick({ name: true, credit: true, ruleset: true })
  .extend({ count: z.int(), entryCount: z.int() });
const cacheSchema = z.object({ shape: z.literal(PACK_FINGERPRINT), headings: z.record(z.string(), headingSchema) });

export type PackHeading = z.infer<typeof headingSchema>;

export function headingOf(pack: Pack): PackHeading {
  const { name, credit, ruleset, monsters } = pack;
  return { name, credit, ruleset, count: monsters.length, entryCount: allEntries(pack).length };
}

/** What this build found in each pack that it has checked, by hash. Losing it costs only one slow launch. */
export function readHeadings(folder: string): Promise<Record<string, PackHeading>> {
  return readTextIfThere(join(folder, FILE))
    .then((text) => cacheSchema.parse(JSON.parse(text ?? '')).headings)
    .catch(() => ({}));
}

export async function writeHeadings(folder: string, headings: Record<string, PackHeading>): Promise<void> {
  await writeAtomically(join(folder, FILE), JSON.stringify({ shape: PACK_FINGERPRINT, headings })).catch(
    () => undefined,
  );
}
