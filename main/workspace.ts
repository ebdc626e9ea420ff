import { basename, dirname, resolve } from 'node:path';
import { InputError } from '@shared/base/errors';
import type { Command } from '@shared/commands';
import { execute } from '@shared/commands/execute';
import { inFullView } from '@shared/commands/in-full-view';
import { newCampaign } from '@shared/commands/new-campaign';
import { newSoloGame, refuseSoloPlayInGroup, SOLO_GAME_NAME, soloRulesetId } from '@shared/commands/solo-game';
import type { Dice } from '@shared/dice/source';
import type { AppEvent, History, OpenCampaign, RequestOf } from '@shared/ipc/contract';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type CampaignHistory, changeIn, newLedger, type Step } from '@shared/model/campaign/history';
import { stepFor } from '@shared/model/campaign/typing-run';
import type { Id } from '@shared/model/fields';
import type { RulesetId } from '@shared/model/ruleset-ids';
import { patchesToCopies } from '@shared/packs/copies';
import { gameContent, rulesetOf } from '@shared/rules/registry';
import type { PackLibrary } from './library/packs';
import { sampleCampaign, sampleName } from './library/sample';
import { versionId } from './storage/ancestry';
import { CampaignStore } from './storage/campaign-store';
import { chooseVersion, typesOverNewerText } from './storage/choices';
import { copyCampaign, copyRenamed, foundCampaign } from './storage/copying';
import { campaignAt } from './storage/dropped';
import { causeOf } from './storage/files';
import { missingPictures, storePicture } from './storage/pictures';
import { Queue } from './storage/queue';
import { whenWas } from './storage/recovery';
import { Rescue } from './storage/rescue';
import type { Settings } from './storage/settings';
import { listingOf } from './storage/sources';

const MOST_RECENT = 12;
const LOG_LINES_SENT = 100;
const RETRY_MS = 3000;
/** A pause this long ends a run of typing. */
const RUN_ENDS_MS = 5 * 60 * 1000;

const RESCUED =
  'Its folder could not be written when it was last open here. The changes made meanwhile were kept on this computer, and are all here.';

interface Surroundings {
  readonly settings: Settings;
  readonly library: PackLibrary;
  readonly campaignsFolder: string;
  /** Where changes go while a campaign's own folder cannot be written. */
  readonly rescueFolder?: string;
  readonly dice: Dice;
  readonly publish: (event: AppEvent) => void;
}

function historyOf({ undo, redo }: CampaignHistory): History {
  return { undo: undo.at(-1)?.label ?? null, redo: redo.at(-1)?.label ?? null };
}

/** The open campaign. Every change goes through here, one at a time: to disk first, then to the window. */
export class Workspace {
  /** Whether the players' window is following the table. */
  isWatched = false;
  private readonly queue = new Queue();
  private store: CampaignStore | null = null;
  private rescue: Rescue | null = null;
  /** The folder's files when it was last searched, and what has been said of them. */
  private seen = { listing: '', problems: new Set<string>() };
  private retry: NodeJS.Timeout | null = null;
  /** When the last command was carried out, unless something else has happened to the campaign since. */
  private commandAt = -Infinity;
  /** The campaign's copies of pack entries, and the packs, when the two were last brought into step. */
  private followed: { copies?: object; packs?: string } = {};

  constructor(private readonly around: Surroundings) {}

  get folder(): string | null {
    return this.store?.folder ?? null;
  }

  get trouble(): CampaignStore['trouble'] {
    const trouble = this.store?.trouble;
    return trouble ? { ...trouble, isRescued: this.rescue?.holds(this.current.version) } : null;
  }

  /** The ids of the versions in the folder that have changes the open one lacks. */
  get rivals(): string[] {
    return this.store?.rivals.map(({ ancestry }) => versionId(ancestry)) ?? [];
  }

  get current(): CampaignStore {
    if (!this.store) throw new InputError('Open a campaign first.');
    return this.store;
  }

  view(): OpenCampaign | null {
    if (!this.store) return null;
    const { folder, ledger } = this.store;
    const { campaign, log } = ledger;
    return { folder, campaign, log: log.slice(-LOG_LINES_SENT), logLength: log.length, history: historyOf(ledger) };
  }

  /** Resolves when everything asked for so far has been done. */
  settled(): Promise<void> {
    return this.queue.run(() => undefined);
  }

  /** Runs a job on the open campaign while no change is under way. */
  withStore<Result>(job: (store: CampaignStore) => Promise<Result>): Promise<Result> {
    return this.queue.run(() => job(this.current));
  }

