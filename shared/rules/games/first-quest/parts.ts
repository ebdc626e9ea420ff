import { classIndexOf } from '../../../engine/party/class-index';
import type { ClassIndex } from '../../api/classes';
import type { GameParts, House } from '../../api/game';
import { createTraits } from './traits';

export interface FirstQuestParts extends GameParts {
  readonly index: ClassIndex;
}

export function createParts(house: House): FirstQuestParts {
  const index = classIndexOf(house);
  return { house, index, traitsOf: createTraits(house, index) };
}
