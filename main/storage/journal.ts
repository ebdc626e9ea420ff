import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { type Step, stepSchema } from '@shared/campaign/ledger';
import { z } from 'zod';
import { readTextIfThere } from './files';

export const JOURNAL_FILE = 'journal.log';
const CHECKSUM_LENGTH = 12;

const entrySchema = z.object({ sequence: z.int(), step: stepSchema });

function checksumOf(json: string): string {
  return createHash('sha256').update(json).digest('hex').slice(0, CHECKSUM_LENGTH);
}

/** Writes an entry at `offset`, over anything that a failed write left there, and returns the new length. */
export async function appendEntry(folder: string, offset: number, sequence: number, step: Step): Promise<number> {
  const json = JSON.stringify({ sequence, step });
  const line = Buffer.from(`${checksumOf(json)} ${json}\n`);
  // Opened each time, so that a folder that has gone is an error and not a write into nothing.
  const handle = await open(join(folder, JOURNAL_FILE), 'r+');
  try {
    for (let written = 0; written < line.length;) {
      written += (await handle.write(line, written, line.length - written, offset + written)).bytesWritten;
    }
    await handle.truncate(offset + line.length);
    await handle.datasync();
  } catch (error) {
    await handle.truncate(offset).catch(() => undefined);
    throw error;
  } finally {
    await handle.close();
  }
  return offset + line.length;
}

export interface Journal {
  /** The sound steps that follow the snapshot, in order. */
  readonly steps: readonly Step[];
  /** The first line that could not be used. A last line cut short was never shown as saved, and is no damage. */
  readonly damagedLine: number | null;
  readonly isEmpty: boolean;
}

function entryIn(line: string): z.infer<typeof entrySchema> | undefined {
  const json = line.slice(CHECKSUM_LENGTH + 1);
  return line.slice(0, CHECKSUM_LENGTH) === checksumOf(json) ? entrySchema.safeParse(JSON.parse(json)).data : undefined;
}

export async function readJournal(folder: string, after: number): Promise<Journal> {
  const text = await readTextIfThere(join(folder, JOURNAL_FILE));
  const lines = (text ?? '').split(/\r?\n/);
  const steps: Step[] = [];
  for (const [index, line] of lines.entries()) {
    const entry = entryIn(line);
    if (line === '' || (entry && entry.sequence <= after)) continue;
    if (entry?.sequence === after + steps.length + 1) steps.push(entry.step);
    else if (entry || index < lines.length - 1) return { steps, damagedLine: index + 1, isEmpty: false };
  }
  return { steps, damagedLine: null, isEmpty: text === '' };
}
