import type { LIBRARY_REQUESTS } from '@shared/ipc/library';
import { importText } from '@shared/packs/import';
import { readSource } from '../library/read-source';
import type { HandlersOf } from './gateway';
import type { Services } from './services';

export function libraryHandlers({
  dialogs,
  workspace,
  library,
  publish,
}: Services): HandlersOf<typeof LIBRARY_REQUESTS> {
  return {
    listPacks: () => library.list(),
    readPack: ({ id }) => library.read(id),
    async previewImport({ source, armorClass }) {
      if ('text' in source) return { result: importText(source.text, 'Pasted monsters', { armorClass }), path: null };
      const path = source.path ?? (await dialogs.open({ title: 'Import monsters', properties: ['openFile'] }));
      return path === null ? null : { result: await readSource(path, { armorClass }), path };
    },
    async importPack(pack) {
      const packId = await library.add(pack);
      await workspace.execute({ type: 'campaign/switch-pack', packId, on: true });
      publish({ kind: 'library', packs: library.list() });
      return packId;
    },
  };
}
