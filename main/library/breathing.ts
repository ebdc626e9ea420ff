import { setImmediate as breathe } from 'node:timers/promises';

const AT_A_TIME = 500;

/** Like `map`, but lets the window's input through while it works on a long list. */
export async function mapInTurns<From, To>(items: Iterable<From>, turn: (item: From) => To): Promise<To[]> {
  const done: To[] = [];
  for (const item of items) if (done.push(turn(item)) % AT_A_TIME === 0) await breathe();
  return done;
}

export async function bytesOf(pieces: Iterable<string>): Promise<Buffer> {
  return Buffer.concat(await mapInTurns(pieces, (piece) => Buffer.from(piece)));
}
