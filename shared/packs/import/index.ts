import { InputError } from '../../errors';
import type { ImportOptions, ImportResult, Problem } from '../import-result';
import { PACK_FORMAT, PACK_VERSION } from '../pack';
import { readPackFile } from './json/pack-file';
import { looksLikeJson, parseJson, withoutFence } from './json/parse-json';
import { IMPORT_LIMITS } from './limits';
import { readEntries } from './read-entries';
import { findLabelledEntries } from './text/labelled';
import { tidyText } from './tidy';

function importLabelled(text: string, name: string, options: ImportOptions): ImportResult {
  const found = findLabelledEntries(tidyText(text));
  const { monsters, problems, guesses, choices } = readEntries(found.entries, options);
  const lineOf = ({ where }: Problem): number => Number(where.slice('line '.length));
  return {
    format: 'labelled stat blocks',
    pack: { format: PACK_FORMAT, version: PACK_VERSION, name, monsters },
    problems: [...found.problems, ...problems].sort((a, b) => lineOf(a) - lineOf(b)),
    guesses,
    choices,
  };
}

function nothingUsable({ format, problems }: ImportResult): InputError {
  if (problems.length > 0) {
    const causes = problems.slice(0, 3).map(({ where, message }) => `\n${where}: ${message}`);
    const more = problems.length > causes.length ? `\nand ${problems.length - causes.length} more` : '';
    return new InputError(`No monsters were found that could be used.${causes.join('')}${more}`);
  }
  return new InputError(
    format === 'Lanthorn pack'
      ? 'No monsters were found: the pack\'s "monsters" list is empty.'
      : 'No monsters were found. Lanthorn reads its own packs, and stat blocks with a name above labelled lines such as "Armor Class: 6" and "Hit Dice: 2".',
  );
}

/**
 * Reads monsters from text in any supported format, told apart by content. The pack is called `name` unless the text
 * names it. Throws an InputError when nothing can be used.
 */
export function importText(text: string, name: string, options: ImportOptions = {}): ImportResult {
  if (text.length > IMPORT_LIMITS.bytes) throw new InputError('The text is over 50 MB. Split it into smaller parts.');
  const packName = name.trim().slice(0, 200).trim() || 'Imported monsters';
  const json = withoutFence(text.replace(/^\ufeff/, ''));
  const result = looksLikeJson(json)
    ? { format: 'Lanthorn pack', ...readPackFile(parseJson(json), packName), guesses: [], choices: [] }
    : importLabelled(text, packName, options);
  if (result.pack.monsters.length === 0) throw nothingUsable(result);

  const unlisted = result.problems.length - IMPORT_LIMITS.problems;
  if (unlisted <= 0) return result;
  const rest = { where: 'further on', message: `${unlisted} more problems are not listed.` };
  return { ...result, problems: [...result.problems.slice(0, IMPORT_LIMITS.problems), rest] };
}
