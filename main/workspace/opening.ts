import { basename, resolve } from 'node:path';
import type { Report } from '@shared/ipc/storage';
import { CampaignStore } from '../storage/campaign-store';
import { copyRenamed } from '../storage/copying';
import { campaignAt } from '../storage/dropped';
import { missingPictures } from '../storage/pictures';
import { Rescue } from '../storage/rescue';
import type { WorkspaceServices } from './services';

const RESCUED =
  'Its folder could not be written when it was last open here. The changes made meanwhile were kept on this computer, and are all here.';

/** Opens a campaign's folder, or any copy of its snapshot or its journal. The report has no lines if all is well. */
export async function openStore(
  path: string,
  { campaignsFolder, rescueFolder }: WorkspaceServices,
): Promise<{ store: CampaignStore; report: Report }> {
  const { folder, prefer, alone } = await campaignAt(resolve(path));
  if (alone) {
    const store = await copyRenamed(folder, alone, campaignsFolder, 'copy');
    const line = `${basename(path)} is now a campaign of its own, in ${store.folder}. The file is unchanged.`;
    const lines = [line, ...(await missingPictures(store.folder, alone.campaign))];
    return { store, report: { title: 'Opened as a copy', lines } };
  }
  const rescue = new Rescue(rescueFolder, folder);
  const { store, problems, wasRescued } = await CampaignStore.open(folder, { prefer, rescueFolder: rescue.folder });
  const damaged = await rescue.setAsideIfDamaged();
  const lines = [...(wasRescued && !damaged ? [RESCUED] : []), ...problems];
  if (damaged)
    lines.push(
      `Changes made while its folder could not be written were kept on this computer, but not all of them can be read. Those files are now in ${damaged}.`,
    );
  const title = wasRescued ? 'This campaign was rescued' : 'This campaign’s files were not as they were left';
  return { store, report: { title, lines } };
}
