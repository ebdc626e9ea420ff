import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { unlessMissing, writeAtomically } from '../storage/files';

const MOST_BYTES = 500 * 1024 * 1024;

export interface PackVersion {
  readonly id: string;
  readonly hash: string;
}

/** Whole copies of packs, each an ordinary pack file. Undo and the backups start from them. */
export class PackVersions {
  constructor(readonly folder: string) {}

  async keep(version: PackVersion, bytes: Uint8Array): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    await writeAtomically(this.pathOf(version), bytes);
  }

  read(version: PackVersion): Promise<Buffer> {
    return readFile(this.pathOf(version));
  }

  /** The newest first. */
  async list(): Promise<(PackVersion & { size: number; at: number })[]> {
    const files = (await unlessMissing(readdir(this.folder))) ?? [];
    const versions = [];
    for (const file of files) {
      const [, id, hash] = /^(.+)\.([0-9a-f]{16})\.json$/.exec(file) ?? [];
      if (!id || !hash) continue;
      const { size, mtimeMs } = await stat(join(this.folder, file));
      versions.push({ id, hash, size, at: mtimeMs });
    }
    return versions.sort((a, b) => b.at - a.at);
  }

  /** The packs that have a copy or a history here. */
  async ids(): Promise<string[]> {
    const files = (await unlessMissing(readdir(this.folder))) ?? [];
    return files.flatMap((file) => /^(.+)\.(?:[0-9a-f]{16}\.json|log)$/.exec(file)?.[1] ?? []);
  }

  /** Lets the oldest go once there is too much, but never a pack's latest. */
  async prune(): Promise<void> {
    const seen = new Set<string>();
    let bytes = 0;
    for (const version of await this.list()) {
      bytes += version.size;
      if (bytes > MOST_BYTES && seen.has(version.id)) await rm(this.pathOf(version));
      seen.add(version.id);
    }
  }

  private pathOf({ id, hash }: PackVersion): string {
    return join(this.folder, `${id}.${hash}.json`);
  }
}
