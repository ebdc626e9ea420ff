import { InputError } from '@shared/errors';
import type { RequestOf } from '@shared/ipc/contract';
import type { ExportFormat } from '@shared/ipc/library';
import { appended } from '@shared/packs/compare';
import { csvLines } from '@shared/packs/export/csv';
import { oneLine } from '@shared/packs/export/one-line';
import { packFilePieces } from '@shared/packs/export/pack-file';
import { newPack, type Pack } from '@shared/packs/pack';
import { causeOf, writeWhole } from '../storage/files';
import { bytesOf } from './breathing';
import type { PackLibrary } from './packs';

const WRITERS = {
  json: packFilePieces,
  csv: ({ monsters }) => csvLines(monsters),
  *txt({ monsters }) {
    for (const monster of monsters) yield `${oneLine(monster)}\n`;
  },
} satisfies Record<string, (pack: Pack) => Iterable<string>>;

/** The chosen monsters as one pack, which keeps the credit of each that they came from. */
export function gathered(library: PackLibrary, from: RequestOf<'exportMonsters'>['from']): Pack {
  const parts = from.map(({ packId, places }) => {
    const pack = library.read(packId);
    return places ? { ...pack, monsters: places.flatMap((at) => pack.monsters[at] ?? []) } : pack;
  });
  if (parts.length === 1 && parts[0]) return parts[0];
  const monsters = parts.flatMap((part) => part.monsters);
  const credit = [...new Set(parts.flatMap((part) => part.credit ?? []))].join('\n').slice(0, 2000);
  return { ...newPack('Monsters', appended([], monsters)), ...(credit && { credit }) };
}

/** Resolves to the file's size. */
export async function writeExport(pack: Pack, format: Exclude<ExportFormat, 'pdf'>, path: string): Promise<number> {
  const bytes = await bytesOf(WRITERS[format](pack));
  await writeWhole(path, bytes).catch((error: unknown) => {
    throw new InputError(`${path} could not be written: ${causeOf(error)}.`);
  });
  return bytes.length;
}
