import type { MoveRules } from '../../../api/battlefield';

export const MOVES: MoveRules = {
  strides: { walk: 2, strike: 1, shoot: 1, charge: 1, withdraw: 1, flee: 2 },
  freeStep: 0,
  leastCharge: 20,
};
