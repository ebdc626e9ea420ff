import { InputError } from '../../errors';
import type { Account, ImportChoice, ImportOptions, ImportProgress, ImportResult, Problem } from '../import-result';
import type { Monster } from '../monster';
import { PACK_FORMAT, PACK_VERSION } from '../pack';
import { guessConventions } from './conventions';
import type { Entry, Finding } from './entry';
import { idMaker } from './ids';
import { IMPORT_LIMITS, refuseTooMany } from './limits';
import { preparedEntries } from './prepare-entries';
import { readEntry } from './read-entry';
import { inReadingOrder } from '../../words';

export interface FileFinding {
  readonly file: string;
  readonly finding: Finding;
}

/** A file with fewer monsters says too little about its own conventions, and shares those of its format. */
const ENOUGH_TO_JUDGE = 5;
const PROGRESS_STEP = 500;

function nothingUsable(problems: readonly Problem[]): InputError {
  if (problems.length === 0) {
    return new InputError(
      'No monsters were found. A monster needs a name and hit dice, as in "Bog Imp: AC 6, HD 2", in a stat block, a table or a data file.',
    );
  }
  const causes = problems.slice(0, 3).map(({ where, message }) => `\n${where}: ${message}`);
  const more = problems.length > causes.length ? `\nand ${problems.length - causes.length} more` : '';
  return new InputError(`No monsters were found that could be used.${causes.join('')}${more}`);
}

function capped(problems: Problem[]): Problem[] {
  const unlisted = problems.length - IMPORT_LIMITS.problems;
  if (unlisted <= 0) return problems;
  const rest = { where: 'further on', message: `${unlisted} more problems are not listed.` };
  return [...problems.slice(0, IMPORT_LIMITS.problems), rest];
}

function groupsOf(files: readonly FileFinding[], problems: Problem[]): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  let count = 0;
  for (const { file, finding } of files) {
    const entries = preparedEntries(finding.entries, problems);
    refuseTooMany((count += entries.length + (finding.pack?.monsters.length ?? 0)));
    if (entries.length === 0) continue;
    const key = finding.entries.length >= ENOUGH_TO_JUDGE ? file.slice(-200) : finding.format;
    const group = groups.get(key) ?? [];
    for (const entry of entries) group.push(entry);
    groups.set(key, group);
  }
  return groups;
}

/** The step that all formats share: from entries in the source's words to one checked pack. */
export function assemble(
  files: readonly FileFinding[],
  name: string,
  options: ImportOptions,
  onProgress?: (progress: ImportProgress) => void,
): ImportResult {
  const findings = files.map(({ finding }) => finding);
  const problems = findings.flatMap((finding) => finding.problems);
  const guesses = findings.flatMap((finding) => finding.guesses ?? []);
  const choices: ImportChoice[] = [];
  const groups = groupsOf(files, problems);
  const packs = findings.flatMap(({ pack }) => pack ?? []);

  const finished = packs.flatMap((pack) => pack.monsters);
  const unclaimed = new Set(finished.map(({ id }) => id));
  const makeId = idMaker(unclaimed);
  const monsters: Monster[] = finished.map((one) => (unclaimed.delete(one.id) ? one : { ...one, id: makeId(one.id) }));
  const accounts: Account[] = finished.map(() => ({ where: '', read: {}, unread: [], problems: [] }));
  const total = [...groups.values()].reduce((sum, entries) => sum + entries.length, 0);
  let done = 0;
  for (const [part, entries] of groups) {
    const conventions = guessConventions(entries, options, groups.size > 1 ? part : undefined);
    guesses.push(...conventions.guesses);
    choices.push(...conventions.choices);
    for (const entry of entries) {
      if (done++ % PROGRESS_STEP === 0) onProgress?.({ done, total, label: 'Reading monsters' });
      const before = problems.length;
      const monster = readEntry(entry, makeId(entry.name), conventions, problems);
      if (!monster) continue;
      const doubts = [...(entry.doubts ?? [])];
      const unread = (entry.unread ?? []).map((text) => ({ text }));
      const own = problems.slice(before).map(({ message }) => ({ message: message.replace(`${entry.name}: `, '') }));
      for (const { message } of doubts) problems.push({ where: entry.where, message: `${entry.name}: ${message}` });
      monsters.push(monster);
      accounts.push({
        where: entry.where,
        read: { name: entry.name, ...entry.fields },
        unread,
        problems: [...doubts, ...own],
      });
    }
  }
  if (packs.length === 0) problems.sort((a, b) => inReadingOrder(a.where, b.where));
  if (monsters.length === 0) throw nothingUsable(problems);

  const formats = findings.flatMap(({ format, entries, pack }) => (pack || entries.length ? format.split(', ') : []));
  const cover = packs.length === 1 && groups.size === 0 ? packs[0] : undefined;
  const columns = new Map(findings.flatMap((finding) => finding.choices ?? []).map((choice) => [choice.id, choice]));
  return {
    format: [...new Set(formats)].join(', '),
    pack: { format: PACK_FORMAT, version: PACK_VERSION, name: packName(name), ...cover, monsters },
    accounts,
    problems: capped(problems),
    guesses: [...new Set(guesses)],
    choices: [...choices, ...columns.values()],
  };
}

export function packName(name: string): string {
  return name.trim().slice(0, 200).trim() || 'Imported monsters';
}
