import { appendFile, mkdir, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { digestOf, readIfThere, safeFileName, timeForName, writeAtomically } from './files';
import { JOURNAL_FILE, tipOf } from './journal';
import { readFiles } from './reading';
import { type Snapshot, SNAPSHOT_FILE, snapshotBytes } from './snapshot';

/** A second place for one campaign while its own folder cannot be written. Opening the campaign looks here too. */
export class Rescue {
  readonly folder: string;
  /** The checksum of the last change that is here. */
  private tip: string | null = null;
  /** An earlier run of the app may have left something here. */
  private isUsed = true;

  constructor(parent: string, campaignFolder: string) {
    this.folder = join(parent, `${safeFileName(basename(campaignFolder))} ${digestOf(campaignFolder).slice(0, 8)}`);
  }

  holds({ tip }: Snapshot): boolean {
    return this.tip === tip;
  }

  /** `last` is the journal line that led to `now`. */
  async keep(now: Snapshot, last: { prior?: string; line: string } | null): Promise<void> {
    const { tip } = this;
    if (tip === now.tip) return;
    this.tip = null;
    this.isUsed = true;
    const journal = join(this.folder, JOURNAL_FILE);
    try {
      if (last?.prior === tip && tipOf(last.line) === now.tip) await appendFile(journal, last.line, { flush: true });
      else {
        await mkdir(this.folder, { recursive: true });
        await writeAtomically(join(this.folder, SNAPSHOT_FILE), await snapshotBytes(now));
        await writeAtomically(journal, '');
      }
    } catch {
      return;
    }
    this.tip = now.tip ?? null;
  }

  /**
   * Moves what an earlier run left out of the way of `keep` and `clear`, unless all of it reads. Resolves to where it
   * now is.
   */
  async setAsideIfDamaged(): Promise<string | null> {
    if (await this.isSound().catch(() => false)) return null;
    const kept = `${this.folder} damaged ${timeForName(Date.now())}`;
    await rename(this.folder, kept);
    return kept;
  }

  async clear(): Promise<void> {
    if (!this.isUsed) return;
    [this.tip, this.isUsed] = [null, false];
    // What is left behind is known for an earlier version, and costs only space.
    await rm(this.folder, { recursive: true, force: true }).catch(() => undefined);
  }

  private async isSound(): Promise<boolean> {
    const snapshot = await readIfThere(join(this.folder, SNAPSHOT_FILE));
    const journal = await readIfThere(join(this.folder, JOURNAL_FILE));
    return snapshot ? readFiles({ snapshot, journal }).journal.damagedLine === null : !journal?.length;
  }
}
