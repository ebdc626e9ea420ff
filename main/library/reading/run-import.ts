import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ImportOptions, ImportResult, ImportSource } from '@shared/import/monsters/result';
import type { Control } from '../../capped/capped-process';
import { readCapped } from '../../capped/read-capped';

/**
 * Reads files, folders, zips or text. Rejects with an InputError when nothing can be used, and with the signal's
 * reason when cancelled.
 */
export async function runImport(source: ImportSource, options: ImportOptions, control: Control): Promise<ImportResult> {
  // A reader that is stopped cannot tidy up, so the folder for its working copies is made here.
  const scratch = await mkdtemp(join(tmpdir(), 'lanthorn-import-'));
  try {
    return await readCapped('monsters', [source, options, scratch], control);
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
