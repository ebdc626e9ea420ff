import type { Command } from '@shared/commands';
import type { Report, Trouble } from '@shared/ipc/storage';
import { versionId } from '../storage/ancestry';
import type { CampaignStore } from '../storage/campaign-store';
import { typesOverNewerText } from '../storage/choices';
import { whenWas } from '../storage/recovery';
import { Rescue } from '../storage/rescue';
import { listingOf } from '../storage/sources';
import type { WorkspaceServices } from './services';

const RETRY_MS = 3000;

interface Listeners {
  /** The store now holds a newer version, which came into the folder. */
  readonly onNewVersion: () => Promise<void>;
  /** It is time to try a failed save again. */
  readonly onRetry: () => void;
}

/**
 * Keeps an open campaign and its folder the same. It loads what other programs put there, and while the folder cannot
 * be written it keeps the changes in the rescue folder and tries again. Calls must not overlap.
 */
export class FolderSync {
  readonly rescue: Rescue;
  /** The problems that the referee has been told of, so that none is reported twice. */
  private readonly reported = new Set<string>();
  /** The folder's files when it was last searched. */
  private listing = '';
  private retry: NodeJS.Timeout | null = null;

  constructor(
    readonly store: CampaignStore,
    private readonly services: WorkspaceServices,
    private readonly listeners: Listeners,
  ) {
    this.rescue = new Rescue(services.rescueFolder, store.folder);
    store.onUpkeepFailed = (cause) =>
      services.publish({ kind: 'notice', message: `Your changes are saved, but backing them up failed: ${cause}.` });
  }

  get trouble(): Trouble | null {
    const { trouble, version } = this.store;
    return trouble && { ...trouble, isRescued: this.rescue.holds(version) };
  }

  /** The ids of the versions in the folder that have changes which the open one lacks. */
  get rivals(): string[] {
    return this.store.rivals.map(({ ancestry }) => versionId(ancestry));
  }

  /** A quick check of whether any file in the folder has changed. */
  async hasArrivals(): Promise<boolean> {
    const { store } = this;
    return !store.trouble && ((await store.isTouched()) || (await listingOf(store.folder)) !== this.listing);
  }

  /** Loads whatever has come into the folder, and writes whatever is not yet saved. */
  async save(): Promise<void> {
    await this.refresh();
    if (this.store.isChanged || this.trouble) await this.store.save();
    await this.handleTrouble();
  }

  /** Saves everything before the campaign is left. Resolves to false if some changes cannot be saved. */
  async saveBeforeLeaving(): Promise<boolean> {
    if (this.store.isChanged) await this.catchUp();
    await this.store.rest();
    await this.handleTrouble();
    return !this.trouble || !this.store.isChanged;
  }

  /**
   * Loads any newer version before a change is made, and resolves to whether there was one. If `command` edits a text
   * that was also edited in the newer version, nothing is loaded, so that both versions are kept.
   */
  async catchUp(command?: Command): Promise<boolean> {
    if (this.trouble || !(await this.store.isTouched())) return false;
    return !(command && (await typesOverNewerText(this.store, command))) && this.refresh();
  }

  /** Searches the folder for other versions, and resolves to whether a newer one is now open. */
  async refresh(): Promise<boolean> {
    const { store } = this;
    const { publish } = this.services;
    const [listing, rivals] = [await listingOf(store.folder), this.rivals.join()];
    const { isFollowed, isSetAside, problems } = await store.refresh();
    this.listing = listing;
    const lines: string[] = [];
    if (isFollowed) {
      await this.listeners.onNewVersion();
      const from = whenWas(store.version);
      if (isSetAside)
        lines.push(`Another version was chosen, and is now open: that of ${from}. Yours is under File › Backups.`);
      else publish({ kind: 'followed', message: `Loaded newer work from ${from}.` });
    } else if (this.rivals.join() !== rivals) publish({ kind: 'rivals', rivals: this.rivals });
    lines.unshift(...problems.filter((problem) => !this.reported.has(problem)));
    this.report({ title: 'This campaign was changed from outside', lines });
    return isFollowed;
  }

  report(report: Report): void {
    for (const line of report.lines) this.reported.add(line);
    if (report.lines.length > 0) this.services.publish({ kind: 'report', report });
  }

  async rescueUnsaved(): Promise<void> {
    const { store } = this;
    if (store.trouble && store.isChanged) await this.rescue.keep(store.version, store.lastLine);
  }

  /** Tells the window if saving has failed or works again, and schedules the next try. */
  async handleTrouble(): Promise<void> {
    if (this.store.hasConflict) await this.refresh();
    if (this.store.hasConflict) await this.store.save();
    await this.rescueUnsaved();
    if (!this.trouble) await this.rescue.clear();
    this.announce(this.trouble);
  }

  /** Stops retrying, for a campaign that is no longer open. */
  stop(): void {
    this.announce(null);
  }

  private announce(trouble: Trouble | null): void {
    if (trouble ?? this.retry) this.services.publish({ kind: 'trouble', trouble });
    if (this.retry) clearTimeout(this.retry);
    this.retry = trouble && setTimeout(this.listeners.onRetry, RETRY_MS).unref();
  }
}
