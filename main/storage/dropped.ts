import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { InputError } from '@shared/base/errors';
import type { CampaignHistory } from '@shared/model/campaign/history';
import { type Ancestry, descends } from './ancestry';
import { readIfThere } from './files';
import { JOURNAL_FILE, spanOf } from './journal';
import { readFiles } from './reading';
import { DamageError, SNAPSHOT_FILE } from './snapshot';
import { isCampaignFolder, kindOfFile } from './sources';
import { survey } from './survey';

type Dropped = { readonly folder: string; readonly prefer?: Ancestry; readonly alone?: CampaignHistory };

/**
 * What to open for a path. A copy of a snapshot leads to its campaign's folder if it has something that the campaign
 * lacks. One that is elsewhere, or that the campaign has gone on from, stands `alone`.
 */
export async function campaignAt(path: string): Promise<Dropped> {
  const folder = dirname(path);
  if ([SNAPSHOT_FILE, JOURNAL_FILE].includes(basename(path))) return { folder };
  const kind = await kindOfFile(path);
  if (kind === null) return { folder: path };
  const bytes = await readFile(path);
  if (kind === 'journal') return { folder, prefer: spanOf(bytes)?.end };
  try {
    const { history, ancestry } = readFiles({ snapshot: bytes, journal: null });
    if (!(await isCampaignFolder(folder))) return { folder, alone: history };
    const [journal, snapshot] = [
      await readIfThere(join(folder, JOURNAL_FILE)),
      await readIfThere(join(folder, SNAPSHOT_FILE)),
    ];
    const { main, chosen, rivals } = await survey(folder, { snapshot, journal });
    const isPassed = [chosen, ...rivals].some((version) => version === main && descends(main.ancestry, ancestry));
    return isPassed ? { folder, alone: history } : { folder, prefer: ancestry };
  } catch (error) {
    throw error instanceof DamageError ? new InputError(`${basename(path)} cannot be read: ${error.message}.`) : error;
  }
}
