import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { ClassicLevel } from 'classic-level';
import { InputError, messageOf } from '@shared/base/errors';
import { refuseTooBig } from '@shared/base/limits';
import { parseJson } from '@shared/base/parse-json';
import { isRecord } from '@shared/base/is-record';
import type { ParseResult } from '@shared/import/monsters/entry';
import { findInData } from '@shared/import/monsters/records/data';
import type { ImportOptions } from '@shared/import/monsters/result';
import type { SourceFile } from './gather';

/** Foundry keeps an actor under `!actors!ID`, and each of its items under `!actors.items!ID.ITEM`. An adventure is kept whole, with its actors, under `!adventures!ID`. */
async function actorsIn(database: ClassicLevel): Promise<unknown[]> {
  const actors = new Map<string, { items: unknown[] }>();
  const adventures: unknown[] = [];
  let size = 0;
  for await (const [key, text] of database.iterator({ gte: '!actors!', lt: '!adventures/' })) {
    refuseTooBig((size += text.length), 'The Foundry pack, unpacked,');
    const [, kind, ids = ''] = key.split('!');
    const document = parseJson(text);
    if (kind === 'actors' && isRecord(document)) actors.set(ids, { ...document, items: [] });
    if (kind === 'adventures' && isRecord(document)) adventures.push(document.actors);
    if (kind === 'actors.items') actors.get(ids.split('.')[0] ?? '')?.items.push(document);
  }
  return [...actors.values(), ...adventures.flat()];
}

/** Reads a Foundry pack's folder. Merely opening a LevelDB rewrites it, so a copy is opened. */
export async function findInLevelDb(
  files: readonly SourceFile[],
  scratch: string,
  options: ImportOptions,
): Promise<ParseResult> {
  const copy = await mkdtemp(join(scratch, 'lanthorn-pack-'));
  let database: ClassicLevel | undefined;
  try {
    for (const { name, bytes } of files) {
      const own = posix.basename(name);
      // Git on Windows gives this file a line end that LevelDB takes for part of a name.
      await writeFile(join(copy, own), own === 'CURRENT' ? `${bytes.toString().trim()}\n` : bytes);
    }
    database = new ClassicLevel(copy, { createIfMissing: false });
    await database.open();
    return findInData('Foundry VTT actors', [{ data: await actorsIn(database), where: '' }], '', options);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = messageOf((error as Error).cause ?? error).replaceAll(copy, '');
    throw new InputError(
      `The Foundry pack is damaged or incomplete (${cause}). Close Foundry and copy the whole folder.`,
    );
  } finally {
    await database?.close();
    await rm(copy, { recursive: true, force: true });
  }
}
