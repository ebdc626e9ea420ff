import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '@shared/errors';
import { importText } from '@shared/packs/import';
import { readSource } from '../read-source';
import type { ImportJob, WorkerMessage } from './run-import';

const { source, options } = workerData as ImportJob;
const tell = (message: WorkerMessage): void => parentPort?.postMessage(message);

try {
  tell({ progress: { done: 0, total: 1, label: 'Reading' } });
  tell({
    result:
      'text' in source
        ? importText(source.text, 'Pasted monsters', options)
        : await readSource(source.paths[0] ?? '', options),
  });
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  tell({ refusal: error.message });
}
