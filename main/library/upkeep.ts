import type { AppEvent } from '@shared/ipc/contract';
import type { RemovedPack } from '@shared/ipc/library';
import type { Campaign } from '@shared/model/campaign/campaign';
import { causeOf } from '../storage/files';
import type { Workspace } from '../workspace';
import { CarriedPacks, type CarriedReader } from './carried';
import { carry, takeInCarried } from './carrying';
import type { LibraryHistory } from './library-history';
import type { PackLibrary } from './packs';
import type { StoredPack } from './stored-pack';

const SOON_MS = 1000;
const LONG_PACK = 1000;

/** Rewriting a long pack for each small edit would be slow, so that waits until the campaign is closed. */
function mayWait({ held, isAhead }: StoredPack): boolean {
  return isAhead && (held?.heading.count ?? 0) > LONG_PACK;
}

/** Keeps the packs' files, the library and the open campaign's copies of its packs in step with each other. */
export class LibraryUpkeep {
  private open: { folder: string; campaign: Campaign } | null = null;
  private timer: NodeJS.Timeout | undefined;
  private lacking: readonly RemovedPack[] = [];
  /** The open campaign's copies of packs, when they were last looked at. */
  private listing = '';
  private lastFault: string | null = null;

  constructor(
    private readonly library: PackLibrary,
    private readonly libraryHistory: LibraryHistory,
    private readonly workspace: Workspace,
    private readonly publish: (event: AppEvent) => void,
    private readonly read: CarriedReader,
  ) {}

  /** The packs that the open campaign uses, and that neither the library nor its folder has. */
  get missing(): RemovedPack[] {
    return this.lacking.filter(({ id }) => this.open?.campaign.packIds.includes(id));
  }

  /** To be told of every event that is published. */
  handleEvent({ kind }: AppEvent): void {
    if (kind === 'library') this.soon();
    if (kind !== 'opened' && kind !== 'changed' && kind !== 'moved') return;
    const [left, { folder }] = [this.open, this.workspace];
    this.open = folder === null ? null : { folder, campaign: this.workspace.current.history.campaign };
    if (kind === 'opened') {
      this.lacking = [];
      if (left && left.folder !== folder) void this.attempt(() => carry(this.library, left.folder, left.campaign));
      void this.look();
    } else if (kind === 'moved' || left?.campaign.packIds !== this.open?.campaign.packIds) this.soon();
  }

  /** Takes in what other programs and other computers have done. For opening a campaign, and coming back to the window. */
  look({ writes } = { writes: true }): Promise<void> {
    return this.attempt(async () => {
      const { library, open, publish } = this;
      if (open) this.listing = await new CarriedPacks(open.folder).listing();
      const isChanged = await library.refresh();
      const arrivals = open && (await takeInCarried(library, open.folder, open.campaign, this.read));
      const notices = [...library.notices.splice(0), ...(arrivals?.notices ?? [])];
      if (isChanged || notices.length > 0) publish({ kind: 'library' });
      if (arrivals && open.folder === this.workspace.folder) {
        for (const packId of arrivals.switchOn)
          await this.workspace.execute({ type: 'campaign/switch-pack', packId, on: true });
        const names = arrivals.missing.filter(({ id }) => !this.lacking.some((told) => told.id === id));
        this.lacking = arrivals.missing;
        if (names.length > 0) {
          notices.push(
            `This campaign uses packs that are neither on this computer nor in its folder: ${names.map(({ name }) => name).join(', ')}. Open it once on the computer that has them, and they will come with it.`,
          );
        }
      }
      for (const message of notices) publish({ kind: 'notice', message });
      if (writes) await this.write(mayWait);
    });
  }

  /**
   * Like `look`, but costs almost nothing unless a copy of a pack has come into the campaign's folder. It writes
   * nothing there, or two synced computers would trigger each other for ever.
   */
  async lookForArrivals(): Promise<void> {
    if (this.open && (await new CarriedPacks(this.open.folder).listing()) !== this.listing)
      await this.look({ writes: false });
  }

  /** Writes everything out, before quitting. */
  finish(): Promise<void> {
    clearTimeout(this.timer);
    return this.attempt(() => this.write(() => false));
  }

  private soon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.look(), SOON_MS).unref();
  }

  private async write(waits: (stored: StoredPack) => boolean): Promise<void> {
    const { library, open, workspace } = this;
    for (const stored of library.stored.values())
      if (stored.isAhead && !waits(stored)) await library.change(stored.id, () => stored.fold());
    if (open && !workspace.trouble) await carry(library, open.folder, open.campaign, waits);
  }

  private async attempt(job: () => Promise<void>): Promise<void> {
    await this.library.filled;
    try {
      await this.libraryHistory.inTurn(job);
      this.lastFault = null;
    } catch (error) {
      const message = `Your work is saved, but the copies of your packs are not up to date: ${causeOf(error).replace(/\.$/, '')}.`;
      if (message !== this.lastFault) this.publish({ kind: 'notice', message });
      this.lastFault = message;
    }
  }
}
