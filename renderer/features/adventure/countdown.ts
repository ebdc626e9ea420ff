const MINUTE = 60_000;

/**
 * Counts down from `leftMs`, waking once a minute and no oftener. It reports what is left each time, calls `ring` at
 * zero and begins again at `fullMs`. The function that it returns stops it, after one last report.
 */
export function countDownFrom(
  leftMs: number,
  fullMs: number,
  report: (leftMs: number) => void,
  ring: () => void,
): () => void {
  let left = leftMs;
  let since = 0;
  let timer: ReturnType<typeof setTimeout>;
  const step = (): number => left % MINUTE || MINUTE;
  const wait = (): void => {
    since = Date.now();
    timer = setTimeout(() => {
      left -= step();
      if (left <= 0) {
        left = fullMs;
        ring();
      }
      report(left);
      wait();
    }, step());
  };
  wait();
  return () => {
    clearTimeout(timer);
    report(left - Math.max(0, Math.min(step() - 1, Date.now() - since)));
  };
}
