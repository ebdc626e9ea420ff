import type { HOUSE_REQUESTS, HouseRulesHandout } from '@shared/ipc/house';
import type { Campaign } from '@shared/model/campaign/campaign';
import { rulesChoiceOf } from '@shared/model/campaign/rules-choice';
import { writeRules } from '@shared/rules/house/file';
import { readCapped } from '../capped/read-capped';
import { savePdf } from '../export/pdf';
import { writeOrExplain } from '../storage/files';
import type { HandlersOf } from './gateway';
import type { Services } from './services';

export function houseHandlers({ dialogs, workspace }: Services): HandlersOf<typeof HOUSE_REQUESTS> {
  const titleOf = ({ name }: Campaign): string => `${name.slice(0, 180)} house rules`;
  return {
    async exportHouseRules() {
      const campaign = await workspace.settledCampaign();
      const target = await dialogs.save(titleOf(campaign), 'json');
      if (target !== null) await writeOrExplain(target, writeRules(titleOf(campaign), campaign));
      return target;
    },
    async exportHandout({ paper }) {
      const campaign = await workspace.settledCampaign();
      const handout: HouseRulesHandout = {
        document: 'HouseRules',
        title: titleOf(campaign),
        campaignName: campaign.name,
        playedBy: rulesChoiceOf(campaign),
      };
      return savePdf(dialogs, handout, paper);
    },
    async readHouseRules({ path }) {
      const filters = [{ name: 'House rules', extensions: ['json'] }];
      const source = path ?? (await dialogs.open({ title: 'Import house rules', filters, properties: ['openFile'] }));
      return source === null ? null : readCapped('houseRules', [source, (await workspace.settledCampaign()).rulesetId]);
    },
  };
}
