import { randomUUID } from 'node:crypto';
import { mkdir, open, readFile, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@shared/errors';

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EACCES: 'permission was refused',
  EPERM: 'permission was refused',
  EROFS: 'the disk is read-only',
  ENOENT: 'the folder or file is not there',
  ENOTDIR: 'the folder is not there',
  EISDIR: 'a folder has that name',
  EBUSY: 'another program has the file open',
};
const RENAME_TRIES = 8;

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
async function renamePatiently(from: string, to: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await rename(from, to);
      return;
    } catch (error) {
      if (attempt === RENAME_TRIES || !['EPERM', 'EBUSY'].includes(codeOf(error))) throw error;
      await sleep(25 * attempt);
    }
  }
}

/** After a crash the file is wholly old or wholly new. */
export async function writeWhole(path: string, data: string | Uint8Array): Promise<void> {
  const temporary = join(dirname(path), `.${basename(path).slice(0, 40)}.${randomUUID().slice(0, 8)}.tmp`);
  try {
    const handle = await open(temporary, 'wx');
    try {
      await handle.writeFile(data);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await renamePatiently(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw error;
  }
  await syncFolder(dirname(path));
}

/** The text of a file that may have been through an editor; null when there is none. */
export async function readTextIfThere(path: string): Promise<string | null> {
  try {
    return new TextDecoder().decode(await readFile(path));
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return null;
    throw error;
  }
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
