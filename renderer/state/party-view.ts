import { create } from 'zustand';
import { marchingOrder } from '@shared/engine/party/roster';
import type { Character } from '@shared/model/campaign/creature';
import type { Id } from '@shared/model/fields';
import { useCampaign } from './campaign-store';
import { useView } from './view';

export const TABS = ['Roster', 'Sheet', 'Town', 'Treasure', 'Progress'] as const;
export type PartyTab = (typeof TABS)[number];

/** The tab in front, and whose sheet is open or who is being served in town. */
export const usePartyView = create<{ tab: PartyTab; characterId: Id | null }>(() => ({
  tab: 'Roster',
  characterId: null,
}));

export function showParty(tab: PartyTab, characterId = usePartyView.getState().characterId): void {
  useView.setState({ place: 'Party' });
  usePartyView.setState({ tab, characterId });
}

/** The chosen character, or else the first in the marching order. */
export function useChosenCharacter(): Character | undefined {
  const characters = useCampaign((campaign) => campaign.characters);
  return characters[usePartyView((view) => view.characterId) ?? ''] ?? marchingOrder(characters)[0];
}

// Party reopens on the roster, because other places link here to add a character or award experience.
useView.subscribe(({ place }, before) => {
  if (before.place === 'Party' && place !== 'Party') usePartyView.setState({ tab: 'Roster' });
});
