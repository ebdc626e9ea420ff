import { useMemo } from 'react';
import { type PartySetup, partySetupOf } from '@shared/simulator/setup';
import { useCampaign } from '../../state/campaign-store';

export function usePartySetup(): PartySetup {
  const campaign = useCampaign((whole) => whole);
  return useMemo(() => partySetupOf(campaign), [campaign]);
}
