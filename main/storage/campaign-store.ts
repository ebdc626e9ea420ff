import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { applyPatches, type Patch } from 'immer';
import { InputError } from '@shared/base/errors';
import type { Backup, Trouble } from '@shared/ipc/storage';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type CampaignHistory, type Diff, type Step, takeStep } from '@shared/model/campaign/history';
import { advanced, type Ancestry, continuesHistory, descends, including, type Stamp } from './ancestry';
import { aboutOf, BACK_UP_EVERY_MS, Backups } from './backups';
import { causeOf, readIfThere, sweepTemporaries } from './files';
import { ChangedOutside, GuardedFile } from './guarded-file';
import { JOURNAL_FILE, lineFor, tipOf } from './journal';
import { Precautions } from './precautions';
import { Queue } from './queue';
import { whenWas } from './recovery';
import { type Snapshot, SNAPSHOT_FILE, snapshotBytes } from './snapshot';
import { isRescued, survey, type Survey, type SurveyOptions } from './survey';
import type { Version } from './versions';

/** The journal is folded into the snapshot at this length, which keeps opening quick. */
const FOLD_AT_LENGTH = 256 * 1024;

const randomName = (): string => tipOf(randomUUID().replaceAll('-', ''));

/** Reads a campaign as it was last saved, and writes nothing. */
export async function readCampaign(folder: string, own?: Version): Promise<Version> {
  // The journal first: should the app fold it meanwhile, the newer snapshot holds all of it.
  const journal = await readIfThere(join(folder, JOURNAL_FILE));
  const snapshot = await readIfThere(join(folder, SNAPSHOT_FILE));
  const { chosen, rivals, problems } = await survey(folder, { snapshot, journal }, { own, computer: hostname() });
  const choice = `The folder holds ${rivals.length + 1} versions of the campaign, and this is that of ${whenWas(chosen)}. Open it in Lanthorn to choose.`;
  return { ...chosen, problems: rivals.length > 0 ? [...problems, choice] : problems };
}

/** One campaign, in memory and in its folder. What cannot be written stays in memory until it can. */
export class CampaignStore {
  readonly backups: Backups;
  /** Whether a change has been made since it was opened. */
  isChanged = false;
  /** The other versions in the folder, with changes that this one lacks. */
  rivals: readonly Version[] = [];
  lastLine: { prior?: string; line: string } | null = null;
  /** Called when merging the journal into the snapshot, or a backup, has failed. The journal still holds everything. */
  onUpkeepFailed: (cause: string) => void = () => undefined;

  private readonly queue = new Queue();
  private readonly computer = hostname();
  private sitting = randomName();
  private snapshotFile: GuardedFile;
  private journalFile: GuardedFile;
  private now!: Snapshot;
  /** The journal as it ought to be, up to `now`. */
  private lines: string[] = [];
  private isJournalWhole = false;
  private isSnapshotDue = false;
  /**
   * Whether the journal cannot be appended to as it stands. The files are left alone until there is a change to write.
   */
  private needsNewSnapshot = false;
  private readonly precautions: Precautions;
  private failure: { error: unknown } | null = null;
  private unsaved = 0;
  /** Changes to the copies of pack entries that wait for the next step. */
  private unwrittenCopies: Patch[] = [];
  private sinceUpkeep = { length: 0, at: Date.now() };
  private upkeep: Promise<unknown> = Promise.resolve();

  private constructor(readonly folder: string) {
    this.backups = new Backups(folder);
    this.precautions = new Precautions(folder);
    this.snapshotFile = new GuardedFile(join(folder, SNAPSHOT_FILE));
    this.journalFile = new GuardedFile(join(folder, JOURNAL_FILE));
  }

  static async create(folder: string, history: CampaignHistory): Promise<CampaignStore> {
    const store = new CampaignStore(folder);
    store.startFrom(history, 0, advanced({ seen: {} }, store.stamp(), 0));
    await store.write('begun');
    return store;
  }

