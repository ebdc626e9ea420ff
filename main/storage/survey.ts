import { basename, join } from 'node:path';
import { InputError } from '@shared/base/errors';
import { type Ancestry, descends, isUnstamped } from './ancestry';
import { Backups, type StoredBackup } from './backups';
import { causeOf, readIfThere } from './files';
import { JOURNAL_FILE, spanOf } from './journal';
import { readFiles } from './reading';
import { recover, whenWas } from './recovery';
import { DamageError, type ReadOptions, SNAPSHOT_FILE } from './snapshot';
import { backupSource, copiesIn, type FoundFile, snapshotSource, type Source, writtenAt } from './sources';
import { type Version, versionOf, Versions } from './versions';

/** On upgrading or rebuilding, the latest backups without stamps are read, in case two computers took them. */
const UNSTAMPED_READ = { backups: 5, upToBytes: 5e6 };
const IS_SET_ASIDE = /-damaged-[0-9a-f]{8}/;

export interface MainFiles {
  readonly snapshot: Buffer | null;
  readonly journal: Buffer | null;
}

export interface SurveyOptions extends ReadOptions {
  /** The version that is open. It, or what came from it, is the one to go on with. */
  readonly own?: Version;
  /** Versions found before, which then need not be read again. */
  readonly known?: readonly Version[];
  /** Without `own`, the version to go on with. */
  readonly prefer?: Ancestry;
  readonly computer?: string;
  /** Where changes are kept that could not be written to the campaign's folder. */
  readonly rescueFolder?: string;
}

export interface Survey {
  readonly chosen: Version;
  /** Versions with changes that the chosen one lacks. */
  readonly rivals: readonly Version[];
  /** What the snapshot and the journal hold, where they could be read. */
  readonly main: Version | null;
  readonly backups: readonly StoredBackup[];
  readonly damaged: readonly string[];
  /** Journals that begin from a version that is not in the folder. */
  readonly waiting: readonly string[];
  /** What the referee is to be told. */
  readonly problems: readonly string[];
}

async function readMain(folder: string, files: MainFiles, options: ReadOptions): Promise<Survey['main'] | DamageError> {
  const { snapshot, journal } = files;
  if (!snapshot) return new DamageError('it is missing');
  try {
    const reading = readFiles({ snapshot, journal }, options);
    const last = reading.journal.lines.length > 0 ? JOURNAL_FILE : SNAPSHOT_FILE;
    return versionOf(reading, await writtenAt(join(folder, last)), [SNAPSHOT_FILE]);
  } catch (error) {
    if (error instanceof DamageError) return error;
    throw error;
  }
}

/** The other files that may hold a version: copies beside the snapshot, those in the rescue folder, and backups. */
async function gather(
  folder: string,
  backups: readonly StoredBackup[],
  rescueFolder?: string,
): Promise<{ sources: Source[]; journals: FoundFile[] }> {
  const beside = await copiesIn(folder, [SNAPSHOT_FILE, JOURNAL_FILE]);
  const rescued = rescueFolder === undefined ? null : await copiesIn(rescueFolder, []);
  const all = (kind: 'snapshot' | 'journal'): FoundFile[] => [
    ...beside[kind],
    ...(rescued?.[kind] ?? []).map((found) => ({ ...found, file: join(rescueFolder ?? '', found.file) })),
  ];
  const backupFolder = new Backups(folder);
  return {
    sources: [...all('snapshot').map(snapshotSource), ...backups.map((backup) => backupSource(backupFolder, backup))],
    journals: all('journal'),
  };
}

function choose(versions: readonly Version[], main: Version | null, options: SurveyOptions): Version | undefined {
  const { own, prefer, computer } = options;
  const from = (earlier: Ancestry | undefined) => (version: Version) => earlier && descends(version.ancestry, earlier);
  const wishes: ((version: Version) => unknown)[] = [
    (version) => version === own,
    from(own?.ancestry),
    from(prefer),
    (version) => isRescued(version, options.rescueFolder),
    ({ ancestry }) => ancestry.computer === computer,
    ({ files }) => files.includes(JOURNAL_FILE),
    from(main?.ancestry),
  ];
  const newestFirst = versions.toSorted((a, b) => b.at - a.at);
  return wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), newestFirst)[0];
}

export function isRescued({ files }: Version, rescueFolder: string | undefined): boolean {
  return rescueFolder !== undefined && files.some((file) => file.startsWith(rescueFolder));
}

/**
 * Finds every version that a campaign's folder holds, and writes nothing. `files` is null where the snapshot and the
 * journal are known to hold nothing new.
 */
