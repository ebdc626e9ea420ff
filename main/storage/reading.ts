import { counted } from '@shared/base/words';
import { mended } from './ancestry';
import type { CampaignFiles } from './backups';
import { digestOf } from './files';
import { hasUncountedRecords, makeRoomForRecords, raiseCounter } from './hand-edits';
import { changesIn, followJournal, type Journal, JOURNAL_FILE } from './journal';
import { parseSnapshot, type ReadOptions, type ReadSnapshot, type Snapshot, SNAPSHOT_FILE } from './snapshot';
import type { Upgrade } from './upgrade';

export interface StoredCampaign extends Snapshot {
  readonly journal: Journal;
  /** Set where the files are another build's, or were edited, and have been brought up to date in memory. */
  readonly upgrade: Upgrade | null;
  /** What the referee is to be told. */
  readonly problems: readonly string[];
}

/** Applies a journal to a snapshot, whose history is changed in place. */
export function readOn(snapshot: ReadSnapshot, bytes: Buffer | null, file = JOURNAL_FILE): StoredCampaign {
  const read = { ...followJournal(snapshot, bytes), upgrade: snapshot.upgrade };
  const { damagedLine, rescued, lost, isCut } = read.journal;
  const damage =
    `Line ${String(damagedLine)} of ${file} is damaged. ` +
    `Everything before it is here${rescued > 0 ? `, and ${counted(rescued, 'later change')}` : ''}. ` +
    `${counted(lost, 'change')} could not be recovered.`;
  const cut = `${file} ends in the middle of a change, so that change and any later ones are missing. If a crash or a full disk cut it, that change was never shown as saved.`;
  return { ...read, problems: damagedLine !== null ? [damage] : isCut ? [cut] : [] };
}

/** Throws a `DamageError` unless the snapshot is sound. */
export function readFiles(files: CampaignFiles, options?: ReadOptions): StoredCampaign {
  const snapshot = parseSnapshot(files.snapshot, options);
  const { isAltered, upgrade, history } = snapshot;
  if (isAltered) makeRoomForRecords(history, changesIn(files.journal, upgrade));
  const reading = readOn(snapshot, files.journal);
  if (isAltered || (upgrade && hasUncountedRecords(history))) raiseCounter(history);
  if (!isAltered) return reading;
  const altered = `${SNAPSHOT_FILE} has been edited or damaged since Lanthorn wrote it. It still reads, and is open as it stands. If anything is amiss, restore a backup.`;
  return {
    ...reading,
    ancestry: mended(reading.ancestry, digestOf(digestOf(files.snapshot) + String(reading.tip)), reading.sequence),
    problems: [altered, ...reading.problems],
  };
}
