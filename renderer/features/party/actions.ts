import { marchingOrder } from '@shared/engine/party/roster';
import type { Character } from '@shared/model/campaign/creature';
import type { CharacterOptions } from '@shared/model/campaign/party';
import { campaignNow, preferredPaper } from '../../state/campaign-store';
import { showError } from '../../state/notices';
import { run, saveFile } from '../../state/requests';

export function editCharacter({ id }: Character, changes: Partial<Character>): Promise<unknown> {
  return run({ type: 'party/edit', id, changes });
}

/** An option that is given as undefined is taken off the sheet. */
export function changeOptions(character: Character, changes: CharacterOptions): Promise<unknown> {
  const field = (Object.keys(changes) as (keyof CharacterOptions)[]).find((key) => changes[key] === undefined);
  return field ? run({ type: 'party/clear', id: character.id, field }) : editCharacter(character, changes);
}

/** With no ids, it exports every character. */
export async function exportCharacters(
  ids = marchingOrder(campaignNow().characters).map(({ id }) => id),
): Promise<void> {
  if (ids.length === 0) {
    showError('There is no character to export. Add one in Party.');
    return;
  }
  await saveFile(window.lanthorn.exportCharacters({ ids, paper: preferredPaper() }));
}