  /** Opens a campaign. Undamaged files in the current format are not written to. `problems` are for the referee. */
  static async open(
    folder: string,
    options: SurveyOptions = {},
  ): Promise<{ store: CampaignStore; problems: string[]; wasRescued: boolean }> {
    const store = new CampaignStore(folder);
    const { found, problems, isUrgent } = await store.load(true, options);
    const { chosen, main, damaged, waiting } = found;
    const wasRescued = isRescued(chosen, options.rescueFolder);
    // While files are still arriving, a repair would only put another copy in their way.
    const needsRepair = waiting.length === 0 && (damaged.length > 0 || (chosen === main && main.upgrade !== null));
    if (needsRepair || wasRescued) store.startFrom(chosen.history, chosen.sequence + 1, chosen.ancestry);
    store.isChanged = wasRescued;
    if (store.isSnapshotDue || isUrgent) await store.save();
    return { store, problems, wasRescued };
  }

  get history(): CampaignHistory {
    return this.now.history;
  }

  get version(): Version {
    return { ...this.now, upgrade: null, problems: [], at: this.now.ancestry.at ?? 0, files: [] };
  }

  get trouble(): Trouble | null {
    return this.failure && { cause: causeOf(this.failure.error), changes: this.unsaved };
  }

  /**
   * Whether a write found that another program had changed the files. Nothing more is written until `refresh` has read
   * them.
   */
  get hasConflict(): boolean {
    return this.failure?.error instanceof ChangedOutside;
  }

  /** Whether another program has put something else in the snapshot or the journal. */
  isTouched(): Promise<boolean> {
    return this.queue.run(() =>
      Promise.all([this.snapshotFile.check(), this.journalFile.check()]).then(
        () => false,
        (error: unknown) => error instanceof ChangedOutside,
      ),
    );
  }

  /** Looks for versions that have come into the folder, and goes on with one that came from this. */
  async refresh(): Promise<{ isFollowed: boolean; isSetAside: boolean; problems: string[] }> {
    await this.upkeep;
    const isTouched = await this.isTouched();
    const own = this.version;
    const loaded = await this.queue.run(() =>
      this.load(isTouched, { own, known: this.rivals }).catch((error: unknown) => {
        if (isTouched && error instanceof InputError)
          this.failure = { error: new Error('a newer Lanthorn has saved the campaign there') };
        return null;
      }),
    );
    if (loaded?.isUrgent) await this.save();
    const isSetAside =
      loaded?.found.backups.some(
        ({ reason, ancestry }) => reason === 'set-aside' && descends(ancestry, own.ancestry),
      ) === true &&
      this.now.tip !== own.tip &&
      !continuesHistory(this.history, own.history);
    return { isFollowed: this.now.tip !== own.tip, isSetAside, problems: loaded?.problems ?? [] };
  }

  /**
   * Changes the copies of pack entries in memory. They are written with the next step, so that merely opening a synced
   * campaign never makes a second version of it.
   */
  updateCopies(patches: readonly Patch[]): void {
    this.history.campaign = applyPatches(this.history.campaign, patches);
    this.unwrittenCopies = [...this.unwrittenCopies, ...patches];
  }

  /** The step is always taken. Unless there is `trouble` afterwards, it is on disk. */
  commit(given: Step, result?: Campaign): Promise<Diff> {
    return this.queue.run(async () => {
      const step = this.unwrittenCopies.length > 0 ? { ...given, copies: this.unwrittenCopies.splice(0) } : given;
      const { history, tip, ancestry } = this.now;
      const [sequence, by] = [this.now.sequence + 1, this.stamp()];
      const line = lineFor({ sequence, prior: tip, by, step });
      const isAppended = !this.failure && (await this.attempt(() => this.append(line)));
      const diff = takeStep(history, step, result);
      this.now = { history, sequence, tip: tipOf(line), ancestry: advanced(ancestry, by, sequence) };
      this.lines.push(line);
      this.lastLine = { prior: tip, line };
      this.isChanged = true;
      if (!isAppended) this.unsaved++;
      if (!isAppended && !this.failure) await this.attempt(() => this.write());
      this.sinceUpkeep.length += line.length;
      const { length, at } = this.sinceUpkeep;
      if (!this.failure && (length > FOLD_AT_LENGTH || Date.now() - at > BACK_UP_EVERY_MS)) this.scheduleBackup('play');
      return diff;
    });
  }

