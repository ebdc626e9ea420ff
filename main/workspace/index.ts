import { dirname } from 'node:path';
import { InputError } from '@shared/base/errors';
import type { Command } from '@shared/commands';
import { newCampaign } from '@shared/commands/new-campaign';
import { newSoloGame, SOLO_GAME_NAME, soloRulesetId } from '@shared/commands/solo-game';
import type { OpenCampaign, RequestOf } from '@shared/ipc/contract';
import type { Report, Trouble } from '@shared/ipc/storage';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type CampaignHistory, newHistory } from '@shared/model/campaign/history';
import type { Id } from '@shared/model/fields';
import type { RulesetId } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';
import { sampleCampaign, sampleName } from '../library/sample';
import type { CampaignStore } from '../storage/campaign-store';
import { chooseVersion } from '../storage/choices';
import { copyCampaign, copyRenamed, createCampaignFolder } from '../storage/copying';
import { causeOf } from '../storage/files';
import { missingPictures, storePicture } from '../storage/pictures';
import { Queue } from '../storage/queue';
import { openStore } from './opening';
import { saveRecent } from './recent';
import type { WorkspaceServices } from './services';
import { CampaignSession } from './session';

/** Holds whichever campaign is open, and runs everything that is asked of it one job at a time. */
export class Workspace {
  /** Whether the players' window is following the table. */
  isWatched = false;
  private readonly queue = new Queue();
  private session: CampaignSession | null = null;

  constructor(private readonly services: WorkspaceServices) {}

  get folder(): string | null {
    return this.session?.store.folder ?? null;
  }

  get trouble(): Trouble | null {
    return this.session?.sync.trouble ?? null;
  }

  get rivals(): string[] {
    return this.session?.sync.rivals ?? [];
  }

  get current(): CampaignStore {
    return this.requireSession().store;
  }

  view(): OpenCampaign | null {
    return this.session?.view() ?? null;
  }

  /** Resolves when everything asked for so far has been done. */
  settled(): Promise<void> {
    return this.queue.run(() => undefined);
  }

  /** The open campaign, once every change asked for so far has been made. */
  settledCampaign(): Promise<Campaign> {
    return this.queue.run(() => this.current.history.campaign);
  }

  /** Runs a job on the open campaign while no change is under way. */
  withStore<Result>(job: (store: CampaignStore) => Promise<Result>): Promise<Result> {
    return this.queue.run(() => job(this.current));
  }

  /** Leaves the open campaign for another, unless that would lose changes. */
  enter(next: () => Promise<CampaignStore | null>): Promise<void> {
    return this.queue.run(async () => {
      if (await this.mayLeave()) await this.switchTo(await next());
      else this.services.publish({ kind: 'leaving', quit: false });
    });
  }

  async open(path: string): Promise<void> {
    let report: Report | undefined;
    await this.enter(async () => {
      const opened = await openStore(path, this.services);
      report = opened.report;
      return opened.store;
    });
    if (report) this.session?.sync.report(report);
  }

  create(name: string, rulesetId: RulesetId): Promise<void> {
    return this.enterNew(name, () => newCampaign(name, rulesetId, this.usualPackIds(rulesetId)));
  }

  createSoloGame(): Promise<void> {
    return this.enterNew(SOLO_GAME_NAME, () => newSoloGame(this.usualPackIds(soloRulesetId())));
  }

  createSample(rulesetId: RulesetId, picturePath: string): Promise<void> {
    return this.enterNew(sampleName(rulesetId), async (folder) =>
      sampleCampaign(rulesetId, await storePicture(folder, picturePath), this.usualPackIds(rulesetId)),
    );
  }

  /** The copy lies beside the original, and has its log and its undo history. */
  duplicate(asSoloGame = false): Promise<void> {
    return this.enter(() => {
      const { folder, history } = this.current;
      const campaign = { ...history.campaign, isSoloGame: asSoloGame || history.campaign.isSoloGame };
      return copyRenamed(folder, { ...history, campaign }, dirname(folder), asSoloGame ? 'solo' : 'copy');
    });
  }

  close(): Promise<void> {
    return this.enter(() => Promise.resolve(null));
  }

  /** Closes the campaign even if it has unsaved changes. When quitting, it opens again at the next launch. */
  abandon(isQuitting = false): Promise<void> {
    return this.queue.run(() => (isQuitting ? this.setStore(null) : this.switchTo(null)));
  }