  /** Leaves the open campaign for another, unless that would lose changes. */
  enter(next: () => Promise<CampaignStore | null>): Promise<void> {
    return this.queue.run(async () => {
      if (await this.rest()) await this.switchTo(await next());
      else this.around.publish({ kind: 'leaving', quit: false });
    });
  }

  /** Opens a campaign's folder, or any copy of its snapshot or its journal. */
  async open(path: string): Promise<void> {
    let report = { title: 'This campaign’s files were not as they were left', lines: [] as string[] };
    await this.enter(async () => {
      const { folder, prefer, alone } = await campaignAt(resolve(path));
      if (alone) {
        const store = await copyRenamed(folder, alone, this.around.campaignsFolder, 'copy');
        const line = `${basename(path)} is now a campaign of its own, in ${store.folder}. The file is unchanged.`;
        report = { title: 'Opened as a copy', lines: [line, ...(await missingPictures(store.folder, alone.campaign))] };
        return store;
      }
      const rescue = this.rescueFor(folder);
      const rescueFolder = rescue?.folder;
      const { store, problems, wasRescued } = await CampaignStore.open(folder, { prefer, rescueFolder });
      const damaged = await rescue?.setAsideIfDamaged();
      if (wasRescued) report = { title: 'This campaign was rescued', lines: damaged ? [] : [RESCUED] };
      report.lines.push(...problems);
      if (damaged)
        report.lines.push(
          `Changes made while its folder could not be written were kept on this computer, but not all of them can be read. Those files are now in ${damaged}.`,
        );
      return store;
    });
    this.seen.problems = new Set(report.lines);
    if (report.lines.length > 0) this.report(report.title, report.lines);
  }

  create(name: string, rulesetId: RulesetId): Promise<void> {
    return this.found(name, () => Promise.resolve(newCampaign(name, rulesetId, this.packIds(rulesetId))));
  }

  createSoloGame(): Promise<void> {
    return this.found(SOLO_GAME_NAME, () => Promise.resolve(newSoloGame(this.packIds(soloRulesetId()))));
  }

  createSample(rulesetId: RulesetId, picturePath: string): Promise<void> {
    return this.found(sampleName(rulesetId), async (folder) =>
      sampleCampaign(rulesetId, await storePicture(folder, picturePath), this.packIds(rulesetId)),
    );
  }

  /** The copy lies beside the original, and has its log and its undo history. */
  duplicate(asSoloGame = false): Promise<void> {
    return this.enter(() => {
      const { folder, ledger } = this.current;
      const campaign = { ...ledger.campaign, isSoloGame: asSoloGame || ledger.campaign.isSoloGame };
      return copyRenamed(folder, { ...ledger, campaign }, dirname(folder), asSoloGame ? 'solo' : 'copy');
    });
  }

  close(): Promise<void> {
    return this.enter(() => Promise.resolve(null));
  }

  /** Closes the campaign, whatever its folder lacks. One that is left for quitting opens again at the next launch. */
  abandon(isQuitting = false): Promise<void> {
    return this.queue.run(async () => {
      if (isQuitting) this.adopt(null);
      else await this.switchTo(null);
    });
  }

  /** Before quitting. Resolves to whether everything is on disk. */
  finish(): Promise<boolean> {
    return this.queue.run(async () => (await this.rest()) || this.trouble?.isRescued === true);
  }

  /** Takes up whatever has come into the folder, and writes whatever is not yet saved. */
  save(): Promise<void> {
    return this.queue.run(async () => {
      if (this.store) await this.refresh();
      if (this.store?.isChanged || this.trouble) await this.current.save();
      await this.watch();
    });
  }

  /** Like `save`, but next to free while nothing in the folder has changed. */
  async lookForArrivals(): Promise<void> {
    const { store } = this;
    if (!store || store.trouble) return;
    if ((await store.isTouched()) || (await listingOf(store.folder)) !== this.seen.listing) await this.save();
  }

  /** Resolves to the names of the campaigns that the other versions became. */
  choose(choice: RequestOf<'chooseVersion'>): Promise<string[]> {
    return this.withStore(async (store) => {
      await this.refresh();
      const copies = await chooseVersion(store, choice).catch((error: unknown) => {
        throw error instanceof InputError ? error : new InputError(`Nothing was chosen, because ${causeOf(error)}.`);
      });
      await this.showNewVersion(copies);
      await this.watch();
      return copies.map(({ ledger }) => ledger.campaign.name);
    });
  }

