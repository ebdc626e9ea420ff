import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { InputError } from '@shared/base/errors';
import type { RulesetId } from '@shared/model/ruleset-ids';
import { MOST_FILE_BYTES, readRules, type RuleSet } from '@shared/rules/house/file';
import { causeOf } from '../storage/files';
import { decode } from './reading/decode';

export async function readRulesFile(path: string, into: RulesetId): Promise<RuleSet> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) throw new InputError('It is not a file.');
    if (stats.size > MOST_FILE_BYTES)
      throw new InputError(`A file of house rules has at most ${MOST_FILE_BYTES / 1e6} MB.`);
    return readRules(decode(await readFile(path)), into);
  } catch (error) {
    throw new InputError(
      `${basename(path)} was not imported. ${error instanceof InputError ? error.message : `It could not be read: ${causeOf(error)}.`}`,
    );
  }
}
