import type { Campaign } from '@shared/campaign/campaign';
import type { Encounter } from '@shared/campaign/encounter';
import { livingParty } from '@shared/combat/lineup';
import type { EncounterSheet } from '@shared/ipc/contract';
import { rulesetOf } from '@shared/rules/registry';

export function sheetFor(campaign: Campaign, encounters: readonly Encounter[]): EncounterSheet {
  const { name, rulesetId, characters } = campaign;
  return { campaignName: name, rulesetId, encounters, party: livingParty(rulesetOf(rulesetId), characters) };
}
