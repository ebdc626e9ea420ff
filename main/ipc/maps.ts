import { basename } from 'node:path';
import type { MAP_REQUESTS } from '@shared/ipc/maps';
import { Players } from '../maps/players';
import { isMapFile, mapNameFor, PICTURE_ENDINGS, readMapFile, VTT_ENDINGS } from '../maps/read-map';
import { keepPicture, readPicture, storePicture } from '../storage/pictures';
import type { HandlersOf } from './gateway';
import type { Services } from './services';

export function mapHandlers(services: Services): HandlersOf<typeof MAP_REQUESTS> {
  const { dialogs, workspace } = services;
  const players = new Players(services);
  const choose = (title: string, name: string, extensions: string[]): Promise<string | null> =>
    dialogs.open({ title, filters: [{ name, extensions }], properties: ['openFile'] });
  return {
    async addMap({ path, forFight }) {
      const chosen = path ?? (await choose('Add a map', 'Maps', [...PICTURE_ENDINGS, ...VTT_ENDINGS, 'json']));
      if (chosen === null) return null;
      const file = await readMapFile(chosen);
      const mapId = await workspace.prepare(async (folder) =>
        file
          ? {
              type: 'map/import',
              draft: file.draft,
              picture: file.picture && (await keepPicture(folder, file.picture)),
              forFight,
            }
          : { type: 'map/add', name: mapNameFor(chosen), picture: await storePicture(folder, chosen), forFight },
      );
      const problems = file?.problems.map(({ where, message }) => `${where}: ${message}.`) ?? [];
      return mapId === null ? null : { mapId, problems };
    },
    isMap: ({ path }) => isMapFile(path),
    setPlayers: (changes) => players.set(changes),
    leadPlayers: (lead) => players.follow(lead),
    pingPlayers: (at) => players.ping(at),
    showText: ({ title, text }) => players.show(title || 'the text', { title, text }),
    async showPicture({ path }) {
      const chosen = path ?? (await choose('Show a picture', 'Pictures', PICTURE_ENDINGS));
      if (chosen === null) return;
      const { bytes, type } = await readPicture(chosen);
      players.show(basename(chosen), { picture: `data:image/${type};base64,${bytes.toString('base64')}` });
    },
    stopShowing: () => players.show(null, null),
  };
}
