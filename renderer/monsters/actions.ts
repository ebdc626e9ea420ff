import type { RequestOf } from '@shared/ipc/contract';
import type { Pack } from '@shared/packs/pack';
import { counted } from '@shared/words';
import { refreshCatalogue } from '../cache/catalogue';
import { tell } from '../state/notices';
import { ask, save } from '../state/requests';
import { closeOverlay, showOverlay } from '../state/view';

type Request = RequestOf<'previewImport'>;

export async function previewImport(source: Request['source'], armorClass?: Request['armorClass']): Promise<void> {
  const preview = await ask(window.lanthorn.previewImport({ source, armorClass }));
  if (preview)
    showOverlay({
      kind: 'import',
      result: preview.result,
      source: 'text' in source ? source : { path: preview.path ?? '' },
    });
}

export async function importPack(pack: Pack): Promise<void> {
  if ((await save(window.lanthorn.importPack(pack))) === undefined) return;
  await refreshCatalogue();
  closeOverlay();
  tell(`Imported ${counted(pack.monsters.length, 'monster')} as ${pack.name}.`);
}
