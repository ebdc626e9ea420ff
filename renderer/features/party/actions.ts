import { marchingOrder } from '@shared/engine/party/roster';
import type { Character } from '@shared/model/campaign/creature';
import type { CharacterOptions } from '@shared/model/campaign/party';
import { campaignNow, useCampaignStore } from '../../state/campaign-store';
import { showError, showNotice } from '../../state/notices';
import { request, run } from '../../state/requests';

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
