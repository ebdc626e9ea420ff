import type { CampaignStore } from '../storage/campaign-store';
import { causeOf } from '../storage/files';
import type { WorkspaceServices } from './services';

const MOST_RECENT = 12;

/** Saves which campaign is open, and puts it first among the recent ones, followed by any `copies` just made of it. */
export async function saveRecent(
  { settings, publish }: WorkspaceServices,
  open: CampaignStore | null,
  copies: readonly CampaignStore[] = [],
): Promise<void> {
  const openFolder = open?.folder ?? null;
  const recent = settings.values.recent.filter(({ folder }) => folder !== openFolder);
  for (const { folder, history } of open ? [...copies, open] : []) {
    const { name, rulesetId } = history.campaign;
    recent.unshift({ folder, name, rulesetId, openedAt: Date.now() });
  }
  await settings.update({ recent: recent.slice(0, MOST_RECENT), openFolder }).catch((error: unknown) => {
    publish({ kind: 'notice', message: `The list of recent campaigns was not saved: ${causeOf(error)}.` });
  });
  publish({ kind: 'recent', recent: settings.values.recent });
}