  /** Writes whatever the folder lacks, and finds out whether it has been changed from outside. */
  async save(): Promise<void> {
    await this.queue.run(() => this.attempt(() => this.write()));
  }

  /** Folds the journal into the snapshot, and keeps that as a backup. Changes can be made meanwhile. */
  async backUp(reason: Backup['reason']): Promise<void> {
    const { sequence } = this.now;
    const about = aboutOf(this.now, reason, this.computer);
    const snapshot = await snapshotBytes(this.now);
    await this.backups.take(about, { snapshot, journal: null });
    await this.queue.run(async () => {
      const later = this.now.sequence - sequence;
      if (this.failure || this.isSnapshotDue || this.needsNewSnapshot || later > this.lines.length) return;
      await this.journalFile.check();
      await this.snapshotFile.replace(snapshot);
      this.lines = this.lines.slice(this.lines.length - later);
      await this.writeJournal();
    });
  }

  /** Puts another state of the campaign in place of this one, which is backed up first. */
  async restore(history: CampaignHistory): Promise<void> {
    await this.upkeep;
    await this.backUp('restore');
    await this.replaceWith(history, []);
  }

  /** Goes on with one of the versions. Each of the others becomes a backup that is never removed. */
  async settle(chosen: Version, others: readonly Version[]): Promise<void> {
    await this.upkeep;
    for (const version of others) await this.backups.keep(version, 'set-aside');
    this.rivals = [];
    await this.replaceWith(chosen.history, [chosen, ...others]);
  }

  /**
   * Saves and backs up any changes, and merges the journal into the snapshot. The store can still be used afterwards.
   */
  async rest(): Promise<void> {
    await this.upkeep;
    if (this.isChanged && this.needsNewSnapshot && this.rivals.length === 0) this.isSnapshotDue = true;
    if (this.isChanged || this.failure) await this.save();
    if (this.isChanged && !this.failure && !this.needsNewSnapshot && this.lines.length > 0)
      this.scheduleBackup('closed');
    await this.upkeep;
  }

  private stamp(): Stamp {
    return { sitting: this.sitting, at: Date.now(), computer: this.computer };
  }

  /** Loads the version to go on with. `isUrgent` says that there are safety copies to make at once. */
  private async load(
    readsMain: boolean,
    options: SurveyOptions,
  ): Promise<{ found: Survey; problems: string[]; isUrgent: boolean }> {
    const guards = {
      snapshot: new GuardedFile(this.snapshotFile.path),
      journal: new GuardedFile(this.journalFile.path),
    };
    const files = readsMain ? { journal: await guards.journal.read(), snapshot: await guards.snapshot.read() } : null;
    const found = await survey(this.folder, files, { ...options, computer: this.computer });
    const { chosen, main, rivals, backups } = found;
    const { history, sequence, tip, ancestry } = chosen;
    const isNew = chosen !== options.own;
    [this.now, this.rivals] = [{ history, sequence, tip, ancestry }, rivals];
    if (isNew) [this.sitting, this.unsaved, this.isSnapshotDue, this.isChanged] = [randomName(), 0, false, false];
    if (isNew) this.unwrittenCopies = [];
    if (files) [this.snapshotFile, this.journalFile] = [guards.snapshot, guards.journal];
    if (files || isNew) {
      this.lines = [...(chosen.journal?.lines ?? [])];
      this.sinceUpkeep.length = files?.journal?.length ?? 0;
      this.isJournalWhole = files?.journal?.toString() === this.lines.join('');
      // A journal is of no use without its snapshot, so this computer adds only to one that it has backed up.
      const [base] = backups.filter(({ baseFor }) => baseFor === this.computer).sort((a, b) => b.sequence - a.sequence);
      const first = this.lines[0];
      const isOwnBase = base && (first ? first.includes(`"prior":"${String(base.tip)}"`) : base.tip === tip);
      this.needsNewSnapshot = chosen !== main || chosen.upgrade !== null || found.damaged.length > 0 || !isOwnBase;
    }
    const problems = [...found.problems, ...(files ? this.precautions.forFiles(found, files) : [])];
    const isDisplaced = files !== null && !isNew && this.unsaved === 0 && !this.isSnapshotDue;
    const atRisk = [...rivals, ...(isDisplaced ? [chosen] : [])];
    const whole = atRisk.length > 0 ? await this.backups.arrived(backups) : [];
    const unkept = atRisk.filter((version) => !whole.some((backup) => descends(backup.ancestry, version.ancestry)));
    for (const version of unkept) this.precautions.forVersion(version);
    return { found, problems, isUrgent: unkept.length > 0 || (files?.snapshot ? found.damaged.length > 0 : false) };
  }

