import { create } from 'zustand';
import { marchingOrder } from '@shared/engine/party/roster';
import type { Character } from '@shared/model/campaign/creature';
import type { CharacterOptions } from '@shared/model/campaign/party';
import type { Id } from '@shared/model/fields';
import { campaignNow, useCampaignStore } from '../../state/campaign-store';
import { showError, showNotice } from '../../state/notices';
import { request, run } from '../../state/requests';
import { useView } from '../../state/view';

export const TABS = ['Roster', 'Sheet', 'Town', 'Treasure', 'Progress'] as const;
export type Tab = (typeof TABS)[number];

/** The tab in front, and whose sheet is open or who is being served in town. */
export const usePartyView = create<{ tab: Tab; characterId: Id | null }>(() => ({ tab: 'Roster', characterId: null }));

// Other places send the referee here to add a character or award experience, and both are on the roster.
useView.subscribe(({ place }, before) => {
  if (before.place === 'Party' && place !== 'Party') usePartyView.setState({ tab: 'Roster' });
});

export function showParty(tab: Tab, characterId = usePartyView.getState().characterId): void {
  useView.setState({ place: 'Party' });
  usePartyView.setState({ tab, characterId });
}

export function editCharacter({ id }: Character, changes: Partial<Character>): Promise<unknown> {
  return run({ type: 'party/edit', id, changes });
}

/** A particular that is given as undefined is taken off the sheet. */
export function changeParticulars(character: Character, changes: CharacterOptions): Promise<unknown> {
  const field = (Object.keys(changes) as (keyof CharacterOptions)[]).find((key) => changes[key] === undefined);
  return field ? run({ type: 'party/clear', id: character.id, field }) : editCharacter(character, changes);
}

/** Everybody's, when nobody is named. */
export async function exportCharacters(
  ids = marchingOrder(campaignNow().characters).map(({ id }) => id),
): Promise<void> {
  if (ids.length === 0) {
    showError('There is no character to export. Add one in Party.');
    return;
  }
  const path = await request(
    window.lanthorn.exportCharacters({ ids, paper: useCampaignStore.getState().preferences.paper }),
  );
  if (path) showNotice(`Saved ${path}`);
}
