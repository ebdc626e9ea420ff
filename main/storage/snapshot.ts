import { basename, join } from 'node:path';
import { type Ledger, ledgerSchema } from '@shared/campaign/ledger';
import { InputError, messageOf } from '@shared/errors';
import { z } from 'zod';
import { readTextIfThere, writeWhole } from './files';

export const SNAPSHOT_FILE = 'campaign.json';
const FORMAT = 'lanthorn-campaign';
const VERSION = 1;

const headSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const snapshotSchema = ledgerSchema.extend({ sequence: z.int().min(0) });

/** A ledger as it stood after the journal entry numbered `sequence`. */
export interface Snapshot {
  readonly ledger: Ledger;
  readonly sequence: number;
}

export async function writeSnapshot(folder: string, { ledger, sequence }: Snapshot): Promise<void> {
  // The campaign is laid out to be read; the long lists take a line for each entry.
  const list = (entries: readonly unknown[]): string =>
    `[${entries.map((entry) => `\n${JSON.stringify(entry)}`).join(',')}\n]`;
  const fields = [
    `"format": "${FORMAT}"`,
    `"version": ${VERSION}`,
    `"sequence": ${sequence}`,
    `"campaign": ${JSON.stringify(ledger.campaign, null, 2)}`,
    `"log": ${list(ledger.log)}`,
    `"undo": ${list(ledger.undo)}`,
    `"redo": ${list(ledger.redo)}`,
  ];
  await writeWhole(join(folder, SNAPSHOT_FILE), `{\n${fields.join(',\n')}\n}\n`);
}

export async function readSnapshot(folder: string): Promise<Snapshot> {
  const text = await readTextIfThere(join(folder, SNAPSHOT_FILE));
  if (text === null)
    throw new InputError(`There is no campaign at ${folder}. Choose the folder that holds ${SNAPSHOT_FILE}.`);
  const damaged = (why: string): InputError =>
    new InputError(
      `${SNAPSHOT_FILE} in ${basename(folder)} cannot be read: ${why}. Nothing in the folder was changed.`,
    );
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw damaged(messageOf(error));
  }
  const head = headSchema.safeParse(json);
  if (!head.success) throw damaged('it is not a Lanthorn campaign');
  if (head.data.version > VERSION) {
    throw new InputError(
      `${basename(folder)} was saved by a newer Lanthorn (format ${head.data.version}). Update the app to open it.`,
    );
  }
  const parsed = snapshotSchema.safeParse(json);
  if (!parsed.success)
    throw damaged(`${parsed.error.issues[0]?.path.join('.') ?? ''}: ${parsed.error.issues[0]?.message ?? ''}`);
  const { sequence, ...ledger } = parsed.data;
  return { ledger, sequence };
}
