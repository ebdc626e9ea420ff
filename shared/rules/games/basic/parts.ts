import { classIndexOf } from '../../../engine/party/class-index';
import type { ClassIndex } from '../../api/classes';
import type { GameParts, House } from '../../api/game';
import type { FiveSaves } from '../../kit/five-saves';
import { createSaves } from './combat/saves';
import { ASCENDING } from './house-rules';
import { type BasicNumbers, createNumbers } from './numbers';
import { type AbilityModifiers, createAbilityModifiers } from './party/ability-scores';
import { createTraits } from './traits';

export interface BasicParts extends GameParts {
  readonly index: ClassIndex;
  readonly abilityModifier: AbilityModifiers;
  readonly numbers: BasicNumbers;
  readonly saves: FiveSaves;
  /** Whether armour class is shown and typed ascending. */
  readonly ascending: boolean;
}

export function createParts(house: House): BasicParts {
  const index = classIndexOf(house);
  const abilityModifier = createAbilityModifiers(house);
  const traitsOf = createTraits(house, abilityModifier);
  const numbers = createNumbers({ house, traitsOf });
  const saves = createSaves(traitsOf, numbers);
  return { house, traitsOf, index, abilityModifier, numbers, saves, ascending: house.on(ASCENDING.id) };
}
