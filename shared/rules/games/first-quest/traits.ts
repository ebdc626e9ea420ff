import { gatherTraits } from '../../../engine/effects/traits';
import type { ClassIndex } from '../../api/classes';
import type { House } from '../../api/game';
import type { TraitsOf } from '../../api/ruleset';
import { hardiness } from '../../kit/features';
import { gearSources } from './items/traits';

export function createTraits(house: House, index: ClassIndex): TraitsOf {
  return gatherTraits(house, (character) => [
    ...index.traitsOf(character),
    // The text says only that dwarves resist magic; the bonus is the second edition's.
    ...hardiness(index, character, character.abilities.con, ' (filled in)'),
    ...gearSources(character),
  ]);
}
