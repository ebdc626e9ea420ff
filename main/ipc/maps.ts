import { basename } from 'node:path';
import type { MAP_REQUESTS } from '@shared/ipc/maps';
import { readCapped } from '../capped/read-capped';
import { Players } from '../maps/players';
import { isPicture, mapNameFor, PICTURE_ENDINGS, VTT_ENDINGS } from '../maps/file-names';
import { keepPicture } from '../storage/pictures';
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
      const file = isPicture(chosen) ? null : await readCapped('map', [chosen]);
      const mapId = await workspace.executeWithFiles(async (folder) =>
        file
          ? {
              type: 'map/import',
              draft: file.draft,
              picture: file.picture && (await keepPicture(folder, file.picture)),
              forFight,
            }
          : {
              type: 'map/add',
              name: mapNameFor(chosen),
              picture: await keepPicture(folder, await readCapped('picture', [chosen])),
              forFight,
            },
      );
      const problems = file?.problems.map(({ where, message }) => `${where}: ${message}.`) ?? [];
      return mapId === null ? null : { mapId, problems };
    },
    isMap: ({ path }) => isPicture(path) || readCapped('isMap', [path]),
    setPlayers: (changes) => players.set(changes),
    leadPlayers: (lead) => players.follow(lead),
    pingPlayers: (at) => players.ping(at),
    showText: ({ title, text }) => players.show(title || 'the text', { title, text }),
    async showPicture({ path }) {
      const chosen = path ?? (await choose('Show a picture', 'Pictures', PICTURE_ENDINGS));
      if (chosen === null) return;
      const { bytes, type } = await readCapped('picture', [chosen]);
      players.show(basename(chosen), { picture: `data:image/${type};base64,${bytes.toString('base64')}` });
    },
    stopShowing: () => players.show(null, null),
  };
}