  /** Saves before quitting. Resolves to whether everything is on disk. */
  finish(): Promise<boolean> {
    return this.queue.run(async () => (await this.mayLeave()) || this.trouble?.isRescued === true);
  }

  save(): Promise<void> {
    return this.queue.run(() => this.session?.sync.save());
  }

  /** Like `save`, but costs almost nothing while nothing in the folder has changed. */
  async lookForArrivals(): Promise<void> {
    if (await this.session?.sync.hasArrivals()) await this.save();
  }

  /** Goes on with one of the folder's versions. Resolves to the names of the campaigns that the others became. */
  choose(choice: RequestOf<'chooseVersion'>): Promise<string[]> {
    return this.withSession(async (session) => {
      await session.sync.refresh();
      const copies = await chooseVersion(session.store, choice).catch((error: unknown) => {
        throw error instanceof InputError ? error : new InputError(`Nothing was chosen, because ${causeOf(error)}.`);
      });
      await session.showNewVersion(copies);
      await session.sync.handleTrouble();
      return copies.map(({ history }) => history.campaign.name);
    });
  }

  /** Carries on in a new folder inside `parent`, and leaves the old one as it is. */
  saveElsewhere(parent: string): Promise<void> {
    return this.withSession(async ({ store: { folder, history }, sync }) => {
      const { publish } = this.services;
      const copy = await copyCampaign(folder, history, parent, history.campaign.name);
      await sync.rescue.clear();
      this.setStore(copy);
      publish({ kind: 'rivals', rivals: [] });
      await saveRecent(this.services, copy);
      publish({ kind: 'moved', folder: copy.folder });
      const missing = await missingPictures(copy.folder, history.campaign);
      const lines = [`The campaign is now kept in ${copy.folder}.`, ...missing];
      publish({ kind: 'report', report: { title: 'Saved in a new place', lines } });
      await this.session?.sync.handleTrouble();
    });
  }

  restore(history: CampaignHistory): Promise<void> {
    return this.withStore(async (store) => {
      await store.restore(history);
      await this.switchTo(store);
    });
  }

  execute(command: Command, faces: readonly number[] = []): Promise<Id | null> {
    return this.withSession(async (session) => {
      await session.sync.catchUp(command);
      return session.apply(command, faces, this.isWatched);
    });
  }

  /** Executes a command that first needs files put into the campaign's folder. */
  executeWithFiles(make: (folder: string) => Promise<Command>): Promise<Id | null> {
    return this.withSession(async (session) => {
      await session.sync.catchUp();
      return session.apply(await make(session.store.folder), [], this.isWatched);
    });
  }

  undoOrRedo(kind: 'undo' | 'redo'): Promise<string | null> {
    return this.withSession((session) => session.undoOrRedo(kind));
  }

  /** Brings the open campaign's rules into step with the library. */
  followLibrary(): Promise<void> {
    return this.queue.run(() => this.session?.updatePackCopies());
  }

  private requireSession(): CampaignSession {
    if (!this.session) throw new InputError('Open a campaign first.');
    return this.session;
  }

  private withSession<Result>(job: (session: CampaignSession) => Promise<Result>): Promise<Result> {
    return this.queue.run(() => job(this.requireSession()));
  }

  /** A game's own bundled pack, and all of the referee's. */
  private usualPackIds(rulesetId: RulesetId): string[] {
    const { packId } = rulesetOf(rulesetId);
    return this.services.library.list().flatMap(({ id, bundled }) => (bundled && id !== packId ? [] : id));
  }

  private enterNew(name: string, make: (folder: string) => Campaign | Promise<Campaign>): Promise<void> {
    const { campaignsFolder } = this.services;
    return this.enter(() =>
      createCampaignFolder(campaignsFolder, name, async (folder) => newHistory(await make(folder))),
    );
  }

  private async mayLeave(): Promise<boolean> {
    return this.session ? this.session.sync.saveBeforeLeaving() : true;
  }

  private setStore(store: CampaignStore | null): void {
    if (store === this.session?.store) return;
    this.session?.sync.stop();
    this.session = store && new CampaignSession(store, this.services, () => void this.save());
  }

  private async switchTo(store: CampaignStore | null): Promise<void> {
    this.setStore(store);
    await saveRecent(this.services, store);
    if (this.session) {
      this.session.show();
      await this.session.sync.handleTrouble();
    } else {
      this.services.publish({ kind: 'opened', open: null });
      this.services.publish({ kind: 'rivals', rivals: [] });
    }
  }
}
