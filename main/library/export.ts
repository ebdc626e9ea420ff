import { csvLines } from '@shared/export/csv';
import { oneLine } from '@shared/export/one-line';
import { packFilePieces } from '@shared/export/pack-file';
import type { RequestOf } from '@shared/ipc/contract';
import type { ExportFormat } from '@shared/ipc/library';
import { newPack, type Pack, packSchema } from '@shared/model/content/pack';
import type { RulesetId } from '@shared/model/ruleset-ids';
import { bundledPack } from '@shared/packs/bundled';
import { appended } from '@shared/packs/compare';
import { gameContent } from '@shared/rules/registry';
import { writeOrExplain } from '../storage/files';
import type { PackLibrary } from './packs';
import { bytesOf } from './yielding';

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
    if (!places) return pack;
    return {
      ...newPack(
        pack.name,
        places.flatMap((at) => pack.monsters[at] ?? []),
      ),
      credit: pack.credit,
    };
  });
  if (parts.length === 1 && parts[0]) return parts[0];
  const monsters = parts.flatMap((part) => part.monsters);
  const credit = [...new Set(parts.flatMap((part) => part.credit ?? []))].join('\n').slice(0, 2000);
  return { ...newPack('Monsters', appended([], monsters)), ...(credit && { credit }) };
}

/** All that a game comes with, as one pack. */
export function gamePack(ruleset: RulesetId): Pack {
  const { name, credit } = bundledPack(ruleset);
  return packSchema.parse({ ...newPack(name, []), credit, ruleset, ...gameContent(ruleset) });
}

/** Resolves to the file's size. */
export async function writeExport(pack: Pack, format: Exclude<ExportFormat, 'pdf'>, path: string): Promise<number> {
  const bytes = await bytesOf(WRITERS[format](pack));
  await writeOrExplain(path, bytes);
  return bytes.length;
}
