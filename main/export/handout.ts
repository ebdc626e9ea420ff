import { keyedRooms } from '@shared/adventure/key';
import type { Campaign } from '@shared/campaign/campaign';
import type { HandoutSheet } from '@shared/ipc/printing';
import { knowledgeOf } from '@shared/map/fog';
import { boxOfRegion } from '@shared/map/region';
import type { GameMap } from '@shared/map/schema';
import { presentParty } from '@shared/party/roster';
import { roomForPlayers } from '@shared/player-view/room';
import { rulesOf } from '@shared/rules/registry';
import { capitalised } from '@shared/words';
import { plateOf } from './map-sheet';

function hasBeenSeen(campaign: Campaign, map: GameMap): boolean {
  // With its fog off all of a map counts as known, even one that the party has never reached.
  if (map.fog === 'off')
    return (
      campaign.exploringMapId === map.id ||
      Object.values(campaign.rooms).some(({ visited, place }) => visited && place?.mapId === map.id)
    );
  const { known, cell } = knowledgeOf(campaign, map);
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
      calling: capitalised(`${race} ${classId}, level ${level}`),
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
