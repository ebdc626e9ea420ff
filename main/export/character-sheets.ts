import type { Campaign } from '@shared/campaign/campaign';
import type { Id } from '@shared/campaign/fields';
import type { CharacterSheets } from '@shared/ipc/party';
import { characterOf } from '@shared/party/roster';
import { characterForPlayer } from '@shared/player-view/character';
import { rulesChoiceOf } from '@shared/rules/registry';

/** These go to the players. */
export function characterSheetsFor(campaign: Campaign, ids: readonly Id[]): CharacterSheets {
  const characters = ids.map((id) => characterForPlayer(characterOf(campaign, id)));
  return {
    document: 'Characters',
    title: (ids.length === 1 ? characters[0]?.name : null) ?? `${campaign.name} characters`,
    campaignName: campaign.name,
    playedBy: rulesChoiceOf(campaign),
    characters,
  };
}
