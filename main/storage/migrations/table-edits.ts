import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { withKeyedEdit } from '@shared/packs/positional';
import { changeEach, type Json, type Migration } from './migration';

/** A rule was only ever replaced whole, so no patch reaches into its rows. */
function inGameOf({ rulesetId }: Json): Migration {
  const game = RULESET_IDS.find((id) => id === rulesetId);
  return changeEach(
    ([part, list, ...rest]) => part === 'ownRules' && list === 'rules' && rest.length === 1,
    (rule) => (game ? withKeyedEdit(game, rule) : rule),
  );
}

/** An edited table was stored as all its rows, in order. It is now the cells that changed, by key. */
export const tableEdits: Migration = {
  campaign: (campaign) => inGameOf(campaign).campaign(campaign),
  patches: (patches, campaign) => inGameOf(campaign).patches(patches, campaign),
};
