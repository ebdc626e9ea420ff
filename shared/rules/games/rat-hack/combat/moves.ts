import type { MoveRules } from '../../../api/battlefield';
import type { SituationRule } from '../../../kit/situation';

export const MOVES: MoveRules = {
  strides: { walk: 2, strike: 1, shoot: 1, charge: 1, withdraw: 1, flee: 2 },
  freeStep: 0,
  leastCharge: 20,
  roundsBetweenCharges: 0,
  setWeapon: 'hits',
  freeBlows: false,
  meeting: { feet: 30, dice: '1d6', surprised: 30, filledIn: true },
  summaries: {
    charge: 'runs in and strikes, with no bonus',
    set: 'hurts a charger first, with no roll to hit',
    withdraw: 'to somewhere Nearby, and no attack (filled in)',
    flee: 'dodges at 2 worse this round (filled in)',
  },
};

/** Each counts in the test of whichever side is a character. Range makes no difference. */
export const SITUATIONS: SituationRule = {
  cover: { label: 'cover (filled in)', value: -2 },
  dark: { label: 'in the dark (filled in)', value: -4 },
  rear: { label: 'from behind (filled in)', value: 2 },
  atFleeing: { label: 'target fleeing (filled in)', value: 2 },
};
