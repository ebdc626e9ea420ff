import { SLOW_WRITE_MS } from './requests';

let waiting: (() => void) | null = null;

export function clearNow(): void {
  const tidy = waiting;
  waiting = null;
  tidy?.();
}

/**
 * Puts off clearing a field until its command's result arrives, so that the result need not queue behind a frame for
 * the field alone. Another key, or a slow write, ends the wait.
 */
export function clearOnReply(reply: Promise<unknown>, tidy: () => void): void {
  const tidyThis = (): void => {
    if (waiting === tidy) clearNow();
  };
  waiting = tidy;
  setTimeout(tidyThis, SLOW_WRITE_MS);
  void reply.then(tidyThis);
}
