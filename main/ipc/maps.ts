import { parse } from 'node:path';
import type { MAP_REQUESTS } from '@shared/ipc/maps';
import { storePicture } from '../storage/pictures';
import type { HandlersOf } from './gateway';
import type { Services } from './services';

export function mapHandlers({ dialogs, workspace }: Services): HandlersOf<typeof MAP_REQUESTS> {
  return {
    async addMap({ path, forFight }) {
      const filters = [{ name: 'Pictures', extensions: ['png', 'jpg', 'jpeg', 'webp'] }];
      const chosen = path ?? (await dialogs.open({ title: 'Add a map', filters, properties: ['openFile'] }));
      if (chosen === null) return null;
      const name = parse(chosen).name.replace(/_+/g, ' ').trim().slice(0, 200) || 'Map';
      return workspace.prepare(async (folder) => ({
        type: 'map/add',
        name,
        picture: await storePicture(folder, chosen),
        forFight,
      }));
    },
  };
}
