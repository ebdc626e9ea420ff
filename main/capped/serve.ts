import { deserialize, serialize } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { InputError } from '@shared/base/errors';
import { causeOf } from '../storage/files';
import type { ReaderRequest, Reply } from './messages';

/**
 * Runs on a thread of its own, since a job may never let go of the main one. It counts all of the process's memory,
 * where V8's own limit leaves out buffers. Its deadline is for a process whose parent has died.
 */
const WATCHDOG = `
  let [most, deadline] = [Infinity, Infinity];
  require('node:worker_threads').parentPort.on('message', ({ megabytes, seconds }) => {
    [most, deadline] = [megabytes * 2 ** 20, performance.now() + (seconds + 10) * 1000];
  });
  setInterval(() => {
    if (process.memoryUsage.rss() > most || performance.now() > deadline) process.kill(process.pid, 'SIGKILL');
  }, 20);
`;

/** Electron's processes have a port where Node's have a channel. */
const port = (process as Partial<NodeJS.Process>).parentPort;

export function reply(message: Reply): void {
  if (port) port.postMessage(serialize(message));
  else process.send?.(serialize(message));
}

/** Makes this process do the jobs that its parent orders, one at a time. */
export function serveJobs(jobs: Readonly<Record<string, (...args: never[]) => unknown>>): void {
  const watchdog = new Worker(WATCHDOG, { eval: true });
  watchdog.unref();
  const runRequest = async (bytes: Uint8Array): Promise<void> => {
    const { job, args, limits } = deserialize(bytes) as ReaderRequest;
    watchdog.postMessage(limits);
    try {
      reply({ result: await jobs[job]?.(...(args as never[])) });
    } catch (error) {
      reply(error instanceof InputError ? { refusal: error.message } : { failure: causeOf(error) });
    }
  };
  if (port) port.on('message', ({ data }) => void runRequest(data as Uint8Array));
  else process.on('message', (bytes) => void runRequest(bytes as Uint8Array));
}
