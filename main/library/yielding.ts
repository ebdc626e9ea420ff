import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Steps } from '@shared/packs/compare';

const AT_A_TIME = 500;

/** Like `map`, but lets the window's input through while it works on a long list. */
export async function mapYielding<From, To>(items: Iterable<From>, turn: (item: From) => To): Promise<To[]> {
  const done: To[] = [];
  for (const item of items) if (done.push(turn(item)) % AT_A_TIME === 0) await yieldToEventLoop();
  return done;
}

export async function runYielding<Result>(steps: Steps<Result>): Promise<Result> {
  for (let taken = 1; ; taken++) {
    const step = steps.next();
    if (step.done) return step.value;
    if (taken % AT_A_TIME === 0) await yieldToEventLoop();
  }
}

export async function bytesOf(pieces: Iterable<string>): Promise<Buffer> {
  return Buffer.concat(await mapYielding(pieces, (piece) => Buffer.from(piece)));
}
