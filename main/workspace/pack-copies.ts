import { patchesToCopies } from '@shared/packs/copies';
import { gameContent } from '@shared/rules/registry';
import type { CampaignStore } from '../storage/campaign-store';
import type { WorkspaceServices } from './services';

/** Keeps a campaign's copies of pack entries the same as the entries in the library. */
export class PackCopyUpdater {
  /** The copies and the versions of the packs at the last update. While both are unchanged, there is nothing to do. */
  private last: { copies?: object; packs?: string } = {};

  constructor(private readonly services: WorkspaceServices) {}

  update(store: CampaignStore): void {
    const { library, publish } = this.services;
    const { campaign } = store.history;
    const { packIds, rulesetId } = campaign;
    const packs = JSON.stringify([rulesetId, packIds.map((id) => [id, library.versionOf(id)])]);
    if (this.last.copies === campaign.packCopies && this.last.packs === packs) return;
    const contents = new Map(packIds.map((id) => [id, library.contentFor(id, rulesetId)]));
    const patches = patchesToCopies(campaign, contents, gameContent(rulesetId));
    if (patches.length > 0) {
      store.updateCopies(patches);
      publish({ kind: 'pack-copies', patches });
    }
    this.last = { copies: store.history.campaign.packCopies, packs };
  }
}
