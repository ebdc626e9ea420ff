import type { SCREEN_REQUESTS } from '@shared/ipc/screen';
import { readCapped } from '../capped/read-capped';
import { mapNameFor, PICTURE_ENDINGS } from '../maps/file-names';
import { keepPicture } from '../storage/pictures';
import type { ScreenWindow } from '../windows/screen-window';
import type { HandlersOf } from './gateway';
import type { Services } from './services';

export function screenHandlers(
  { dialogs, workspace }: Services,
  screenWindow: ScreenWindow,
): HandlersOf<typeof SCREEN_REQUESTS> {
  return {
    openScreenWindow: () => screenWindow.open(),
    async pinPicture({ leafId }) {
      const filters = [{ name: 'Pictures', extensions: PICTURE_ENDINGS }];
      const path = await dialogs.open({ title: 'Pin a picture', filters, properties: ['openFile'] });
      if (path === null) return null;
      const file = await readCapped('picture', [path]);
      return workspace.executeWithFiles(async (folder) => ({
        type: 'screen/add',
        leafId,
        content: { kind: 'picture', title: mapNameFor(path), picture: await keepPicture(folder, file) },
      }));
    },
  };
}
