import { join } from 'node:path';
import { copyOfHistory } from '@shared/model/campaign/history';
import { versionId } from './ancestry';
import { aboutOf, Backups } from './backups';
import { damagedName, writeAtomically } from './files';
import { JOURNAL_FILE } from './journal';
import { type Snapshot, SNAPSHOT_FILE } from './snapshot';
import type { MainFiles, Survey } from './survey';

/** Copies that must be made before anything in a campaign's folder is written over. */
export class Precautions {
  /** By what they are of, so that none is planned twice. */
  private readonly planned = new Map<string, () => Promise<void>>();
  private readonly backups: Backups;

  constructor(private readonly folder: string) {
    this.backups = new Backups(folder);
  }

  /** Plans to keep what the snapshot and the journal hold that could not be taken up. Returns what to tell of that. */
  forFiles({ main, damaged, waiting }: Survey, { snapshot, journal }: MainFiles): string[] {
    this.planned.delete(JOURNAL_FILE);
    if (journal && waiting.includes(JOURNAL_FILE))
      this.planned.set(JOURNAL_FILE, () =>
        writeAtomically(join(this.folder, damagedName(JOURNAL_FILE, journal, 'kept')), journal),
      );
    if (main?.upgrade && snapshot) {
      const about = aboutOf(main, 'upgrade');
      this.planned.set(SNAPSHOT_FILE, () => this.backups.take(about, { snapshot, journal }));
    }
    return damaged.flatMap((file) => {
      const bytes = file === JOURNAL_FILE ? journal : snapshot;
      if (!bytes) return [];
      const kept = damagedName(file, bytes);
      this.planned.set(kept, () => writeAtomically(join(this.folder, kept), bytes));
      return `The damaged ${file} is kept in the campaign’s folder as ${kept}.`;
    });
  }

  forVersion(version: Snapshot): void {
    const asItIs = { ...version, history: copyOfHistory(version.history) };
    this.planned.set(versionId(version.ancestry), () => this.backups.keep(asItIs, 'diverged'));
  }

  async take(): Promise<void> {
    for (const [key, take] of this.planned) {
      await take();
      this.planned.delete(key);
    }
  }
}
