import { type Campaign, newCampaign } from '../campaign/campaign';
import type { Command } from '../campaign/commands';
import { found } from '../campaign/commands/command';
import { execute } from '../campaign/execute';
import { seededDice } from '../dice/source';
import { InputError } from '../errors';
import { RULESET_IDS, type RulesetId, rulesetOf } from '../rules/registry';

export const SOLO_GAME_NAME = 'Solo game';

export function soloRulesetId(): RulesetId {
  return found(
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
