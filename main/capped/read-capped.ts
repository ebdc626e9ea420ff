import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { CappedProcess, type Control } from './capped-process';
import type { Limits } from './messages';
import type { Jobs } from './reader-worker';

const SMALL: Limits = { megabytes: 500, seconds: 20 };
const MEDIUM: Limits = { megabytes: 1500, seconds: 60 };
const LARGE: Limits = { megabytes: 2000, seconds: 180 };

const LIMITS: Readonly<Record<keyof Jobs, Limits>> = {
  monsters: LARGE,
  isMap: MEDIUM,
  map: MEDIUM,
  picture: MEDIUM,
  halfPicture: LARGE,
  archive: LARGE,
  carriedPack: LARGE,
  houseRules: SMALL,
  soloBook: SMALL,
  inspect: LARGE,
  convert: LARGE,
};

/** An archive is in memory this many times over: as read, in pieces, joined, and on its way back. */
const ARCHIVE_COPIES = 5;
const MOST_ARCHIVE_MEGABYTES = 1000;
const SPARE_MS = 3000;

/** Each dropped file is first asked whether it is a map, so that process is kept for the job that follows. */
let spare: { reader: CappedProcess; timer: NodeJS.Timeout } | null = null;

function takeSpare(): CappedProcess | undefined {
  const reader = spare?.reader;
  clearTimeout(spare?.timer);
  spare = null;
  return reader;
}

async function limitsFor(job: keyof Jobs, path: unknown): Promise<Limits> {
  const file = job === 'archive' ? await stat(String(path)).catch(() => null) : null;
  const more = ARCHIVE_COPIES * Math.min(MOST_ARCHIVE_MEGABYTES, Math.floor((file?.size ?? 0) / 2 ** 20));
  return { ...LIMITS[job], megabytes: LIMITS[job].megabytes + more };
}

/** Reads an outside file in a process of its own, so that no file can hang or end the app. */
export async function readCapped<Job extends keyof Jobs>(
  job: Job,
  args: Parameters<Jobs[Job]>,
  control?: Control,
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  const [source] = args;
  const [path, second] = typeof source === 'string' ? [source] : 'paths' in source ? source.paths : [];
  const what = path === undefined ? 'The text' : second === undefined ? basename(path) : 'The selection';
  const order = { job, args, limits: await limitsFor(job, source) };
  const kept = takeSpare();
  const reader = kept?.isAlive ? kept : await CappedProcess.start(join(import.meta.dirname, 'reader-worker.js'));
  let isKept = false;
  try {
    const result = await reader.run(order, what, control);
    isKept = job === 'isMap' && spare === null;
    if (isKept) spare = { reader, timer: setTimeout(() => void takeSpare()?.stop(), SPARE_MS) };
    return result as Awaited<ReturnType<Jobs[Job]>>;
  } finally {
    if (!isKept) await reader.stop();
  }
}
