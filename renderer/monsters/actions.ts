import type { RequestOf } from '@shared/ipc/contract';
import type { Pack } from '@shared/packs/pack';
import { counted } from '@shared/words';
import { tell, warn } from '../state/notices';
import { ask, save } from '../state/requests';
import { closeOverlay, showOverlay } from '../state/view';
import { ImportPreview } from './ImportDialogs';

type Request = RequestOf<'previewImport'>;
export type ImportSource = Request['source'];

export async function previewImport(source: Request['source'], armorClass?: Request['armorClass']): Promise<void> {
  const preview = await ask(window.lanthorn.previewImport({ source, armorClass }));
  if (preview)
    showOverlay(ImportPreview, {
      result: preview.result,
      source: 'text' in source ? source : { path: preview.path ?? '' },
    });
}

export async function importPack(pack: Pack): Promise<void> {
  if ((await save(window.lanthorn.importPack(pack))) === undefined) return;
  closeOverlay();
  tell(`Imported ${counted(pack.monsters.length, 'monster')} as ${pack.name}.`);
}

export async function importFiles([path, ...more]: readonly string[]): Promise<void> {
  if (path !== undefined) await previewImport({ path });
  if (more.length > 0) warn('Only the first file was read. Drop monster files one at a time.');
}
