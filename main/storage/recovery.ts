import { descends, mended } from './ancestry';
import { digestOf, textOf } from './files';
import { JOURNAL_FILE } from './journal';
import { readOn } from './reading';
import { readHeader, type Snapshot, SNAPSHOT_FILE } from './snapshot';
import { Upgrade } from './upgrade';
import { type Version, versionOf } from './versions';

/** What is left of a damaged file is preferred to an older backup when it is about as large. */
const NEARLY_WHOLE = 0.9;

export function timeOf(at: number): string {
  return new Date(at).toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short' });
}

export function whenWas({ at, ancestry: { computer } }: Version): string {
  return timeOf(at) + (computer === null ? '' : ` on ${computer}`);
}

/**
 * Decides what stands in for a snapshot that cannot be read. Every snapshot is backed up as it is written, so `best`,
 * the version found in the folder's other files, usually has everything.
 */
export async function recover(
  folderName: string,
  files: { readonly snapshot: Buffer | null; readonly journal: Buffer | null },
  best: Version | undefined,
  hasLooseJournal: boolean,
): Promise<{ version: Version; how: string } | null> {
  const text = files.snapshot ? textOf(files.snapshot) : '';
  const { sequence = 0, ancestry } = readHeader(text);
  const isBehind = !best || (ancestry ? !descends(best.ancestry, ancestry) : best.sequence < sequence);
  const earlier = best && (!ancestry || descends(ancestry, best.ancestry)) ? best : undefined;
  const left = isBehind ? (await import('./salvage')).salvage(text, folderName, earlier?.history.campaign) : null;
  const sizeOf = ({ history }: Pick<Snapshot, 'history'>): number => JSON.stringify(history.campaign).length;
  if (left && (!earlier || sizeOf(left) >= NEARLY_WHOLE * sizeOf(earlier))) {
    // It does not count as coming from the whole file, so a sound copy of that will still be offered.
    const from = earlier?.ancestry ?? { seen: {} };
    const start = { history: left.history, sequence, ancestry: mended(from, digestOf(text), sequence) };
    const reading = readOn({ ...start, upgrade: new Upgrade([]), isAltered: false }, files.journal);
    return {
      version: versionOf(reading, ancestry?.at ?? Date.now(), [SNAPSHOT_FILE, JOURNAL_FILE]),
      how: `What could still be read of it is open, without ${['its undo history', ...left.dropped].join(', ')}.`,
    };
  }
  if (!best) return null;
  const source = best.backup ? `the backup of ${timeOf(best.backup.at)}` : String(best.files[0]);
  const since = best.files.length > 1 ? ' and the changes made since' : '';
  // With nothing left of the file or the journal, there is no telling whether the backup was the latest.
  const doubt = since || ancestry || sequence > 0 ? '' : ' Anything saved after that is missing.';
  const how =
    isBehind || hasLooseJournal
      ? `The campaign is as it was in ${source}${since}. Later changes could not be recovered.`
      : `The campaign was rebuilt from ${source}${since}.${doubt}`;
  return { version: best, how };
}
