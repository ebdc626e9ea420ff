import type { Campaign } from '@shared/campaign/campaign';
import type { Encounter } from '@shared/campaign/encounter';
import { livingParty } from '@shared/combat/lineup';
import type { EncounterSheet } from '@shared/ipc/printing';
import { rulesetOf } from '@shared/rules/registry';

export function sheetFor(campaign: Campaign, encounters: readonly Encounter[]): EncounterSheet {
  const { name, rulesetId, characters } = campaign;
  const title = encounters.length === 1 ? (encounters[0]?.name ?? name) : name;
  return {
    document: 'Encounters',
    title,
    campaignName: name,
    rulesetId,
    encounters,
    party: livingParty(rulesetOf(rulesetId), characters),
  };
}
