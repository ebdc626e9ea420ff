import { gatherTraits } from '../../../engine/effects/traits';
import { classIndexOf } from '../../../engine/party/class-index';
import type { House } from '../../api/game';
import type { TraitsOf } from '../../api/ruleset';
import { hardiness } from '../../kit/features';
import { gearSources } from './items/traits';

export function createTraits(house: House): TraitsOf {
  return gatherTraits(house, (character) => [
    ...classIndexOf(house).traitsOf(character),
    // The text says only that dwarves resist magic; the bonus is the second edition's.
    ...hardiness(classIndexOf(house), character, character.abilities.con, ' (filled in)'),
    ...gearSources(character),
  ]);
}
