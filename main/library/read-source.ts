import { tmpdir } from 'node:os';
import { basename, dirname, parse, posix } from 'node:path';
import { InputError } from '@shared/base/errors';
import { LimitError, refuseTooMany } from '@shared/base/limits';
import { assemble, type ParsedFile } from '@shared/import/monsters/assemble';
import { isEmpty, type ParseResult, relocated } from '@shared/import/monsters/entry';
import { findInText } from '@shared/import/monsters/find';
import { type DataOptions, RecordIndex } from '@shared/import/monsters/records/record-index';
import type {
  ImportOptions,
  ImportProgress,
  ImportResult,
  ImportSource,
  Problem,
} from '@shared/import/monsters/result';
import { textOf } from './reading/decode';
import { Gathering, type SourceFile } from './reading/gather';

interface ReadSettings {
  /** Where working copies go. */
  readonly scratch?: string;
  readonly onProgress?: (progress: ImportProgress) => void;
}

/** A file, or the files of one Foundry pack. */
interface Part {
  readonly name: string;
  readonly find: () => ParseResult | Promise<ParseResult>;
}

const DATABASE_FILE = /^(?:CURRENT|LOCK|LOG(?:\.old)?|MANIFEST-\d+|\d+\.(?:ldb|log|sst))$/;
const MOST_NAMED = 5;

function partsOf(files: readonly SourceFile[], options: DataOptions, scratch: string): Part[] {
  const markers = files.filter(({ name }) => /(?:^|\/)(?:MANIFEST-\d+|\d+\.ldb)$/.test(name));
  const databases = new Map(markers.map(({ name }): [string, SourceFile[]] => [posix.dirname(name), []]));
  const parts: Part[] = [];
  for (const file of files) {
    const { name, bytes, isWorkbook } = file;
    const database = DATABASE_FILE.test(posix.basename(name)) ? databases.get(posix.dirname(name)) : undefined;
    const find = async (): Promise<ParseResult> =>
      isWorkbook
        ? (await import('./reading/workbook')).findInWorkbook(bytes, options)
        : findInText(textOf(bytes, posix.basename(name)), posix.parse(name).name, options);
    if (database) database.push(file);
    else parts.push({ name, find });
  }
  for (const [name, own] of databases) {
    parts.push({ name, find: async () => (await import('./reading/level-db')).findInLevelDb(own, scratch, options) });
  }
  return parts;
}

function withoutMonsters(names: readonly string[]): Problem[] {
  if (names.length === 0) return [];
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return [{ where: 'other files', message: `No monsters are in ${names.slice(0, MOST_NAMED).join(', ')}${more}.` }];
}

/** Among several files, one that cannot be used is a problem, and the others still come in. */
async function findInAll(
  parts: readonly Part[],
  index: RecordIndex,
  { onProgress }: ReadSettings,
): Promise<ParsedFile[]> {
  const found: ParsedFile[] = [];
  const queue = parts.map((part) => ({ ...part, isLastTry: parts.length === 1 }));
  const problems: Problem[] = [];
  const empty: string[] = [];
  let monsters = 0;
  for (const [done, part] of queue.entries()) {
    const { name, find } = part;
    if (done % Math.ceil(parts.length / 100) === 0)
      onProgress?.({ done, total: queue.length, label: `Reading ${name}` });
    try {
      const { misses } = index;
      const parsed = await find();
      // What it refers to may be in a file that is still to come.
      if (index.misses > misses && !part.isLastTry) {
        queue.push({ ...part, isLastTry: true });
        continue;
      }
      refuseTooMany((monsters += parsed.entries.length + (parsed.pack?.monsters.length ?? 0)));
      if (parts.length === 1) return [{ file: name, parsed }];
      if (isEmpty(parsed)) empty.push(name);
      else found.push({ file: name, parsed: relocated(parsed, (place) => `${name}, ${place}`) });
    } catch (error) {
      if (parts.length === 1 || error instanceof LimitError || !(error instanceof InputError)) throw error;
      problems.push({ where: name, message: error.message });
    }
  }
  return [
    ...found,
    { file: '', parsed: { format: '', entries: [], problems: [...problems, ...withoutMonsters(empty)] } },
  ];
}

/** What importing files, folders, zips or text would bring. Throws an InputError when nothing can be used. */
export async function readSources(
  source: ImportSource,
  options: ImportOptions = {},
  settings: ReadSettings = {},
): Promise<ImportResult> {
  const { scratch = tmpdir(), onProgress } = settings;
  if ('text' in source) {
    const name = 'Pasted monsters';
    return assemble([{ file: name, parsed: findInText(source.text, '', options) }], name, options, onProgress);
  }
  const [first = '', second] = source.paths;
  const gathering = new Gathering(second === undefined ? basename(first) : 'The selection');
  for (const path of source.paths) await gathering.addChosen(path, second !== undefined);
  const index = new RecordIndex();
  const found = await findInAll(partsOf(gathering.files, { ...options, index }, scratch), index, settings);
  const skipped = { file: '', parsed: { format: '', entries: [], problems: gathering.problems } };
  const name = second === undefined ? parse(first).name : basename(dirname(first));
  return assemble([...found, skipped], name, options, onProgress);
}

export function readSource(path: string, options: ImportOptions = {}): Promise<ImportResult> {
  return readSources({ paths: [path] }, options);
}