  /** Carries on in a new folder inside `parent`, and leaves the old one as it is. */
  saveElsewhere(parent: string): Promise<void> {
    return this.withStore(async ({ ledger }) => {
      const missing = await this.moveTo(parent, ledger.campaign.name);
      this.report('Saved in a new place', [`The campaign is now kept in ${this.current.folder}.`, ...missing]);
      await this.watch();
    });
  }

  restore(ledger: CampaignHistory): Promise<void> {
    return this.withStore(async (store) => {
      await store.restore(ledger);
      await this.switchTo(store);
    });
  }

  execute(command: Command, faces: readonly number[] = []): Promise<Id | null> {
    return this.queue.run(async () => {
      await this.catchUp(command);
      return this.apply(command, faces);
    });
  }

  /** Brings the open campaign's rules into step with the library. */
  followLibrary(): Promise<void> {
    return this.queue.run(() => this.updateCopies());
  }

  /** For a command that first needs files put into the campaign's folder. */
  prepare(make: (folder: string) => Promise<Command>): Promise<Id | null> {
    return this.withStore(async ({ folder }) => {
      await this.catchUp();
      return this.apply(await make(folder), []);
    });
  }

  /** Resolves to the label of the change, or null when there was none. */
  retrace(kind: 'undo' | 'redo'): Promise<string | null> {
    return this.withStore(async (store) => {
      // The referee has not yet seen the change that would now be taken back.
      if (await this.catchUp()) return null;
      const change = changeIn(store.ledger, { kind });
      if (change) await this.commit({ kind });
      return change?.label ?? null;
    });
  }

  /** A game's own bundled pack, and all of the referee's. */
  private packIds(rulesetId: RulesetId): string[] {
    const { packId } = rulesetOf(rulesetId);
    return this.around.library.list().flatMap(({ id, bundled }) => (bundled && id !== packId ? [] : id));
  }

  private updateCopies(): void {
    const { store, around } = this;
    if (!store) return;
    const { library, publish } = around;
    const { campaign } = store.ledger;
    const { packIds, rulesetId } = campaign;
    const packs = JSON.stringify([rulesetId, packIds.map((id) => [id, library.versionOf(id)])]);
    if (this.followed.copies === campaign.packCopies && this.followed.packs === packs) return;
    const contents = new Map(packIds.map((id) => [id, library.contentFor(id, rulesetId)]));
    const patches = patchesToCopies(campaign, contents, gameContent(rulesetId));
    if (patches.length > 0) {
      store.updateCopies(patches);
      publish({ kind: 'pack-copies', patches });
    }
    this.followed = { copies: store.ledger.campaign.packCopies, packs };
  }

  private found(name: string, make: (folder: string) => Promise<Campaign>): Promise<void> {
    const { campaignsFolder } = this.around;
    return this.enter(() => foundCampaign(campaignsFolder, name, async (folder) => newLedger(await make(folder))));
  }

  private async apply(command: Command, faces: readonly number[]): Promise<Id | null> {
    this.updateCopies();
    const { ledger } = this.current;
    refuseSoloPlayInGroup(ledger.campaign, command);
    const executed = execute(ledger.campaign, command, this.around.dice, faces);
    const { change, created, next } = this.isWatched ? inFullView(executed, this.around.dice) : executed;
    if (change) await this.commit(stepFor(ledger, change, next, Date.now() - this.commandAt < RUN_ENDS_MS), next);
    return created;
  }

  private async commit(step: Step, result?: Campaign): Promise<void> {
    const { ledger } = this.current;
    const { name } = ledger.campaign;
    const diff = await this.current.commit(step, result);
    this.commandAt = step.kind === 'do' ? Date.now() : -Infinity;
    await this.keepInRescue();
    this.around.publish({ kind: 'changed', diff, history: historyOf(ledger) });
    this.updateCopies();
    await this.watch();
    if (ledger.campaign.name !== name) await this.remember();
  }

  /** Resolves to false when there are changes that cannot be saved. */
  private async rest(): Promise<boolean> {
    if (this.store?.isChanged) await this.catchUp();
    await this.store?.rest();
    await this.watch();
    return !this.trouble || !this.current.isChanged;
  }

