import { shell } from 'electron';
import type { CAMPAIGN_REQUESTS, ReplyOf } from '@shared/ipc/contract';
import type { RulesetId } from '@shared/model/ruleset-ids';
import type { HandlersOf } from './gateway';
import { makeCampaign } from './new-campaign';
import type { Services } from './services';
import { openPath } from './storage';
import gannetBridge from '../../assets/samples/gannet-bridge.webp?asset';
import stoppedOrrery from '../../assets/samples/stopped-orrery.webp?asset';
import tallowUndercroft from '../../assets/samples/tallow-undercroft.webp?asset';

/** Paths only: a picture is not read until its sample is opened. */
const SAMPLE_PICTURES: Record<RulesetId, string> = {
  'first-quest': tallowUndercroft,
  'rat-hack': tallowUndercroft,
  basic: gannetBridge,
  'first-edition': stoppedOrrery,
};

export function campaignHandlers(services: Services): HandlersOf<typeof CAMPAIGN_REQUESTS> {
  const { window, dialogs, workspace, settings, campaignsHome, publish } = services;
  const start = async (): Promise<ReplyOf<'start'>> => {
    await workspace.settled();
    const { preferences, recent } = settings.values;
    return { preferences, recent, open: workspace.view() };
  };
  return {
    start,
    startAsText: async () => JSON.stringify(await start()),
    async setPreferences(changes) {
      const preferences = { ...settings.values.preferences, ...changes };
      await settings.update({ preferences });
      publish({ kind: 'preferences', preferences });
    },

    createCampaign: ({ name, rulesetId }) => makeCampaign(services, () => workspace.create(name, rulesetId)),
    openSample: ({ rulesetId }) =>
      makeCampaign(services, () => workspace.createSample(rulesetId, SAMPLE_PICTURES[rulesetId])),
    async openCampaign({ folder }) {
      const chosen =
        folder ??
        (await dialogs.open({
          title: 'Open a campaign’s folder',
          defaultPath: campaignsHome.place.folder,
          properties: ['openDirectory'],
        }));
      if (chosen !== null) await openPath(services, chosen);
    },
    duplicateCampaign: () => workspace.duplicate(),
    closeCampaign: () => workspace.close(),
    showCampaignFolder: () => shell.showItemInFolder(workspace.current.folder),
    campaignsPlace: () => campaignsHome.place,
    async chooseCampaignsPlace({ usual }) {
      if (usual) return campaignsHome.choose(null);
      const folder = await dialogs.open({
        title: 'Choose where new campaigns are kept',
        defaultPath: campaignsHome.place.folder,
        properties: ['openDirectory', 'createDirectory'],
      });
      return folder === null ? null : campaignsHome.choose(folder);
    },

    execute: async ({ command, faces }) => ({ created: await workspace.execute(command, faces) }),
    undo: () => workspace.undoOrRedo('undo'),
    redo: () => workspace.undoOrRedo('redo'),
    editText: (action) => window.webContents[action](),
    readLog: ({ from, to }) => workspace.current.history.log.slice(from, to),
  };
}
