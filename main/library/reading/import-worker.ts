import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '@shared/errors';
import { readSources } from '../read-source';
import type { ImportJob, WorkerMessage } from './run-import';

const { source, options, scratch } = workerData as ImportJob;
const tell = (message: WorkerMessage): void => parentPort?.postMessage(message);

try {
  tell({ progress: { done: 0, total: 1, label: 'Reading' } });
  tell({ result: await readSources(source, options, { scratch, onProgress: (progress) => tell({ progress }) }) });
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  tell({ refusal: error.message });
}
