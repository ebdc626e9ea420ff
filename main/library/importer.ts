import { mustExist } from '@shared/base/errors';
import type { ImportOptions, ImportProgress, ImportSource } from '@shared/import/monsters/result';
import type { ImportSummary, PreviewedMonster } from '@shared/ipc/library';
import type { PackLibrary } from './packs';
import { PendingImport } from './pending-import';
import { runImport } from './reading/run-import';

/** One import at a time: starting another, or cancelling, stops the one that is being read. */
export class Importer {
  private reading: AbortController | null = null;
  private read: { source: ImportSource; pending: PendingImport } | null = null;

  constructor(
    private readonly library: PackLibrary,
    private readonly onProgress: (progress: ImportProgress) => void,
  ) {}

  get pending(): PendingImport {
    return mustExist(this.read, 'import').pending;
  }

  previewed(row: number): PreviewedMonster | null {
    return this.read?.pending.previewed(row) ?? null;
  }

  /** Resolves to null when cancelled. */
  async start(source: ImportSource): Promise<ImportSummary | null> {
    const pending = await this.run(source, {});
    return pending?.previewFor(pending.likelyDestination('text' in source)) ?? null;
  }

  /** When the source cannot be read that way, the earlier reading stands. */
  async reread(options: ImportOptions): Promise<ImportSummary | null> {
    const { source, pending } = mustExist(this.read, 'import');
    const again = await this.run(source, options);
    again?.takeCorrections(pending);
    return again?.previewFor(pending.destination) ?? null;
  }

  cancel(): void {
    this.reading?.abort();
    this.read = null;
  }

  private async run(source: ImportSource, options: ImportOptions): Promise<PendingImport | null> {
    this.reading?.abort();
    this.reading = new AbortController();
    const { signal } = this.reading;
    this.onProgress({ done: 0, total: 1, label: 'Reading' });
    try {
      const result = await runImport(source, options, { signal, onProgress: this.onProgress });
      signal.throwIfAborted();
      this.read = { source, pending: new PendingImport(this.library, result) };
      return this.read.pending;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  }
}
