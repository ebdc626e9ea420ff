import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { InputError } from '@shared/errors';
import type { ImportOptions, ImportProgress, ImportResult, ImportSource } from '@shared/packs/import-result';
import { codeOf } from '../../storage/files';

export interface ImportJob {
  readonly source: ImportSource;
  readonly options: ImportOptions;
  /** A folder for working copies. A stopped worker cannot tidy up, so it belongs to the caller. */
  readonly scratch: string;
}

export type WorkerMessage = { progress: ImportProgress } | { result: ImportResult } | { refusal: string };

interface Control {
  readonly signal: AbortSignal;
  readonly onProgress: (progress: ImportProgress) => void;
}

function outcomeOf(worker: Worker, { signal, onProgress }: Control): Promise<ImportResult> {
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason as Error), { once: true });
    worker.on('message', (message: WorkerMessage) => {
      if ('result' in message) resolve(message.result);
      else if ('refusal' in message) reject(new InputError(message.refusal));
      else if (!signal.aborted) onProgress(message.progress);
    });
    worker.on('error', (error: Error) => {
      const tooBig = codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY';
      reject(tooBig ? new InputError('There is too much here to read at once. Import it in parts.') : error);
    });
    worker.on('exit', () => reject(new Error('The import stopped before it was done.')));
  });
}

/**
 * Reads files, folders, zips or text on a thread of its own. Rejects with an InputError when nothing can be used, and
 * with the signal's reason when cancelled.
 */
export async function runImport(source: ImportSource, options: ImportOptions, control: Control): Promise<ImportResult> {
  const scratch = await mkdtemp(join(tmpdir(), 'lanthorn-import-'));
  let worker: Worker | undefined;
  try {
    control.signal.throwIfAborted();
    const workerData: ImportJob = { source, options, scratch };
    worker = new Worker(join(import.meta.dirname, 'import-worker.js'), { workerData });
    return await outcomeOf(worker, control);
  } finally {
    await worker?.terminate();
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
