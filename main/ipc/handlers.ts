import { found } from '@shared/campaign/commands/command';
import type { AppEvent } from '@shared/ipc/contract';
import { importText } from '@shared/packs/import';
import { type BrowserWindow, shell } from 'electron';
import samplePicture from '../../assets/samples/tallow-undercroft.webp?asset';
import { exportPdf } from '../export/pdf';
import { sheetFor } from '../export/sheet';
import type { PackLibrary } from '../library/packs';
import { readSource } from '../library/read-source';
import type { Settings } from '../storage/settings';
import { Dialogs } from '../windows/dialogs';
import type { Workspace } from '../workspace';
import type { Handlers } from './gateway';

export interface Services {
  readonly window: BrowserWindow;
  readonly workspace: Workspace;
  readonly settings: Settings;
  readonly library: PackLibrary;
  readonly campaignsFolder: string;
  /** What went wrong at launch, held until the window is there to be told. */
  readonly notices: string[];
  readonly publish: (event: AppEvent) => void;
}

export function handlersFor({
  window,
  workspace,
  settings,
  library,
  campaignsFolder,
  notices,
  publish,
}: Services): Handlers {
  const dialogs = new Dialogs(window);

  const setPreferences: Handlers['setPreferences'] = async (changes) => {
    const preferences = { ...settings.values.preferences, ...changes };
    await settings.update({ preferences });
    publish({ kind: 'preferences', preferences });
  };

  return {
    async start() {
      await workspace.settled();
      const { preferences, recent } = settings.values;
      return { preferences, recent, open: workspace.view(), notices: notices.splice(0) };
    },
    setPreferences,

    createCampaign: ({ name, rulesetId }) => workspace.create(name, rulesetId),
    openSample: () => workspace.createSample(samplePicture),
    async openCampaign({ folder }) {
      const chosen = folder ?? (await dialogs.campaignFolder(campaignsFolder));
      const message = chosen === null ? null : await workspace.open(chosen);
      if (message) publish({ kind: 'notice', message });
    },
    duplicateCampaign: () => workspace.duplicate(),
    closeCampaign: () => workspace.close(),
    showCampaignFolder: () => shell.showItemInFolder(workspace.current.folder),

    execute: async ({ command, faces }) => ({ created: await workspace.execute(command, faces) }),
    undo: () => workspace.retrace('undo'),
    redo: () => workspace.retrace('redo'),
    editText: (action) => window.webContents[action](),
    readLog: ({ from, to }) => workspace.current.ledger.log.slice(from, to),

    listPacks: () => library.list(),
    readPack: ({ id }) => library.read(id),
    async previewImport({ source, armorClass }) {
      if ('text' in source) return { result: importText(source.text, 'Pasted monsters', { armorClass }), path: null };
      const path = source.path ?? (await dialogs.monsterFile());
      return path === null ? null : { result: await readSource(path, { armorClass }), path };
    },
    async importPack(pack) {
      const packId = await library.add(pack);
      await workspace.execute({ type: 'campaign/switch-pack', packId, on: true });
      return packId;
    },

    async addMap({ path, forFight }) {
      const chosen = path ?? (await dialogs.picture());
      return chosen === null ? null : workspace.addMap(chosen, forFight);
    },
    async exportEncounter({ id, paper }) {
      await workspace.settled();
      const { campaign } = workspace.current.ledger;
      const encounter = found(campaign.encounters[id], 'encounter');
      const target = await dialogs.pdfTarget(encounter.name);
      if (target === null) return null;
      await exportPdf(sheetFor(campaign, [encounter]), paper, target);
      await setPreferences({ paper });
      return target;
    },
  };
}
