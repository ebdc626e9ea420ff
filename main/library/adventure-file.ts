import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { InputError } from '@shared/base/errors';
import { capitalised } from '@shared/base/words';
import type { Adventure } from '@shared/model/content/solo-adventure';
import { readAdventure } from '@shared/solo/file';
import { causeOf } from '../storage/files';
import { decode } from './reading/decode';

const MOST_MEGABYTES = 10;

export async function readAdventureFile(path: string): Promise<Adventure> {
  try {
    if ((await stat(path)).size > MOST_MEGABYTES * 2 ** 20) throw new InputError(`It is over ${MOST_MEGABYTES} MB.`);
    const text = decode(await readFile(path));
    if (text.trim() === '') throw new InputError('It is empty.');
    return readAdventure(text);
  } catch (error) {
    throw new InputError(`${basename(path)} was not imported. ${capitalised(causeOf(error).replace(/\.$/, ''))}.`);
  }
}
