import { soloRulesetId } from '@shared/commands/solo-game';
import type { SOLO_REQUESTS } from '@shared/ipc/solo';
import { writeAdventure } from '@shared/solo/file';
import { requireOpenBook } from '@shared/solo/play';
import { readCapped } from '../capped/read-capped';
import { readCampaign } from '../storage/campaign-store';
import { writeOrExplain } from '../storage/files';
import type { HandlersOf } from './gateway';
import { makeCampaign } from './new-campaign';
import type { Services } from './services';

export function soloHandlers(services: Services): HandlersOf<typeof SOLO_REQUESTS> {
  const { dialogs, workspace, settings } = services;
  return {
    async openSoloGame() {
      for (const { folder, rulesetId } of settings.values.recent) {
        const stored = rulesetId === soloRulesetId() ? await readCampaign(folder).catch(() => null) : null;
        if (stored?.history.campaign.isSoloGame) return workspace.open(folder);
      }
      return makeCampaign(services, () => workspace.createSoloGame());
    },
    copyAsSoloGame: () => workspace.duplicate(true),
    async exportAdventure() {
      const { adventure } = requireOpenBook(await workspace.settledCampaign());
      const path = await dialogs.save(adventure.title, 'json');
      if (path !== null) await writeOrExplain(path, writeAdventure(adventure));
      return path;
    },
    async readAdventure() {
      const filters = [{ name: 'Solo adventure', extensions: ['json'] }];
      const path = await dialogs.open({ title: 'Import a solo adventure', filters, properties: ['openFile'] });
      return path === null ? null : readCapped('soloBook', [path]);
    },
  };
}
