import { classIndexOf } from '../../../engine/party/class-index';
import type { ClassIndex } from '../../api/classes';
import type { GameParts, House } from '../../api/game';
import { createTraits } from './traits';

/** What the procedures of The Rat Hack are built from. */
export interface RatHackParts extends GameParts {
  readonly index: ClassIndex;
}

export function createParts(house: House): RatHackParts {
  return { house, traitsOf: createTraits(house), index: classIndexOf(house) };
}
