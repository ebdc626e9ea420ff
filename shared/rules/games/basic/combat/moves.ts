import type { MoveRules } from '../../../api/battlefield';
import { NO_SHIELD, type SituationRule } from '../../../kit/situation';

export const MOVES: MoveRules = {
  strides: { walk: 1, strike: 1, shoot: 1, charge: 1, withdraw: 0.5, flee: 1 },
  freeStep: 0,
  leastCharge: 20,
  roundsBetweenCharges: 0,
  setWeapon: 'doubles',
  freeBlows: false,
  meeting: { feet: 70, dice: '2d6', surprised: 70, filledIn: false },
  summaries: {
    charge: 'runs in and strikes, with no bonus',
    set: 'strikes first at a charger, for double damage',
    withdraw: 'half a move, and no attack',
    flee: 'is hit at +2 this round, with no shield',
  },
};

export const SITUATIONS: SituationRule = {
  ranges: [
    { label: 'short range', value: 1 },
    { label: 'medium range', value: 0 },
    { label: 'long range', value: -1 },
  ],
  cover: { label: 'cover', value: -2 },
  dark: { label: 'in the dark (filled in)', value: -4 },
  rear: { label: 'from behind (filled in)', value: 0, tags: [NO_SHIELD] },
  atFleeing: { label: 'target fleeing', value: 2, tags: [NO_SHIELD] },
};