export async function survey(folder: string, files: MainFiles | null, options: SurveyOptions = {}): Promise<Survey> {
  const { own, rescueFolder } = options;
  const read = files && (await readMain(folder, files, options));
  const [main, fault] = read instanceof DamageError ? [null, read.message] : [read, null];
  const backups = await new Backups(folder).list().catch((): StoredBackup[] => []);
  const { sources, journals } = await gather(folder, backups, rescueFolder);
  if (files?.journal)
    journals.unshift({ file: JOURNAL_FILE, at: await writtenAt(join(folder, JOURNAL_FILE)), bytes: files.journal });
  // A conflicted copy of the journal may go on from the snapshot.
  const snapshot = journals.some(({ file }) => file !== JOURNAL_FILE)
    ? (files?.snapshot ?? (await readIfThere(join(folder, SNAPSHOT_FILE))))
    : null;
  const bases = snapshot ? [snapshotSource({ file: SNAPSHOT_FILE, at: 0, bytes: snapshot }), ...sources] : sources;

  const versions = new Versions(bases, options);
  for (const version of [main, own, ...(options.known ?? [])]) if (version) versions.add(version);
  const unmatched: FoundFile[] = [];
  // A damaged journal has already been followed as far as it goes.
  for (const journal of journals.slice(main?.journal?.damagedLine ? 1 : 0))
    if (!(await versions.addJournal(journal))) unmatched.push(journal);
  const isUnchecked = files && (!main || main.upgrade) && (files.snapshot?.length ?? 0) < UNSTAMPED_READ.upToBytes;
  const latestBackups = isUnchecked ? backups.slice(0, UNSTAMPED_READ.backups) : [];
  for (const source of sources) {
    const isInDoubt =
      latestBackups.some((backup) => backup === source.backup) &&
      versions.latest.every(({ ancestry }) => isUnstamped(ancestry));
    if (isInDoubt || !versions.has(source.ancestry)) await versions.addSource(source);
  }
  const stillUnmatched: FoundFile[] = [];
  for (const journal of unmatched) if (!(await versions.addJournal(journal))) stillUnmatched.push(journal);

  let chosen = choose(versions.latest, main, options);
  const problems: string[] = [];
  if (files && fault !== null && !own && !(chosen && isRescued(chosen, rescueFolder))) {
    const recovered = await recover(basename(folder), files, chosen, stillUnmatched.length > 0);
    if (recovered && recovered.version !== chosen) versions.add(recovered.version);
    if (recovered) problems.push(`${SNAPSHOT_FILE} cannot be read: ${fault}.`, recovered.how);
    chosen =
      versions.latest.find((version) => version === recovered?.version) ?? choose(versions.latest, main, options);
  }
  if (!chosen)
    throw new InputError(
      files?.snapshot
        ? `${SNAPSHOT_FILE} in ${basename(folder)} cannot be read: ${String(fault)}. There is no backup, and nothing in the folder was changed.`
        : `There is no campaign at ${folder}. Choose the folder that holds ${SNAPSHOT_FILE}.`,
    );

  const latest = chosen;
  const rivals = versions.latest.filter((version) => version !== latest);
  problems.push(...chosen.problems);
  if (main && !own && !versions.latest.includes(main) && !isRescued(chosen, rescueFolder) && rivals.length === 0)
    problems.push(
      `${SNAPSHOT_FILE} is older than other files in the campaign’s folder, so the newest version is open: that of ${whenWas(chosen)}.`,
    );
  if (files && !files.journal && !own && backups.length > 0)
    problems.push(
      `${JOURNAL_FILE} is missing. It holds the latest changes, so any made after ${whenWas(chosen)} are not here.`,
    );
  const waiting = stillUnmatched.filter(({ file, bytes }) => {
    const { end } = spanOf(bytes) ?? {};
    return !versions.has(end) && (file === JOURNAL_FILE || (end?.at ?? 0) > latest.at);
  });
  if (waiting[0])
    problems.push(
      `${waiting[0].file} holds changes to another copy of the campaign, which is not in the folder. They are kept, and will be offered once a sync service has brought the rest.`,
    );
  for (const [{ file, at, ancestry, backup }, error] of versions.unread)
    if (file !== SNAPSHOT_FILE && !IS_SET_ASIDE.test(file) && !versions.has(ancestry) && (!backup || at > chosen.at))
      problems.push(`${file} may hold newer work, but cannot be read: ${causeOf(error).replace(/\.$/, '')}.`);

  const isJournalDamaged = [main, ...versions.latest].some(
    (version) => version?.journal?.damagedLine && (version === main || version.files.includes(JOURNAL_FILE)),
  );
  const damaged = [...(fault === null ? [] : [SNAPSHOT_FILE]), ...(isJournalDamaged ? [JOURNAL_FILE] : [])];
  return { chosen, rivals, main, backups, damaged, waiting: waiting.map(({ file }) => file), problems };
}
