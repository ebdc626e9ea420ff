import { SLOW_WRITE_MS } from './requests';

let waiting: (() => void) | null = null;

export function clearNow(): void {
  const clear = waiting;
  waiting = null;
  clear?.();
}

/**
 * Puts off clearing a field until its command's result arrives, so that the result need not queue behind a frame for
 * the field alone. Another key, or a slow write, ends the wait.
 */
export function clearOnReply(reply: Promise<unknown>, clear: () => void): void {
  const clearIfWaiting = (): void => {
    if (waiting === clear) clearNow();
  };
  waiting = clear;
  setTimeout(clearIfWaiting, SLOW_WRITE_MS);
  void reply.then(clearIfWaiting);
}
