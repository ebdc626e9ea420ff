import type { MoveRules } from '../../../api/battlefield';
import { NO_DEXTERITY, NO_SHIELD, type SituationRule } from '../../../kit/situation';

/* The text gives half a move with an attack, and the penalty for darkness. The rest is taken from the full game. */

export const MOVES: MoveRules = {
  strides: { walk: 1, strike: 0.5, shoot: 0.5, charge: 1.5, withdraw: 1 / 3, flee: 1 },
  freeStep: 0,
  leastCharge: 10,
  roundsBetweenCharges: 0,
  setWeapon: 'doubles',
  freeBlows: true,
  meeting: { feet: 30, dice: '1d6', surprised: 15, filledIn: true },
  summaries: {
    charge: '+2 to hit, and is hit at +1 (filled in)',
    set: 'strikes first at a charger, for double damage (filled in)',
    withdraw: 'a third of a move, and no attack (filled in)',
    flee: 'each foe has a free blow at +2 (filled in)',
  },
};

const FROM_BEHIND = [NO_SHIELD, NO_DEXTERITY, 'flanking'];

export const SITUATIONS: SituationRule = {
  ranges: [
    { label: 'short range', value: 0 },
    { label: 'medium range (filled in)', value: -2 },
    { label: 'long range (filled in)', value: -5 },
  ],
  cover: { label: 'cover (filled in)', value: -4 },
  dark: { label: 'in the dark', value: -4 },
  flank: { label: 'from the side', value: 0, tags: ['flanking'] },
  rear: { label: 'from behind (filled in)', value: 2, tags: FROM_BEHIND },
  charge: { label: 'charging (filled in)', value: 2 },
  atCharger: { label: 'target charging (filled in)', value: 1, tags: [NO_DEXTERITY] },
  atFleeing: { label: 'target fleeing (filled in)', value: 2, tags: FROM_BEHIND },
};
