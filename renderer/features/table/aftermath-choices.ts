import { create } from 'zustand';
import { isEmpty } from '@shared/engine/items/hoards';
import { type Carriers, sharersOf } from '@shared/engine/items/sharing';
import type { Campaign } from '@shared/model/campaign/campaign';
import type { Id } from '@shared/model/fields';
import { rulesOf } from '@shared/rules/registry';
import { campaignNow } from '../../state/campaign-store';
import { send } from '../../state/requests';

interface Choices {
  /** The hoards that are not to be taken. */
  readonly left: Id[];
  readonly carriers: Carriers;
  readonly experience: boolean;
}

export const USUAL_CHOICES: Choices = { left: [], carriers: {}, experience: true };

/** What the referee has changed on the card, which the forward key must know too. */
export const useChoices = create<Choices & { victoryId: Id | null }>(() => ({ ...USUAL_CHOICES, victoryId: null }));

export function hasAnythingToShare(campaign: Campaign): boolean {
  const { aftermath, victories, hoards, characters } = campaign;
  if (aftermath?.shares !== null || aftermath.outcome === 'lost') return false;
  const victory = victories[aftermath.victoryId];
  const hasTreasure = aftermath.hoardIds.some((id) => hoards[id] && !isEmpty(hoards[id]));
  const hasExperience = victory !== undefined && !victory.awarded && victory.xp > 0;
  return (hasTreasure || hasExperience) && sharersOf(rulesOf(campaign), characters).length > 0;
}

export function shareOrClose(): void {
  const { left, carriers, experience } = useChoices.getState();
  send(
    hasAnythingToShare(campaignNow())
      ? { type: 'aftermath/share', left, carriers, experience }
      : { type: 'aftermath/close' },
  );
}
