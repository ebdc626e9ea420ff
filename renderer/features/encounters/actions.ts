import type { Campaign } from '@shared/model/campaign/campaign';
import type { Encounter } from '@shared/model/campaign/encounter';
import type { Monster } from '@shared/model/content/monster';
import type { Id } from '@shared/model/fields';
import { campaignNow, useCampaignStore } from '../../state/campaign-store';
import { showError, showNotice } from '../../state/notices';
import { request, run } from '../../state/requests';
import { useView } from '../../state/view';

export const NAME_FIELD = 'encounter-name';

/** The one chosen in the builder, or else the first. */
export function currentEncounter({ encounters }: Campaign, id: Id | null): Encounter | undefined {
  return encounters[id ?? ''] ?? Object.values(encounters)[0];
}

export function showEncounter(encounterId: Id): void {
  useView.setState({ place: 'Encounters', encounterId });
}

export async function createEncounter(): Promise<void> {
  const done = await run({ type: 'encounter/create', name: 'New encounter' });
  if (!done?.created) return;
  showEncounter(done.created);
  requestAnimationFrame(() => document.getElementById(NAME_FIELD)?.focus());
}

/** With no encounter given, it starts one. */
export async function addMonsters(id: Id | null, monster: Monster, count: string): Promise<void> {
  const done = await run({ type: 'encounter/add-monsters', id, monster, count });
  if (done?.created) showEncounter(done.created);
}

/** With none named: at the table, the encounter that is being fought; elsewhere, the one in the builder. */
export async function exportEncounter(
  chosen?: Id,
  paper = useCampaignStore.getState().preferences.paper,
): Promise<void> {
  const campaign = campaignNow();
  const { place, encounterId } = useView.getState();
  const fought = place === 'Table' ? campaign.fights[campaign.activeFightId ?? '']?.encounterId : null;
  const id = chosen ?? currentEncounter(campaign, fought ?? encounterId)?.id;
  if (id === undefined) {
    showError('There is no encounter to export. Make one in Encounters.');
    return;
  }
  const path = await request(window.lanthorn.exportEncounter({ id, paper }));
  if (!path) return;
  await request(window.lanthorn.setPreferences({ paper }));
  showNotice(`Saved ${path}`);
}
