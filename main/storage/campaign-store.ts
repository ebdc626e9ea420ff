import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Diff, type Ledger, type Step, takeStep } from '@shared/campaign/ledger';
import { InputError } from '@shared/errors';
import { causeOf, writeWhole } from './files';
import { appendEntry, type Journal, JOURNAL_FILE, readJournal } from './journal';
import { readSnapshot, type Snapshot, writeSnapshot } from './snapshot';

/** The journal is folded into the snapshot at this length, which keeps opening quick. */
const FOLD_AT_BYTES = 512 * 1024;

export class SaveError extends InputError {}

/** Reads a campaign as it was last saved, and writes nothing. */
export async function readCampaign(folder: string): Promise<Snapshot & { journal: Journal }> {
  const { ledger, sequence } = await readSnapshot(folder);
  const journal = await readJournal(folder, sequence);
  for (const step of journal.steps) takeStep(ledger, step);
  return { ledger, sequence: sequence + journal.steps.length, journal };
}

/** One campaign's folder. Callers take turns: no method may be called while another is under way. */
export class CampaignStore {
  /** Null when a fold failed part-way, and the journal's length is not known. */
  private journalBytes: number | null = 0;

  private constructor(
    readonly folder: string,
    readonly ledger: Ledger,
    private sequence: number,
  ) {}

  static async create(folder: string, ledger: Ledger): Promise<CampaignStore> {
    const store = new CampaignStore(folder, ledger, 0);
    await store.fold();
    return store;
  }

  /** `notice` tells of anything that had to be left behind. */
  static async open(folder: string): Promise<{ store: CampaignStore; notice: string | null }> {
    const { ledger, sequence, journal } = await readCampaign(folder);
    const store = new CampaignStore(folder, ledger, sequence);
    let notice: string | null = null;
    if (journal.damagedLine !== null) {
      const kept = `journal-damaged-${Date.now()}.log`;
      await copyFile(join(folder, JOURNAL_FILE), join(folder, kept));
      notice = `Line ${journal.damagedLine} of ${JOURNAL_FILE} is damaged. The campaign stands as it did before that change, and the file is kept as ${kept}.`;
    }
    if (!journal.isEmpty) await store.fold();
    return { store, notice };
  }

  /** The step is on disk before it is applied. When the write fails, nothing has changed. */
  async commit(step: Step): Promise<Diff> {
    try {
      if (this.journalBytes === null || this.journalBytes > FOLD_AT_BYTES) await this.fold();
      this.journalBytes = await appendEntry(this.folder, this.journalBytes ?? 0, this.sequence + 1, step);
    } catch (error) {
      // The next try starts from a whole snapshot, in case the journal itself is the trouble.
      this.journalBytes = null;
      throw new SaveError(
        `That change was not made, because ${this.folder} cannot be written: ${causeOf(error)}. Mend that, and try again.`,
      );
    }
    this.sequence++;
    return takeStep(this.ledger, step);
  }

  /** A crash between the two writes is harmless: entries that the snapshot holds are skipped by their number. */
  private async fold(): Promise<void> {
    this.journalBytes = null;
    await writeSnapshot(this.folder, { ledger: this.ledger, sequence: this.sequence });
    await writeWhole(join(this.folder, JOURNAL_FILE), '');
    this.journalBytes = 0;
  }
}
