import { InputError } from '../../base/errors';
import { IMPORT_LIMITS, refuseTooMany } from '../../base/limits';
import { inReadingOrder } from '../../base/words';
import type { Monster } from '../../model/content/monster';
import { allEntries, contentFrom, entriesOf } from '../../model/content/content';
import { newPack } from '../../model/content/pack';
import { appended } from '../../packs/compare';
import { idMaker } from '../../packs/ids';
import { contextOf } from './account/audit';
import type { EntryAccount } from './account/entry-account';
import { listProblems, problemsByEntry } from './account/listing';
import { guessConventions } from './conventions';
import type { ParseResult, RawStatBlock } from './entry';
import { withOwnNotes } from './powers/shared-notes';
import { preparedEntries } from './prepare-entries';
import { readEntry } from './read-entry';
import { Repeats } from './repeats';
import type { Account, Doubt, ImportChoice, ImportOptions, ImportProgress, ImportResult, Problem } from './result';
import { HIT_DICE_LIST, passedOver } from './text/hit-dice-list';

export interface ParsedFile {
  readonly file: string;
  readonly parsed: ParseResult;
}

/** A file with fewer monsters says too little about its own conventions, and shares those of its format. */
const ENOUGH_TO_JUDGE = 5;
const PROGRESS_STEP = 500;

function nothingUsable(problems: readonly Problem[], isPack: boolean): InputError {
  if (problems.length === 0) {
    return new InputError(
      'No monsters were found. A monster needs a name and hit dice, as in "Bog Imp: AC 6, HD 2", in a stat block, a table or a data file.',
    );
  }
  const causes = problems.slice(0, 3).map(({ where, message }) => `\n${where}: ${message}`);
  const more = problems.length > causes.length ? `\nand ${problems.length - causes.length} more` : '';
  return new InputError(
    `${isPack ? 'Nothing in the pack' : 'No monsters were found that'} could be used.${causes.join('')}${more}`,
  );
}

function capped(problems: Problem[]): Problem[] {
  const unlisted = problems.length - IMPORT_LIMITS.problems;
  if (unlisted <= 0) return problems;
  const rest = { where: 'further on', message: `${unlisted} more problems are not listed.` };
  return [...problems.slice(0, IMPORT_LIMITS.problems), rest];
}

/** Among files of whole stat blocks, a few names with hit dice are on a page of rules or notes. */
function withoutStrayLists(files: readonly ParsedFile[]): readonly ParsedFile[] {
  const isList = ({ parsed }: ParsedFile): boolean => parsed.format === HIT_DICE_LIST;
  if (!files.some((file) => !isList(file) && file.parsed.entries.length > 0)) return files;
  return files.map((one) =>
    isList(one) && one.parsed.entries.length < ENOUGH_TO_JUDGE
      ? { ...one, parsed: passedOver(one.parsed.entries) }
      : one,
  );
}

function groupsOf(files: readonly ParsedFile[], problems: Problem[], guesses: string[]): Map<string, RawStatBlock[]> {
  const found = new Map<string, RawStatBlock[]>();
  const repeats = new Repeats();
  for (const { file, parsed } of files) {
    if (parsed.entries.length === 0) continue;
    const key = parsed.entries.length >= ENOUGH_TO_JUDGE ? file.slice(-200) : parsed.format;
    const group = found.get(key) ?? [];
    for (const entry of parsed.entries) repeats.add(entry, group);
    found.set(key, group);
  }
  if (repeats.count > 0) guesses.push('A monster that is printed again with the same numbers comes in once.');
  let count = files.reduce((sum, { parsed }) => sum + (parsed.pack?.monsters.length ?? 0), 0);
  refuseTooMany(count);
  const groups = new Map<string, RawStatBlock[]>();
  for (const [key, group] of found) {
    const entries = withOwnNotes(preparedEntries(group, problems));
    refuseTooMany((count += entries.length));
    if (entries.length > 0) groups.set(key, entries);
  }
  return groups;
}

function accountOf({ entry, unread, doubts }: EntryAccount, raised: readonly Doubt[]): Account {
  const { name, fields } = entry.found ?? entry;
  const problems = [...raised, ...doubts.map(({ message, field }) => ({ message, ...(field && { field }) }))];
  return { where: entry.where, read: { name, ...fields }, unread, problems };
}

/** The step that all formats share: from entries in the source's words to one checked pack. */
export function assemble(
  found: readonly ParsedFile[],
  name: string,
  options: ImportOptions,
  onProgress?: (progress: ImportProgress) => void,
): ImportResult {
  const files = withoutStrayLists(found);
  const results = files.map(({ parsed }) => parsed);
  const problems = results.flatMap((parsed) => parsed.problems);
  const guesses = results.flatMap((parsed) => parsed.guesses ?? []);
  const choices: ImportChoice[] = [];
  const raisedAbout = problemsByEntry(problems);
  const groups = groupsOf(files, problems, guesses);
  const packs = results.flatMap(({ pack }) => pack ?? []);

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
    const context = contextOf(entries);
    const entryAccounts: EntryAccount[] = [];
    for (const entry of entries) {
      if (done++ % PROGRESS_STEP === 0) onProgress?.({ done, total, label: 'Reading monsters' });
      const read = readEntry(entry, makeId(entry.name), { conventions, context }, problems);
      if (!read) continue;
      monsters.push(read.monster);
      entryAccounts.push(read.account);
      accounts.push(accountOf(read.account, raisedAbout(entry)));
    }
    for (const problem of listProblems(entryAccounts, context)) problems.push(problem);
  }
  if (packs.length === 0) problems.sort((a, b) => inReadingOrder(a.where, b.where));
  const lists = contentFrom((kind) =>
    appended(
      [],
      packs.flatMap((pack) => entriesOf(pack, kind)),
    ),
  );
  if (monsters.length + allEntries(lists).length === 0) throw nothingUsable(problems, packs.length > 0);
  const games = [...new Set(packs.flatMap((pack) => (allEntries(pack).length > 0 && pack.ruleset) || []))];
  if (games.length > 1)
    throw new InputError(`These packs are for ${games.join(' and ')}. Import each game's by itself.`);

  const formats = results.flatMap(({ format, entries, pack }) => (pack || entries.length ? format.split(', ') : []));
  const heading = packs.length === 1 && groups.size === 0 ? packs[0] : undefined;
  const columns = new Map(results.flatMap((parsed) => parsed.choices ?? []).map((choice) => [choice.id, choice]));
  return {
    format: [...new Set(formats)].join(', '),
    pack: { ...newPack(packName(name), []), ...(games[0] && { ruleset: games[0] }), ...heading, ...lists, monsters },
    accounts,
    problems: capped(problems),
    guesses: [...new Set(guesses)],
    choices: [...choices, ...columns.values()],
  };
}

export function packName(name: string): string {
  return name.trim().slice(0, 200).trim() || 'Imported monsters';
}
