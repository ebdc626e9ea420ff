import { subtle } from 'node:crypto';
import { z } from 'zod';
import { packFilePieces } from '@shared/export/pack-file';
import { monsterSchema } from '@shared/model/content/monster';
import { type Pack, packSchema } from '@shared/model/content/pack';
import { appended } from '@shared/packs/compare';
import { bytesOf, mapInTurns } from './yielding';

const coverSchema = packSchema.extend({ monsters: z.array(z.unknown()) });

export async function hashOf(bytes: Uint8Array): Promise<string> {
  return Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex', 0, 8);
}

/** The pack with its monsters unchecked. */
export function coverOf(bytes: Uint8Array): z.infer<typeof coverSchema> {
  return coverSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
}

/** A file written by hand may repeat an id, and the editor finds monsters by theirs. */
function withOwnIds(pack: Pack): Pack {
  return { ...pack, monsters: appended([], pack.monsters) };
}

export async function parsePack(bytes: Uint8Array): Promise<Pack> {
  const cover = coverOf(bytes);
  return withOwnIds({
    ...cover,
    monsters: await mapInTurns(cover.monsters, (monster) => monsterSchema.parse(monster)),
  });
}

export function parsePackAtOnce(bytes: Uint8Array): Pack {
  return withOwnIds(packSchema.parse(JSON.parse(new TextDecoder().decode(bytes))));
}

export function packBytes(pack: Pack): Promise<Buffer> {
  return bytesOf(packFilePieces(pack));
}