  private async replaceWith(history: CampaignHistory, versions: readonly Snapshot[]): Promise<void> {
    const sequence = Math.max(this.now.sequence, ...versions.map((version) => version.sequence)) + 1;
    const all = versions.reduce((sum, { ancestry }) => including(sum, ancestry), this.now.ancestry);
    this.isChanged = true;
    this.startFrom(history, sequence, advanced(all, this.stamp(), sequence));
    await this.save();
  }

  private startFrom(history: CampaignHistory, sequence: number, ancestry: Ancestry): void {
    this.now = { history, sequence, tip: randomName(), ancestry };
    [this.lines, this.unwrittenCopies] = [[], []];
    this.isSnapshotDue = true;
  }

  private scheduleBackup(reason: Backup['reason']): void {
    this.sinceUpkeep = { length: 0, at: Date.now() };
    this.upkeep = this.upkeep
      .then(() => this.backUp(reason))
      .then(() => sweepTemporaries(this.folder))
      .catch((error: unknown) => error instanceof ChangedOutside || this.onUpkeepFailed(causeOf(error)));
  }

  private async attempt<Result>(job: () => Promise<Result>): Promise<Result | false> {
    try {
      return await job();
    } catch (error) {
      this.failure = { error };
      return false;
    }
  }

  /** Resolves to false when the files are not fit to be added to. */
  private async append(line: string): Promise<boolean> {
    const there = await Promise.all([this.snapshotFile.check(), this.journalFile.check()]);
    if (there.includes(false) || !this.isJournalWhole || this.isSnapshotDue || this.needsNewSnapshot) return false;
    this.isJournalWhole = false;
    await this.journalFile.append(Buffer.from(line));
    return (this.isJournalWhole = true);
  }

  /** A crash between the two files is harmless: entries that the snapshot holds are skipped by their number. */
  private async write(reason: Backup['reason'] = 'play'): Promise<void> {
    const [hasSnapshot, hasJournal] = [await this.snapshotFile.check(), await this.journalFile.check()];
    await this.precautions.take();
    if (this.isSnapshotDue || !hasSnapshot || (this.needsNewSnapshot && this.unsaved > 0)) {
      // While the folder is gone, this fails before the work of laying out a snapshot.
      await sweepTemporaries(this.folder);
      const snapshot = await snapshotBytes(this.now);
      await this.snapshotFile.replace(snapshot);
      [this.lines, this.isSnapshotDue, this.isJournalWhole, this.needsNewSnapshot] = [[], false, false, false];
      await this.backups
        .take(aboutOf(this.now, reason, this.computer), { snapshot, journal: null })
        .catch((error: unknown) => this.onUpkeepFailed(causeOf(error)));
    }
    if (!this.needsNewSnapshot && (!hasJournal || !this.isJournalWhole || this.unsaved > 0)) await this.writeJournal();
    [this.failure, this.unsaved] = [null, 0];
  }

  private async writeJournal(): Promise<void> {
    this.isJournalWhole = false;
    await this.journalFile.replace(Buffer.from(this.lines.join('')));
    this.isJournalWhole = true;
  }
}
