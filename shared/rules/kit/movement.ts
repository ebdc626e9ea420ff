import { valuesOf } from '../../engine/effects/traits';
import { type Character, isFoe } from '../../model/campaign/creature';
import type { MovementRules, TraitsOf } from '../api/ruleset';

const USUAL_FEET = 120;
const MONSTER_INFRAVISION = 60;

export function classicMovement(
  traitsOf: TraitsOf,
  charactersFeet: (character: Character) => number,
  describeDistance: (feet: number) => string,
): MovementRules {
  return {
    feetPerRound: (creature) =>
      valuesOf(traitsOf(creature), 'speed').reduce(
        (feet, times) => feet * times,
        isFoe(creature) ? (creature.monster.speeds?.usual ?? USUAL_FEET) : charactersFeet(creature),
      ),
    infravision: (creature) =>
      Math.max(isFoe(creature) ? MONSTER_INFRAVISION : 0, ...valuesOf(traitsOf(creature), 'infravision')),
    describeDistance,
  };
}
