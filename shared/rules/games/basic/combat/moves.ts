import type { MoveRules } from '../../../api/battlefield';

export const MOVES: MoveRules = {
  strides: { walk: 1, strike: 1, shoot: 1, charge: 1, withdraw: 0.5, flee: 1 },
  freeStep: 0,
  leastCharge: 20,
};
