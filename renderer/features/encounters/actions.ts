import type { Id } from '@shared/model/fields';
import { campaignNow, preferredPaper } from '../../state/campaign-store';
import { currentEncounter } from '../../state/navigation';
import { showError } from '../../state/notices';
import { request, saveFile } from '../../state/requests';
import { useView } from '../../state/view';

/** With none named: at the table, the encounter that is being fought; elsewhere, the one in the builder. */
export async function exportEncounter(chosen?: Id, paper = preferredPaper()): Promise<void> {
  const campaign = campaignNow();
  const { place, encounterId } = useView.getState();
  const fought = place === 'Table' ? campaign.fights[campaign.activeFightId ?? '']?.encounterId : null;
  const id = chosen ?? currentEncounter(campaign, fought ?? encounterId)?.id;
  if (id === undefined) {
    showError('There is no encounter to export. Make one in Encounters.');
    return;
  }
  if (await saveFile(window.lanthorn.exportEncounter({ id, paper })))
    await request(window.lanthorn.setPreferences({ paper }));
}
