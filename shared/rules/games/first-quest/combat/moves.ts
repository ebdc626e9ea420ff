import type { MoveRules } from '../../../api/battlefield';

export const MOVES: MoveRules = {
  strides: { walk: 1, strike: 0.5, shoot: 0.5, charge: 1.5, withdraw: 1 / 3, flee: 1 },
  freeStep: 0,
  leastCharge: 10,
};
