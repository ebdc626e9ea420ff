import type { MoveRules } from '../../../api/battlefield';

export const MOVES: MoveRules = {
  strides: { walk: 1, strike: 0, shoot: 0, charge: 2, withdraw: 0.5, flee: 1 },
  freeStep: 10,
  leastCharge: 10,
};
