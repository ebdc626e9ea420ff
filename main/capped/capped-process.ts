import { fork } from 'node:child_process';
import type { EventEmitter } from 'node:events';
import { deserialize, serialize } from 'node:v8';
import { InputError } from '@shared/base/errors';
import { grouped } from '@shared/base/words';
import type { ImportProgress } from '@shared/import/monsters/result';
import type { ReaderRequest, Reply } from './messages';

export interface Control {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: ImportProgress) => void;
}

interface Child {
  readonly events: EventEmitter;
  readonly send: (bytes: Buffer) => void;
  readonly kill: () => void;
}

/** The packaged app cannot be run as plain Node, so it starts one of Electron's own processes. */
async function spawn(entry: string): Promise<Child> {
  if ((process as Partial<NodeJS.Process>).type !== 'browser') {
    const child = fork(entry, {
      serialization: 'advanced',
      execArgv: [],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    return { events: child, send: (bytes) => void child.send(bytes), kill: () => void child.kill('SIGKILL') };
  }
  const { utilityProcess } = await import('electron');
  const child = utilityProcess.fork(entry, [], { serviceName: 'Lanthorn file reader', stdio: 'ignore' });
  const kill = (): void => {
    if (child.pid === undefined) child.once('spawn', kill);
    else child.kill();
  };
  return { events: child, send: (bytes) => child.postMessage(bytes), kill };
}

/** A process that does jobs within limits of time and memory. However one fails, the caller gets only an error. */
export class CappedProcess {
  private hasEnded = false;
  private readonly ended: Promise<void>;

  private constructor(private readonly child: Child) {
    this.ended = new Promise((resolve) => {
      const end = (): void => {
        this.hasEnded = true;
        resolve();
      };
      child.events.on('exit', end).on('error', end);
    });
  }

  static async start(entry: string): Promise<CappedProcess> {
    return new CappedProcess(await spawn(entry));
  }

  get isAlive(): boolean {
    return !this.hasEnded;
  }

  /** `what` names the input in a message. Rejects with an InputError, or with the signal's reason when cancelled. */
  async run(order: ReaderRequest, what: string, { signal, onProgress }: Control = {}): Promise<unknown> {
    signal?.throwIfAborted();
    const { megabytes, seconds } = order.limits;
    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise((resolve, reject) => {
        const fail = (cause: string): void =>
          reject(new InputError(`${what} could not be read: ${cause}. Nothing was changed.`));
        timer = setTimeout(() => fail(`it took over ${seconds} seconds`), seconds * 1000);
        signal?.addEventListener('abort', () => reject(signal.reason as Error), { once: true });
        void this.ended.then(() => fail(`it needed over ${grouped(megabytes)} MB of memory, or broke the reader`));
        this.child.events.on('message', (bytes: Uint8Array) => {
          const reply = deserialize(bytes) as Reply;
          if ('result' in reply) resolve(reply.result);
          else if ('refusal' in reply) reject(new InputError(reply.refusal));
          else if ('failure' in reply) fail(reply.failure.replace(/\.$/, ''));
          else onProgress?.(reply.progress);
        });
        this.child.send(serialize(order));
      });
    } finally {
      clearTimeout(timer);
      this.child.events.removeAllListeners('message');
    }
  }

  stop(): Promise<void> {
    if (!this.hasEnded) this.child.kill();
    return this.ended;
  }
}
