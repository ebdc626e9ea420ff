import { jsonrepair } from 'jsonrepair';
import { InputError } from '../../../base/errors';
import { LimitError } from '../../../base/limits';
import { parseJson } from '../../../base/parse-json';
import { isRecord } from '../../../base/is-record';
import { PACK_FORMAT } from '../../../model/content/pack';
import { packName } from '../assemble';
import { isEmpty, type ParseResult } from '../entry';
import { type Document, findInData } from '../records/data';
import type { DataOptions } from '../records/record-index';
import type { Problem } from '../result';
import { isPack, readPackFile } from './pack-file';
import { readScript } from './script';

/** Mending copies the text at each fault, so it is kept to files that someone may have edited by hand. */
const LONGEST_MENDED = 2_000_000;

function faultIn(error: unknown): InputError {
  if (error instanceof InputError && !(error instanceof LimitError)) return error;
  throw error;
}

/** Foundry's `.db` packs and their like have a whole object on each line. */
function findInJsonLines(text: string, name: string, options: DataOptions): ParseResult {
  const problems: Problem[] = [];
  const documents = text.split(/\r\n?|\n/).flatMap((line, i): Document[] => {
    const where = `line ${i + 1}`;
    try {
      return line.trim() ? [{ data: parseJson(line.trim().replace(/,$/, '')), where }] : [];
    } catch (error) {
      problems.push({ where, message: `${faultIn(error).message.replace('line 1, ', '')} The line is left out.` });
      return [];
    }
  });
  const found = findInData('JSON', documents, name, options);
  return { ...found, problems: [...problems, ...found.problems] };
}

function mended(text: string): unknown {
  if (text.length > LONGEST_MENDED || text.includes(PACK_FORMAT)) return undefined;
  try {
    return parseJson(jsonrepair(text));
  } catch {
    return undefined;
  }
}

function asPack(data: unknown, name: string): ParseResult | undefined {
  if (!isRecord(data) || !isPack(data)) return undefined;
  return { format: 'Lanthorn pack', entries: [], ...readPackFile(data, packName(name)) };
}

/** Reads the lists and objects that a script spells out. */
export function findInScript(text: string, name: string, options: DataOptions): ParseResult {
  const { values, problems } = readScript(text);
  const documents = values.map(({ data, name: own }) => ({ data, where: '', name: own ?? name }));
  const found = asPack(values[0]?.data, name) ?? findInData('data in a script', documents, name, options);
  return isEmpty(found) ? found : { ...found, problems: [...problems, ...found.problems] };
}

export function findInJson(text: string, name: string, options: DataOptions): ParseResult {
  if (/^\s*\{"[^\r\n]*\},?[ \t]*[\r\n]\s*\{/.test(text)) return findInJsonLines(text, name, options);
  let data: unknown;
  let fault: InputError | undefined;
  try {
    data = parseJson(text);
  } catch (error) {
    fault = faultIn(error);
    data = mended(text);
  }
  const found = asPack(data, name) ?? findInData('JSON', [{ data, where: '' }], name, options);
  if (!fault) return found;
  if (isEmpty(found)) throw fault;
  const message = `${fault.message} It was mended as well as could be; check the monsters from there on.`;
  return { ...found, problems: [{ where: 'the file', message }, ...found.problems] };
}
