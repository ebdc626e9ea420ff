import { subtle } from 'node:crypto';
import { z } from 'zod';
import { isRecord } from '@shared/base/is-record';
import { packFilePieces } from '@shared/export/pack-file';
import { CONTENT_KINDS, contentFrom, entriesOf } from '@shared/model/content/content';
import { type Monster, monsterSchema } from '@shared/model/content/monster';
import { type Pack, packSchema } from '@shared/model/content/pack';
import { appended } from '@shared/packs/compare';
import { withGuesses } from '@shared/packs/guess/monster';
import { withKnownWords } from '@shared/packs/vocabulary';
import { idFromName, slugOf } from '@shared/packs/ids';
import { bytesOf, mapYielding } from './yielding';

const headingSchema = packSchema.extend({ monsters: z.array(z.unknown()).default([]) });
/** A file of version 1 may have keys of its own, with names that only later came to mean something. */
const version1HeadingSchema = headingSchema
  .pick({ format: true, name: true, credit: true, monsters: true })
  .extend({ version: z.literal(1) });

export async function hashOf(bytes: Uint8Array): Promise<string> {
  return Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex', 0, 8);
}

/** An entry that is added to the file by hand may leave out its id, as it may at import. */
function fillInIds(json: unknown): void {
  for (const kind of [...CONTENT_KINDS, 'monsters' as const]) {
    const list: unknown = isRecord(json) && json[kind];
    for (const entry of Array.isArray(list) ? list.filter(isRecord) : []) {
      const { name } = entry;
      if (typeof name === 'string')
        entry.id ??= kind === 'monsters' ? slugOf(name) : idFromName(kind, { ...entry, name });
    }
  }
}

/** Parses a pack's file, but leaves its monsters unchecked. */
export function parseHeading(bytes: Uint8Array): z.infer<typeof headingSchema> {
  const json: unknown = JSON.parse(new TextDecoder().decode(bytes));
  fillInIds(json);
  return headingSchema.safeParse(json).data ?? version1HeadingSchema.safeParse(json).data ?? headingSchema.parse(json);
}

/** A file written by hand may repeat an id, and the editor finds entries by theirs. */
function withOwnIds(pack: Pack): Pack {
  return {
    ...pack,
    monsters: appended([], pack.monsters),
    ...contentFrom((kind) => appended([], entriesOf(pack, kind))),
  };
}

/** A monster without a size class was stored in format 1, and may still use aliases for conditions and tags. */
function readMonster(stored: unknown): Monster {
  const monster = monsterSchema.parse(stored);
  return withGuesses(monster.sizeClass === undefined ? withKnownWords(monster) : monster);
}

export async function parsePack(bytes: Uint8Array): Promise<Pack> {
  const heading = parseHeading(bytes);
  return withOwnIds({
    ...heading,
    monsters: await mapYielding(heading.monsters, readMonster),
  });
}

export function parsePackAtOnce(bytes: Uint8Array): Pack {
  const heading = parseHeading(bytes);
  return withOwnIds({ ...heading, monsters: heading.monsters.map(readMonster) });
}

export function packBytes(pack: Pack): Promise<Buffer> {
  return bytesOf(packFilePieces(pack));
}
