import { basename, dirname, resolve } from 'node:path';
import { type Campaign, newCampaign } from '@shared/campaign/campaign';
import type { Command } from '@shared/campaign/commands';
import { execute } from '@shared/campaign/execute';
import type { Id } from '@shared/campaign/fields';
import { changeIn, type Ledger, newLedger, type Step } from '@shared/campaign/ledger';
import { stepFor } from '@shared/campaign/typing-run';
import type { Dice } from '@shared/dice/source';
import { InputError } from '@shared/errors';
import type { AppEvent, History, OpenCampaign } from '@shared/ipc/contract';
import { inFullView } from '@shared/player-view/watched';
import { type RulesetId, rulesetOf } from '@shared/rules/registry';
import { newSoloGame, refuseSoloPlayInGroup, SOLO_GAME_NAME, soloRulesetId } from '@shared/solo/game';
import type { PackLibrary } from './library/packs';
import { sampleCampaign, sampleName } from './library/sample';
import { CampaignStore } from './storage/campaign-store';
import { copyCampaign, foundCampaign } from './storage/copying';
import { causeOf } from './storage/files';
import { missingPictures, storePicture } from './storage/pictures';
import { Queue } from './storage/queue';
import type { Settings } from './storage/settings';

const MOST_RECENT = 12;
const LOG_LINES_SENT = 100;
const RETRY_MS = 3000;
/** A pause this long ends a run of typing. */
const RUN_ENDS_MS = 5 * 60 * 1000;

interface Surroundings {
  readonly settings: Settings;
  readonly library: PackLibrary;
  readonly campaignsFolder: string;
  readonly dice: Dice;
  readonly publish: (event: AppEvent) => void;
}

function historyOf({ undo, redo }: Ledger): History {
  return { undo: undo.at(-1)?.label ?? null, redo: redo.at(-1)?.label ?? null };
}

/** The open campaign. Every change goes through here, one at a time: to disk first, then to the window. */
export class Workspace {
  /** Whether the players' window is following the table. */
  isWatched = false;
  private readonly queue = new Queue();
  private store: CampaignStore | null = null;
  private retry: NodeJS.Timeout | null = null;
  /** When the last command was carried out, unless something else has happened to the campaign since. */
  private commandAt = -Infinity;

  constructor(private readonly around: Surroundings) {}

  get folder(): string | null {
    return this.store?.folder ?? null;
  }

