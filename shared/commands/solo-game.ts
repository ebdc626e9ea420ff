import { InputError, mustExist } from '../base/errors';
import { seededDice } from '../dice/source';
import type { Campaign } from '../model/campaign/campaign';
import { RULESET_IDS, type RulesetId } from '../model/ruleset-ids';
import { rulesetOf } from '../rules/registry';
import type { Command } from '.';
import { execute } from './execute';
import { newCampaign } from './new-campaign';

export const SOLO_GAME_NAME = 'Solo game';

export function soloRulesetId(): RulesetId {
  return mustExist(
    RULESET_IDS.find((id) => rulesetOf(id).solo),
    'game',
  );
}

/** With the bundled adventure open at its first page. */
export function newSoloGame(packIds: readonly string[]): Campaign {
  const campaign = { ...newCampaign(SOLO_GAME_NAME, soloRulesetId(), packIds), isSoloGame: true };
  return execute(campaign, { type: 'solo/add-bundled' }, seededDice(1)).next;
}

/** Solo play changes the rules, the clock and the party. A group's campaign may only be rid of an adventure it holds. */
export function refuseSoloPlayInGroup({ isSoloGame }: Campaign, { type }: Command): void {
  if (!isSoloGame && type.startsWith('solo/') && type !== 'solo/remove')
    throw new InputError('Solo play has a game of its own, apart from this campaign. Choose Play solo.');
}
