import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError, messageOf } from '@shared/base/errors';
import type { Paper, Printable } from '@shared/ipc/fields';
import { readTextIfThere } from '../storage/files';

// The command line is plain Node and only Electron can print, so the two pass a job through a scratch folder.
export const PRINT_JOB = 'LANTHORN_PRINT_JOB';
const JOB_FILE = 'job.json';
/** Empty after success; otherwise the message. */
const OUTCOME_FILE = 'outcome.txt';

export interface PrintJob {
  readonly sheet: Printable;
  readonly paper: Paper;
  readonly target: string;
  /** The campaign's, for its pictures. */
  readonly campaignFolder: string;
}

/** The command line's half. `runElectron` resolves to what Electron wrote to standard error. */
export async function submitJob(job: PrintJob, runElectron: (folder: string) => Promise<string>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'lanthorn-print-'));
  try {
    await writeFile(join(folder, JOB_FILE), JSON.stringify(job));
    const said = await runElectron(folder);
    const outcome = await readTextIfThere(join(folder, OUTCOME_FILE));
    if (outcome !== '') throw new InputError(outcome ?? `Electron could not print the PDF.\n${said.trim()}`);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Electron's half. */
export async function printJob(folder: string, print: (job: PrintJob) => Promise<unknown>): Promise<void> {
  const job = JSON.parse(await readFile(join(folder, JOB_FILE), 'utf8')) as PrintJob;
  await writeFile(join(folder, OUTCOME_FILE), await print(job).then(() => '', messageOf));
}