  get trouble(): CampaignStore['trouble'] {
    return this.store?.trouble ?? null;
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

  async open(folder: string): Promise<void> {
    const lines: string[] = [];
    await this.enter(async () => {
      const { store, problems } = await CampaignStore.open(resolve(folder));
      lines.push(...problems);
      return store;
    });
    if (lines.length > 0) this.report('This campaign’s files were not as they were left', lines);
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
      const name = `${ledger.campaign.name.slice(0, 190)} (${asSoloGame ? 'solo' : 'copy'})`;
      const isSoloGame = asSoloGame || ledger.campaign.isSoloGame;
      return copyCampaign(
        folder,
        { ...ledger, campaign: { ...ledger.campaign, name, isSoloGame } },
        dirname(folder),
        name,
      );
    });
  }

  close(): Promise<void> {
    return this.enter(() => Promise.resolve(null));
  }

  /** Closes the campaign, whatever is not saved. */
  abandon(): Promise<void> {
    return this.queue.run(() => this.switchTo(null));
  }

  /** Before quitting. Resolves to whether everything is on disk. */
  finish(): Promise<boolean> {
    return this.queue.run(() => this.rest());
  }

  /** Writes whatever is not yet saved, and looks for changes from outside that would cost the referee's own. */
  save(): Promise<void> {
    return this.queue.run(async () => {
      if (this.store?.isChanged || this.trouble) await this.current.save();
      await this.watch();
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

  restore(ledger: Ledger): Promise<void> {
    return this.withStore(async (store) => {
      await store.restore(ledger);
      await this.switchTo(store);
    });
  }

  execute(command: Command, faces: readonly number[] = []): Promise<Id | null> {
    return this.queue.run(() => this.apply(command, faces));
  }

  /** For a command that first needs files put into the campaign's folder. */
  prepare(make: (folder: string) => Promise<Command>): Promise<Id | null> {
    return this.withStore(async ({ folder }) => this.apply(await make(folder), []));
  }

  /** Resolves to the label of the change, or null when there was none. */
  retrace(kind: 'undo' | 'redo'): Promise<string | null> {
    return this.withStore(async ({ ledger }) => {
      const change = changeIn(ledger, { kind });
      if (change) await this.commit({ kind });
      return change?.label ?? null;
    });
  }

  /** A game's own bundled pack, and all of the referee's. */
  private packIds(rulesetId: RulesetId): string[] {
    const { packId } = rulesetOf(rulesetId);
    return this.around.library.list().flatMap(({ id, bundled }) => (bundled && id !== packId ? [] : id));
  }

  private found(name: string, make: (folder: string) => Promise<Campaign>): Promise<void> {
    const { campaignsFolder } = this.around;
    return this.enter(() => foundCampaign(campaignsFolder, name, async (folder) => newLedger(await make(folder))));
  }

  private async apply(command: Command, faces: readonly number[]): Promise<Id | null> {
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
    this.around.publish({ kind: 'changed', diff, history: historyOf(ledger) });
    await this.watch();
    if (ledger.campaign.name !== name) await this.remember();
  }

  /** Resolves to false when there are changes that cannot be saved. */
  private async rest(): Promise<boolean> {
    await this.store?.rest();
    await this.watch();
    return !this.trouble || !this.current.isChanged;
  }

  /** Tells the window of any trouble, and tries again until there is none. */
  private async watch(): Promise<void> {
    if (this.store?.isOusted && this.store.isChanged) await this.stepAside();
    const { trouble } = this;
    if (trouble ?? this.retry) this.around.publish({ kind: 'trouble', trouble });
    if (this.retry) clearTimeout(this.retry);
    this.retry = trouble && setTimeout(() => void this.save(), RETRY_MS).unref();
  }

  /** Should this fail too, the trouble stands, and the referee is offered another place. */
  private async stepAside(): Promise<void> {
    const { folder } = this.current;
    const name = `${basename(folder).slice(0, 40)} (my version)`;
    const missing = await this.moveTo(dirname(folder), name).catch(() => null);
    if (!missing) return;
    this.report('This campaign was changed from outside', [
      'Another Lanthorn or a sync service changed its files while it was open here. Both versions are safe.',
      `Yours, with every change, goes on in ${this.current.folder}.`,
      `The other is untouched in ${folder}.`,
      ...missing,
    ]);
  }

  /** Resolves to a word on any pictures that could not be brought along. */
  private async moveTo(parent: string, name: string): Promise<string[]> {
    const { folder, ledger } = this.current;
    this.adopt(await copyCampaign(folder, ledger, parent, name));
    await this.remember();
    this.around.publish({ kind: 'moved', folder: this.current.folder });
    return missingPictures(this.current.folder, ledger.campaign);
  }

  private report(title: string, lines: readonly string[]): void {
    this.around.publish({ kind: 'report', report: { title, lines } });
  }

  private adopt(store: CampaignStore | null): void {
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
    await this.watch();
  }

  private async remember(): Promise<void> {
    const { settings, publish } = this.around;
    const recent = settings.values.recent.filter(({ folder }) => folder !== this.folder);
    if (this.store) {
      const { name, rulesetId } = this.store.ledger.campaign;
      recent.unshift({ folder: this.store.folder, name, rulesetId, openedAt: Date.now() });
    }
    await settings.update({ recent: recent.slice(0, MOST_RECENT), openFolder: this.folder }).catch((error: unknown) => {
      publish({ kind: 'notice', message: `The list of recent campaigns was not saved: ${causeOf(error)}.` });
    });
    publish({ kind: 'recent', recent: settings.values.recent });
  }
}
