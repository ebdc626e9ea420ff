import type { Command } from '@shared/commands';
import { execute } from '@shared/commands/execute';
import { withSeenFoesNumbered } from '@shared/commands/number-seen-foes';
import { refuseSoloPlayInGroup } from '@shared/commands/solo-game';
import type { OpenCampaign, UndoLabels } from '@shared/ipc/contract';
import type { Campaign } from '@shared/model/campaign/campaign';
import { type CampaignHistory, changeIn, type Step } from '@shared/model/campaign/history';
import { stepFor } from '@shared/model/campaign/typing-run';
import type { Id } from '@shared/model/fields';
import type { CampaignStore } from '../storage/campaign-store';
import { FolderSync } from './folder-sync';
import { PackCopyUpdater } from './pack-copies';
import { saveRecent } from './recent';
import type { WorkspaceServices } from './services';

const LOG_LINES_SENT = 100;
/** A pause this long ends a run of typing. */
const RUN_ENDS_MS = 5 * 60 * 1000;

function undoLabelsOf({ undo, redo }: CampaignHistory): UndoLabels {
  return { undo: undo.at(-1)?.label ?? null, redo: redo.at(-1)?.label ?? null };
}

/** Makes the changes to one open campaign. Each goes to disk first, and then to the window. Calls must not overlap. */
export class CampaignSession {
  readonly sync: FolderSync;
  private readonly packCopies: PackCopyUpdater;
  /** When the last command was carried out, unless something else has happened to the campaign since. */
  private commandAt = -Infinity;

  constructor(
    readonly store: CampaignStore,
    private readonly services: WorkspaceServices,
    onRetry: () => void,
  ) {
    this.sync = new FolderSync(store, services, { onNewVersion: () => this.showNewVersion(), onRetry });
    this.packCopies = new PackCopyUpdater(services);
  }

  view(): OpenCampaign {
    const { folder, history } = this.store;
    const { campaign, log } = history;
    return { folder, campaign, log: log.slice(-LOG_LINES_SENT), logLength: log.length, history: undoLabelsOf(history) };
  }

  /** Sends the whole campaign to the window. */
  show(options?: { keepsView: true }): void {
    this.commandAt = -Infinity;
    this.services.publish({ kind: 'opened', open: this.view(), ...options });
    this.updatePackCopies();
    this.services.publish({ kind: 'rivals', rivals: this.sync.rivals });
  }

  /** `copies` are the campaigns that other versions have just become. */
  async showNewVersion(copies?: readonly CampaignStore[]): Promise<void> {
    this.show({ keepsView: true });
    await saveRecent(this.services, this.store, copies);
  }

  updatePackCopies(): void {
    this.packCopies.update(this.store);
  }

  /** Resolves to the id of whatever the command made. `isWatched` says whether the players see it happen. */
  async apply(command: Command, faces: readonly number[], isWatched: boolean): Promise<Id | null> {
    this.updatePackCopies();
    const { history } = this.store;
    const { dice } = this.services;
    refuseSoloPlayInGroup(history.campaign, command);
    const executed = execute(history.campaign, command, dice, faces);
    const { change, created, next } = isWatched ? withSeenFoesNumbered(executed, dice) : executed;
    // Numbering that renames nobody can wait for the next change, and so does not empty the list for Redo.
    const canWait = command.type === 'fight/number-seen' && change?.log.length === 0 && history.redo.length > 0;
    if (change && !canWait)
      await this.commit(stepFor(history, change, next, Date.now() - this.commandAt < RUN_ENDS_MS), next);
    return created;
  }

  /** Resolves to the label of the change, or to null when there was none. */
  async undoOrRedo(kind: 'undo' | 'redo'): Promise<string | null> {
    // If newer work has just been loaded, the referee has not yet seen the change that would be undone.
    if (await this.sync.catchUp()) return null;
    const change = changeIn(this.store.history, { kind });
    if (change) await this.commit({ kind });
    return change?.label ?? null;
  }

  private async commit(step: Step, result?: Campaign): Promise<void> {
    const { history } = this.store;
    const { name } = history.campaign;
    const diff = await this.store.commit(step, result);
    this.commandAt = step.kind === 'do' ? Date.now() : -Infinity;
    await this.sync.rescueUnsaved();
    this.services.publish({ kind: 'changed', diff, history: undoLabelsOf(history) });
    this.updatePackCopies();
    await this.sync.handleTrouble();
    if (history.campaign.name !== name) await saveRecent(this.services, this.store);
  }
}
