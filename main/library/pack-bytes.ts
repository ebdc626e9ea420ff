import { subtle } from 'node:crypto';
import { appended } from '@shared/packs/compare';
import { packFilePieces } from '@shared/packs/export/pack-file';
import { monsterSchema } from '@shared/packs/monster';
import { type Pack, packSchema } from '@shared/packs/pack';
import { z } from 'zod';
import { bytesOf, mapInTurns } from './breathing';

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
