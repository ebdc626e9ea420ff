import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@shared/base/errors';
import { type CampaignHistory, copyOfHistory } from '@shared/model/campaign/history';
import { PACKS_FOLDER } from '../library/carried';
import { CampaignStore } from './campaign-store';
import { causeOf, makeFreshFolder } from './files';
import { loadPicture, picturesIn, placePicture } from './pictures';

/** Begins a campaign in a new folder, which is taken away again if that fails. */
export async function createCampaignFolder(
  parent: string,
  name: string,
  fill: (folder: string) => Promise<CampaignHistory>,
): Promise<CampaignStore> {
  let folder: string | undefined;
  try {
    folder = await makeFreshFolder(parent, name);
    return await CampaignStore.create(folder, await fill(folder));
  } catch (error) {
    if (folder !== undefined) await rm(folder, { recursive: true, force: true }).catch(() => undefined);
    if (error instanceof InputError) throw error;
    throw new InputError(`${join(parent, name)} cannot be written: ${causeOf(error)}.`);
  }
}

/** A campaign as it stands in memory, with its log, its undo history and those of its pictures and packs that can be read. */
export function copyCampaign(
  from: string,
  history: CampaignHistory,
  parent: string,
  name: string,
): Promise<CampaignStore> {
  return createCampaignFolder(parent, name, async (folder) => {
    for (const file of picturesIn(history)) {
      const bytes = await loadPicture(from, file);
      if (bytes) await placePicture(folder, file, bytes);
    }
    // Without them the copy still opens, and takes its packs from this computer's library.
    await cp(join(from, PACKS_FOLDER), join(folder, PACKS_FOLDER), { recursive: true }).catch(() => undefined);
    return copyOfHistory(history);
  });
}

/** A copy that is told from the original by a word in brackets after its name. */
export function copyRenamed(
  from: string,
  history: CampaignHistory,
  parent: string,
  word: string,
): Promise<CampaignStore> {
  const ending = ` (${word.slice(0, 50)})`;
  const name = history.campaign.name.slice(0, 200 - ending.length) + ending;
  return copyCampaign(from, { ...history, campaign: { ...history.campaign, name } }, parent, name);
}
