import { useEffect, useState } from 'react';
import type { OddsAnswer, OddsQuery, QuestionKind } from '@shared/simulator/questions';
import { cachedAnswer, keepAnswer } from '../../cache/odds';
import type { FromWorker, ToWorker } from './messages';
import workerUrl from './worker?worker&url';

export interface OddsProgress<Of extends QuestionKind> {
  readonly answer?: OddsAnswer<Of>;
  readonly done: boolean;
  readonly error?: string;
}

/** An idle worker is stopped after this long, to free its memory. */
const IDLE_MS = 30_000;

const listeners = new Map<number, (reply: FromWorker) => void>();
let worker: Worker | null = null;
let idle: number | undefined;
let lastJob = 0;

function stopWorker(): void {
  worker?.terminate();
  worker = null;
}

function forget(job: number): void {
  listeners.delete(job);
  clearTimeout(idle);
  if (listeners.size === 0) idle = window.setTimeout(stopWorker, IDLE_MS);
}

function post(message: ToWorker): void {
  clearTimeout(idle);
  if (!worker) {
    worker = new Worker(workerUrl, { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => listeners.get(data.job)?.(data);
    worker.onerror = ({ message }) => {
      stopWorker();
      for (const [job, listener] of listeners) listener({ job, done: true, error: message || 'its worker stopped' });
    };
  }
  worker.postMessage(message);
}

function requestAnswer<Of extends QuestionKind>(
  kind: Of,
  json: string,
  report: (progress: OddsProgress<Of>) => void,
): () => void {
  const job = ++lastJob;
  let dropped = false;
  // The worker's file is named by the hash of its code, so a change to any rule misses the cache too.
  const key = `${workerUrl} ${kind} ${json}`;
  void cachedAnswer(key).then((known) => {
    if (dropped) return;
    if (known !== undefined) {
      report({ answer: known as OddsAnswer<Of>, done: true });
      return;
    }
    listeners.set(job, (reply) => {
      if (reply.done) forget(job);
      if (reply.done && !reply.error) void keepAnswer(key, reply.answer);
      report(reply as OddsProgress<Of>);
    });
    post({ job, question: { kind, json } });
  });
  return () => {
    dropped = true;
    if (!listeners.has(job)) return;
    post({ job });
    forget(job);
  };
}

/** The answer so far. Until the first estimate for a changed question comes, the last answer stands, as `stale`. */
export function useAnswer<Of extends QuestionKind>(
  kind: Of,
  asked: OddsQuery<Of> | null,
): OddsProgress<Of> & { stale: boolean } {
  const json = asked && JSON.stringify(asked);
  const [latest, setLatest] = useState<OddsProgress<Of> & { json: string | null }>({ done: false, json });
  useEffect(
    () => (json === null ? undefined : requestAnswer(kind, json, (progress) => setLatest({ ...progress, json }))),
    [kind, json],
  );
  const stale = latest.json !== json;
  return stale ? { answer: latest.answer, done: false, stale } : { ...latest, stale };
}
