import { open, readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Ancestry } from './ancestry';
import { type Backups, BACKUPS_FOLDER, type CampaignFiles, type StoredBackup } from './backups';
import { TEMPORARY, textOf, unlessMissing } from './files';
import { JOURNAL_FILE, looksLikeJournal } from './journal';
import { readHeader, HEAD_BYTES, isSealed, SNAPSHOT_FILE } from './snapshot';

/** Where a version of a campaign may be read from: a snapshot under any name, or a backup. */
export interface Source {
  readonly file: string;
  /** When it was written. */
  readonly at: number;
  readonly sequence?: number;
  /** Missing where only reading it in full will tell. */
  readonly ancestry?: Ancestry;
  readonly backup?: StoredBackup;
  readonly read: () => Promise<CampaignFiles>;
}

export interface FoundFile {
  readonly file: string;
  readonly at: number;
  readonly bytes: Buffer;
}

/** Every sync service names a conflicted copy in its own way, so a file is known by how it begins. */
export async function kindOfFile(path: string): Promise<'snapshot' | 'journal' | null> {
  try {
    if (!(await stat(path)).isFile()) return null;
    const handle = await open(path, 'r');
    const { buffer } = await handle.read(Buffer.alloc(HEAD_BYTES)).finally(() => handle.close());
    const head = textOf(buffer);
    return readHeader(head).isOurs ? 'snapshot' : looksLikeJournal(head) ? 'journal' : null;
  } catch {
    return null;
  }
}

export function snapshotSource({ file, at, bytes }: FoundFile): Source {
  const end = bytes.indexOf('\n"campaign": ');
  const { sequence, ancestry } = readHeader(textOf(bytes.subarray(0, Math.max(end, HEAD_BYTES))));
  const read = (): Promise<CampaignFiles> => Promise.resolve({ snapshot: bytes, journal: null });
  return { file, at, sequence, ancestry: isSealed(bytes) ? ancestry : undefined, read };
}

export function backupSource(backups: Backups, backup: StoredBackup): Source {
  const { id, at, sequence, ancestry } = backup;
  return { file: join(BACKUPS_FOLDER, id), at, sequence, ancestry, backup, read: () => backups.read(backup) };
}

export async function writtenAt(path: string): Promise<number> {
  return (await unlessMissing(stat(path)))?.mtimeMs ?? 0;
}

/** The snapshots and journals that lie in a folder, but for those with the names given. */
export async function copiesIn(
  folder: string,
  except: readonly string[],
): Promise<{ snapshot: FoundFile[]; journal: FoundFile[] }> {
  const found = { snapshot: [] as FoundFile[], journal: [] as FoundFile[] };
  for (const file of (await unlessMissing(readdir(folder))) ?? []) {
    const path = join(folder, file);
    const kind = except.includes(file) || TEMPORARY.test(file) ? null : await kindOfFile(path);
    const bytes = kind && (await unlessMissing(readFile(path)));
    if (kind && bytes) found[kind].push({ file, at: await writtenAt(path), bytes });
  }
  return found;
}

/** Changes whenever a file comes into the folder or its backups, or leaves. */
export async function listingOf(folder: string): Promise<string> {
  const lists = [readdir(folder), readdir(join(folder, BACKUPS_FOLDER), { recursive: true })];
  return (await Promise.all(lists.map((list) => list.catch(() => [])))).join();
}

/** Whether a folder is a campaign's own, and not just a place where a snapshot has been put. */
export async function isCampaignFolder(folder: string): Promise<boolean> {
  const names = await readdir(folder).catch((): string[] => []);
  const hasSnapshot = names.includes(SNAPSHOT_FILE) && (await kindOfFile(join(folder, SNAPSHOT_FILE))) === 'snapshot';
  return names.includes(JOURNAL_FILE) || (hasSnapshot && names.includes(BACKUPS_FOLDER));
}
