import { stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { app } from 'electron';
import { InputError, mustExist } from '@shared/base/errors';
import { ARCHIVE_ENDING, type STORAGE_REQUESTS } from '@shared/ipc/storage';
import { withoutHistory } from '@shared/model/campaign/without-history';
import { readCapped } from '../capped/read-capped';
import { endingOf } from '../maps/file-names';
import { summariesOf } from '../storage/choices';
import { causeOf } from '../storage/files';
import { missingPictures } from '../storage/pictures';
import { readFiles } from '../storage/reading';
import { SNAPSHOT_FILE } from '../storage/snapshot';
import { isCampaignFolder, kindOfFile } from '../storage/sources';
import type { HandlersOf } from './gateway';
import { makeCampaign } from './new-campaign';
import type { Services } from './services';

async function isArchive(path: string): Promise<boolean> {
  return endingOf(path) === ARCHIVE_ENDING && !(await stat(path).catch(() => null))?.isDirectory();
}

async function reportMissingPictures({ workspace, publish }: Services, title: string): Promise<void> {
  const lines = await missingPictures(workspace.current.folder, workspace.current.history.campaign);
  if (lines.length > 0) publish({ kind: 'report', report: { title, lines } });
}

async function importFrom(services: Services, path: string): Promise<void> {
  const { workspace, library, campaignsHome, publish } = services;
  const { importArchive } = await import('../storage/archive');
  await makeCampaign(services, () =>
    workspace.enter(() =>
      importArchive(path, library, campaignsHome.place.folder, (file) => readCapped('archive', [file])),
    ),
  );
  publish({ kind: 'library' });
  await reportMissingPictures(services, 'Some pictures are missing');
}

/** Opens a campaign's folder or any copy of its files, or imports an archive. */
export async function openPath(services: Services, path: string): Promise<void> {
  await ((await isArchive(path)) ? importFrom(services, path) : services.workspace.open(path));
}

export function storageHandlers(services: Services, ready: () => void): HandlersOf<typeof STORAGE_REQUESTS> {
  const { dialogs, workspace, library, publish } = services;
  return {
    ready() {
      publish({ kind: 'trouble', trouble: workspace.trouble });
      publish({ kind: 'rivals', rivals: workspace.rivals });
      ready();
    },
    saveAgain: () => workspace.save(),
    async saveElsewhere() {
      const parent = await dialogs.open({
        title: 'Choose where to keep the campaign',
        buttonLabel: 'Save here',
        properties: ['openDirectory', 'createDirectory'],
      });
      if (parent !== null) await workspace.saveElsewhere(parent);
    },
    async abandonChanges({ quit }) {
      await workspace.abandon(quit);
      if (quit) app.quit();
    },

    listBackups: () => workspace.current.backups.list(),
    backUp: () => workspace.withStore((store) => store.backUp('asked')),
    async restoreBackup({ id }) {
      const { backups } = workspace.current;
      const listed = (await backups.list()).find((backup) => backup.id === id);
      const { history } = await backups
        .read(mustExist(listed, 'backup'))
        .then(readFiles)
        .catch((error: unknown) => {
          throw new InputError(`That backup cannot be read, so nothing was changed: ${causeOf(error)}.`);
        });
      await workspace.restore(history);
      return true as const;
    },

    listVersions: () => workspace.withStore((store) => Promise.resolve(summariesOf(store))),
    chooseVersion: (choice) => workspace.choose(choice),

    async exportCampaign({ withHistory }) {
      const { name } = workspace.current.history.campaign;
      const path = await dialogs.save(`${name} (${withHistory ? 'with history' : 'for sharing'})`, ARCHIVE_ENDING);
      if (path === null) return null;
      const { exportArchive } = await import('../storage/archive');
      await workspace.withStore(({ folder, history }) =>
        exportArchive({ folder, history: withHistory ? history : withoutHistory(history.campaign) }, library, path),
      );
      await reportMissingPictures(services, 'Exported without some pictures');
      return path;
    },
    async importCampaign() {
      const path = await dialogs.open({
        title: 'Import a campaign',
        filters: [{ name: 'Lanthorn campaign', extensions: [ARCHIVE_ENDING] }],
        properties: ['openFile'],
      });
      if (path !== null) await importFrom(services, path);
    },
    async isCampaign({ path }) {
      if ((await isArchive(path)) || (await isCampaignFolder(path))) return true;
      if (basename(path) === SNAPSHOT_FILE && (await isCampaignFolder(dirname(path)))) return true;
      return ((await kindOfFile(path)) ?? (await kindOfFile(join(path, SNAPSHOT_FILE)))) !== null;
    },
  };
}
