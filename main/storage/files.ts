import { createHash, randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError, messageOf } from '@shared/base/errors';

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EACCES: 'permission was refused',
  EPERM: 'permission was refused',
  EROFS: 'the disk is read-only',
  ENOENT: 'the folder or file is not there',
  ENOTDIR: 'the folder is not there',
  EISDIR: 'a folder has that name',
  EIO: 'the disk reported a fault',
  EBUSY: 'another program has the file open',
};
const RENAME_TRIES = 8;
export const TEMPORARY = /^\..+\.[0-9a-f]{8}\.tmp$/;
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? messageOf(error);
}

async function syncFolder(folder: string): Promise<void> {
  // Windows cannot open a folder, and flushes its entries with the file.
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

/** Virus scanners and sync clients hold files for a moment on Windows. */
async function renameWithRetry(from: string, to: string, lastCheck?: () => Promise<void>): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    await lastCheck?.();
    try {
      await rename(from, to);
      return;
    } catch (error) {
      if (attempt === RENAME_TRIES || !['EPERM', 'EBUSY'].includes(codeOf(error))) throw error;
      await sleep(25 * attempt);
    }
  }
}

/** After a crash the file is wholly old or wholly new. `lastCheck` can throw to leave it as it is. */
export async function writeAtomically(
  path: string,
  data: string | Uint8Array,
  lastCheck?: () => Promise<void>,
): Promise<void> {
  const temporary = join(dirname(path), `.${basename(path).slice(0, 40)}.${randomUUID().slice(0, 8)}.tmp`);
  try {
    const handle = await open(temporary, 'wx');
    try {
      await handle.writeFile(data);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await renameWithRetry(temporary, path, lastCheck);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw error;
  }
  await syncFolder(dirname(path));
}

/** Writes a file that the referee has asked for, whole or not at all. */
export async function writeOrExplain(path: string, data: string | Uint8Array): Promise<void> {
  await writeAtomically(path, data).catch((error: unknown) => {
    throw new InputError(`${path} could not be written: ${causeOf(error)}.`);
  });
}

/** Removes what writes that were killed half-way have left. */
export async function sweepTemporaries(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((each) => TEMPORARY.test(each))) {
    const path = join(folder, name);
    await stat(path)
      .then(({ mtimeMs }) => (Date.now() - mtimeMs > ABANDONED_AFTER_MS ? rm(path) : undefined))
      .catch(() => undefined);
  }
}

export function unlessMissing<Result>(job: Promise<Result>): Promise<Result | null> {
  return job.catch((error: unknown) => {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return null;
    throw error;
  });
}

export function readIfThere(path: string): Promise<Buffer | null> {
  return unlessMissing(readFile(path));
}

/** The text of one of the app's own files, which an editor may have saved again with a byte order mark. */
export function textOf(bytes: Buffer): string {
  return legacyHookDecode(bytes, 'utf-8');
}

export async function readTextIfThere(path: string): Promise<string | null> {
  const bytes = await readIfThere(path);
  return bytes && textOf(bytes);
}

export function digestOf(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

/** In UTC, and in a form that sorts: 2026-03-14 19.05.00. */
export function timeForName(at: number): string {
  return new Date(at).toISOString().slice(0, 19).replace('T', ' ').replaceAll(':', '.');
}

/** The name for the copy that is kept of a file before it is overwritten. */
export function damagedName(file: string, bytes: Buffer, why: 'damaged' | 'kept' = 'damaged'): string {
  const { name, ext } = parse(file);
  return `${name}-${why}-${digestOf(bytes).slice(0, 8)}${ext}`;
}

/** Never makes the parent, which may be on a drive that has been unplugged. */
export async function makeSubfolder(folder: string): Promise<void> {
  await mkdir(folder).catch((error: unknown) => {
    if (codeOf(error) !== 'EEXIST') throw error;
  });
}

/** A user's text as one file name that every system accepts. */
export function safeFileName(text: string): string {
  const tidy = text.replace(/[\p{Cc}\p{Cf}<>:"/\\|?*]/gu, ' ').replace(/\s+/g, ' ');
  const name = Array.from(tidy)
    .slice(0, 56)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '');
  return /^(?:(?:con|prn|aux|nul|com\d|lpt\d)(?:\..*)?)?$/i.test(name) ? `Untitled ${name}`.trim() : name;
}

/** Makes a folder that did not exist, numbering the name if it is taken. */
export async function makeFreshFolder(parent: string, name: string): Promise<string> {
  await mkdir(parent, { recursive: true });
  for (let number = 1; ; number++) {
    const folder = join(parent, safeFileName(name) + (number > 1 ? ` ${number}` : ''));
    try {
      await mkdir(folder);
    } catch (error) {
      if (codeOf(error) === 'EEXIST') continue;
      throw error;
    }
    await syncFolder(parent);
    return folder;
  }
}
