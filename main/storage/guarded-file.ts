import { constants, type Stats } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { crc32 } from 'node:zlib';
import { readIfThere, unlessMissing, writeAtomically } from './files';

export class ChangedOutside extends Error {
  constructor(path: string) {
    super(`${basename(path)} was changed by another program`);
  }
}

interface Content {
  readonly size: number;
  readonly checksum: number;
}

const contentOf = (bytes: Buffer): Content => ({ size: bytes.length, checksum: crc32(bytes) });
const holds = (bytes: Buffer, { size, checksum }: Content): boolean =>
  bytes.length === size && crc32(bytes) === checksum;
const stampOf = ({ ino, size, mtimeMs, ctimeMs }: Stats): string => [ino, size, mtimeMs, ctimeMs].join();

/** A file that is written only while it holds what was last read from it or written to it here. */
export class GuardedFile {
  private known: Content = contentOf(Buffer.alloc(0));
  /** While this stays the same, the file need not be read. */
  private stamp: string | null = null;
  /** Recognises what a write that failed may have left. */
  private isOwnPartialWrite: ((bytes: Buffer) => boolean) | null = null;

  constructor(readonly path: string) {}

  async read(): Promise<Buffer | null> {
    const stats = await unlessMissing(stat(this.path));
    const bytes = await readIfThere(this.path);
    if (stats && bytes) this.settle(contentOf(bytes), stats);
    return bytes;
  }

  /** Resolves to whether the file is there. A sync client may touch a file or put it back, so content decides. */
  async check(): Promise<boolean> {
    const stats = await unlessMissing(stat(this.path));
    if (stats && stampOf(stats) === this.stamp) return true;
    const bytes = await readIfThere(this.path);
    if (!stats || !bytes) return false;
    if (!holds(bytes, this.known) && !this.isOwnPartialWrite?.(bytes)) throw new ChangedOutside(this.path);
    this.settle(contentOf(bytes), stats);
    return true;
  }

  async replace(bytes: Buffer): Promise<void> {
    const next = contentOf(bytes);
    await writeAtomically(this.path, bytes, async () => {
      await this.check();
      this.isOwnPartialWrite = (found) => holds(found, next);
    });
    this.settle(next, await stat(this.path));
  }

  /** To follow `check`. It can only add to the end, so even a writer that slips in between loses nothing. */
  async append(bytes: Buffer): Promise<void> {
    const { known } = this;
    const next = { size: known.size + bytes.length, checksum: crc32(bytes, known.checksum) };
    this.isOwnPartialWrite = (found) =>
      holds(found.subarray(0, known.size), known) &&
      found.subarray(known.size).equals(bytes.subarray(0, found.length - known.size));
    // Opened each time, so that a folder that has gone is an error and not a write into nothing.
    const handle = await open(this.path, constants.O_WRONLY | constants.O_APPEND);
    try {
      await handle.writeFile(bytes);
      await handle.datasync();
      const stats = await handle.stat();
      if (stats.size !== next.size) throw new ChangedOutside(this.path);
      this.settle(next, stats);
    } finally {
      await handle.close();
    }
  }

  private settle(content: Content, stats: Stats): void {
    this.known = content;
    this.stamp = stats.size === content.size ? stampOf(stats) : null;
    this.isOwnPartialWrite = null;
  }
}
