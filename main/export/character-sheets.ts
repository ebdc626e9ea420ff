import { characterOf } from '@shared/engine/party/roster';
import type { CharacterSheets } from '@shared/ipc/party';
import type { Campaign } from '@shared/model/campaign/campaign';
import { rulesChoiceOf } from '@shared/model/campaign/rules-choice';
import type { Id } from '@shared/model/fields';
import { characterForPlayer } from '@shared/player-view/character';

/** The sheets go to the players, so they hold only what each player knows. */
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
