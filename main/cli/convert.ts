import { stat } from 'node:fs/promises';
import { InputError } from '@shared/base/errors';
import type { ImportOptions } from '@shared/import/monsters/result';
import { CONTENT_KINDS } from '@shared/model/content/content';
import { packBytes } from '../library/pack-bytes';
import { readSource } from '../library/read-source';
import { writeAtomically } from '../storage/files';

/** Writes what `inspect` shows as a Lanthorn pack. */
export async function convert(path: string, target: string, options: ImportOptions = {}): Promise<object> {
  const { format, pack, problems, guesses } = await readSource(path, options);
  const [source, existing] = await Promise.all(
    [path, target].map((file) => stat(file, { bigint: true }).catch(() => null)),
  );
  if (existing && existing.ino === source?.ino && existing.dev === source.dev) {
    throw new InputError('The pack would replace the file that it is made from. Give -o another name.');
  }
  await writeAtomically(target, await packBytes(pack));
  const counts = CONTENT_KINDS.flatMap((kind) => (pack[kind] ? [[kind, pack[kind].length] as const] : []));
  return { file: target, format, monsters: pack.monsters.length, ...Object.fromEntries(counts), problems, guesses };
}
