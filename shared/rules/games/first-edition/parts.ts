import { classIndexOf } from '../../../engine/party/class-index';
import type { ClassIndex } from '../../api/classes';
import type { GameParts, House } from '../../api/game';
import { type Attacks, createAttacks } from './combat/attacks';
import { createNumbers, type FirstEditionNumbers } from './numbers';
import { createTraits } from './traits';

/** What the procedures of first edition are built from. */
export interface FirstEditionParts extends GameParts {
  readonly index: ClassIndex;
  readonly numbers: FirstEditionNumbers;
  readonly attacks: Attacks;
}

export function createParts(house: House): FirstEditionParts {
  const parts = { house, traitsOf: createTraits(house) };
  return { ...parts, index: classIndexOf(house), numbers: createNumbers(parts), attacks: createAttacks(parts) };
}
