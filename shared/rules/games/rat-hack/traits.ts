import { gatherTraits } from '../../../engine/effects/traits';
import { classIndexOf } from '../../../engine/party/class-index';
import type { House } from '../../api/game';
import type { TraitsOf } from '../../api/ruleset';
import { gearSources } from './items/traits';

export function createTraits(house: House): TraitsOf {
  return gatherTraits(house, (character) => [
    ...classIndexOf(house).traitsOf(character),
    ...gearSources(house, character),
  ]);
}
