import { InputError } from '@shared/base/errors';
import type { HOUSE_REQUESTS, HouseRulesHandout } from '@shared/ipc/house';
import type { Campaign } from '@shared/model/campaign/campaign';
import { rulesChoiceOf } from '@shared/model/campaign/rules-choice';
import { writeRules } from '@shared/rules/house/file';
import { readCapped } from '../capped/read-capped';
import { savePdf } from '../export/pdf';
import { causeOf, writeAtomically } from '../storage/files';
import type { HandlersOf } from './gateway';
import type { Services } from './services';

export function houseHandlers({ dialogs, workspace }: Services): HandlersOf<typeof HOUSE_REQUESTS> {
  const settled = async (): Promise<Campaign> => {
    await workspace.settled();
    return workspace.current.ledger.campaign;
  };
  const titleOf = ({ name }: Campaign): string => `${name.slice(0, 180)} house rules`;
  return {
    async exportHouseRules() {
      const campaign = await settled();
      const target = await dialogs.save(titleOf(campaign), 'json');
      if (target === null) return null;
      try {
        await writeAtomically(target, writeRules(titleOf(campaign), campaign));
      } catch (error) {
        throw new InputError(`${target} could not be written: ${causeOf(error)}.`);
      }
      return target;
    },
    async exportHandout({ paper }) {
      const campaign = await settled();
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
      return source === null ? null : readCapped('houseRules', [source, (await settled()).rulesetId]);
    },
  };
}
