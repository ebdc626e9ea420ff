import { raceAndClassText } from '@shared/engine/party/classes';
import { capitalised } from '@shared/base/words';
import { keyedRooms } from '@shared/engine/exploring/rooms';
import { knowledgeOf } from '@shared/engine/map/fog';
import { presentParty } from '@shared/engine/party/roster';
import { boxOfRegion } from '@shared/geometry/region';
import type { HandoutSheet } from '@shared/ipc/printing';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { GameMap } from '@shared/model/campaign/map';
import { roomForPlayers } from '@shared/player-view/room';
import { rulesOf } from '@shared/rules/registry';
import { plateOf } from './map-sheet';

function hasBeenSeen(campaign: Campaign, map: GameMap): boolean {
  // With its fog off all of a map counts as known, even one that the party has never reached.
  if (map.fog === 'off')
    return (
      campaign.exploringMapId === map.id ||
      Object.values(campaign.rooms).some(({ visited, place }) => visited && place?.mapId === map.id)
    );
  const { known, cell } = knowledgeOf(rulesOf(campaign), campaign, map);
  return Boolean(boxOfRegion(known, cell));
}

/** Built field by field. Rooms go without their numbers, whose gaps would tell of rooms not yet found. */
export function handoutFor(campaign: Campaign, withMaps: boolean): HandoutSheet {
  return {
    document: 'Handout',
    title: `${campaign.name}, players’ handout`,
    campaignName: campaign.name,
    rulesName: rulesOf(campaign).name,
    party: presentParty(campaign.characters).map(({ name, race, classId, level, player }) => ({
      name,
      calling: capitalised(`${raceAndClassText(rulesOf(campaign).party, { race, classId })}, level ${level}`),
      player,
    })),
    places: keyedRooms(campaign.rooms)
      .filter(({ visited }) => visited)
      .map(roomForPlayers)
      .filter(({ title, text }) => title || text),
    maps: Object.values(campaign.maps)
      .filter((map) => withMaps && hasBeenSeen(campaign, map))
      .map((map) => {
        const { print, box } = plateOf(campaign, map, 'explored');
        return { print, box };
      }),
  };
}
