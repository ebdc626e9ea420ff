import { create } from 'zustand';
import type { Answer, RequestOf } from '@shared/ipc/contract';
import type { ExportFormat } from '@shared/ipc/library';
import type { CatalogueEntry } from '../../cache/catalogue';
import { preferredPaper } from '../../state/campaign-store';
import { showNotice } from '../../state/notices';
import { save, saveFile } from '../../state/requests';
import type { MenuItem } from '../../ui/Menu';

type Selection = RequestOf<'exportMonsters'>['from'];

const FORMATS: readonly (readonly [ExportFormat, string])[] = [
  ['json', 'Lanthorn pack…'],
  ['csv', 'Spreadsheet (CSV)…'],
  ['txt', 'One-line stat blocks…'],
  ['pdf', 'PDF bestiary…'],
];

/** The monster whose card the reference shows. No filter may hide one that is `justMade`. */
export const useChosen = create<{ key: string | null; justMade: boolean }>(() => ({ key: null, justMade: false }));

export function placesOf(entries: readonly CatalogueEntry[]): Selection {
  const places = new Map<string, number[]>();
  for (const { pack, at } of entries) if (!places.get(pack.id)?.push(at)) places.set(pack.id, [at]);
  return [...places].map(([packId, own]) => ({ packId, places: own.sort((a, b) => a - b) }));
}

export function exportItems(from: Selection): MenuItem[] {
  return FORMATS.map(([format, label]) => ({
    label,
    act: () => void saveFile(window.lanthorn.exportMonsters({ format, paper: preferredPaper(), from })),
  }));
}

export async function removeFromLibrary(name: string, request: Promise<Answer<unknown>>): Promise<void> {
  await save(request);
  if ((await request).ok) showNotice(`Removed ${name}. Encounters keep their own copies. Ctrl+Z brings it back.`);
}