  /** Tells the window of any trouble, and tries again until there is none. */
  private async watch(): Promise<void> {
    if (this.store?.isOusted) await this.refresh();
    if (this.store?.isOusted) await this.store.save();
    await this.keepInRescue();
    if (this.store && !this.trouble) await this.rescue?.clear();
    const { trouble } = this;
    if (trouble ?? this.retry) this.around.publish({ kind: 'trouble', trouble });
    if (this.retry) clearTimeout(this.retry);
    this.retry = trouble && setTimeout(() => void this.save(), RETRY_MS).unref();
  }

  private rescueFor(folder: string): Rescue | null {
    const { rescueFolder } = this.around;
    return rescueFolder === undefined ? null : new Rescue(rescueFolder, folder);
  }

  private async keepInRescue(): Promise<void> {
    const { store } = this;
    if (store?.trouble && store.isChanged) await this.rescue?.keep(store.version, store.lastLine);
  }

  /**
   * Keeps a change from being made to a version that the folder has left behind. A text that has been typed in on both
   * sides makes two versions instead, so that neither replaces the other.
   */
  private async catchUp(command?: Command): Promise<boolean> {
    if (this.trouble || !(await this.current.isTouched())) return false;
    return !(command && (await typesOverNewerText(this.current, command))) && this.refresh();
  }

  /** Resolves to whether a newer version is now open. */
  private async refresh(): Promise<boolean> {
    const store = this.current;
    const [listing, rivals] = [await listingOf(store.folder), this.rivals.join()];
    const { isFollowed, isSetAside, problems } = await store.refresh();
    const news = problems.filter((problem) => !this.seen.problems.has(problem));
    this.seen = { listing, problems: new Set([...this.seen.problems, ...news]) };
    if (isFollowed) {
      await this.showNewVersion();
      const from = whenWas(store.version);
      if (isSetAside)
        news.push(`Another version was chosen, and is now open: that of ${from}. Yours is under File › Backups.`);
      else this.around.publish({ kind: 'followed', message: `Loaded newer work from ${from}.` });
    } else if (this.rivals.join() !== rivals) this.around.publish({ kind: 'rivals', rivals: this.rivals });
    if (news.length > 0) this.report('This campaign was changed from outside', news);
    return isFollowed;
  }

  private async showNewVersion(copies: readonly CampaignStore[] = []): Promise<void> {
    this.commandAt = -Infinity;
    this.around.publish({ kind: 'opened', open: this.view(), keepsView: true });
    this.updateCopies();
    this.around.publish({ kind: 'rivals', rivals: this.rivals });
    await this.remember(copies);
  }

  /** Resolves to a word on any pictures that could not be brought along. */
  private async moveTo(parent: string, name: string): Promise<string[]> {
    const { folder, ledger } = this.current;
    const copy = await copyCampaign(folder, ledger, parent, name);
    await this.rescue?.clear();
    this.adopt(copy);
    this.around.publish({ kind: 'rivals', rivals: [] });
    await this.remember();
    this.around.publish({ kind: 'moved', folder: this.current.folder });
    return missingPictures(this.current.folder, ledger.campaign);
  }

  private report(title: string, lines: readonly string[]): void {
    this.around.publish({ kind: 'report', report: { title, lines } });
  }

  private adopt(store: CampaignStore | null): void {
    if (store?.folder !== this.folder) this.seen = { listing: '', problems: new Set() };
    if (store !== this.store) this.rescue = store && this.rescueFor(store.folder);
    this.store = store;
    if (!store) return;
    store.onUpkeepFailed = (cause) =>
      this.around.publish({ kind: 'notice', message: `Your changes are saved, but backing them up failed: ${cause}.` });
  }

  private async switchTo(store: CampaignStore | null): Promise<void> {
    this.adopt(store);
    this.commandAt = -Infinity;
    await this.remember();
    this.around.publish({ kind: 'opened', open: this.view() });
    this.updateCopies();
    this.around.publish({ kind: 'rivals', rivals: this.rivals });
    await this.watch();
  }

  private async remember(others: readonly CampaignStore[] = []): Promise<void> {
    const { settings, publish } = this.around;
    const recent = settings.values.recent.filter(({ folder }) => folder !== this.folder);
    for (const { folder, ledger } of this.store ? [...others, this.store] : []) {
      const { name, rulesetId } = ledger.campaign;
      recent.unshift({ folder, name, rulesetId, openedAt: Date.now() });
    }
    await settings.update({ recent: recent.slice(0, MOST_RECENT), openFolder: this.folder }).catch((error: unknown) => {
      publish({ kind: 'notice', message: `The list of recent campaigns was not saved: ${causeOf(error)}.` });
    });
    publish({ kind: 'recent', recent: settings.values.recent });
  }
}
