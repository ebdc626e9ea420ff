import { valuesOf } from '../../engine/effects/traits';
import { type Character, isFoe } from '../../model/campaign/creature';
import type { Monster } from '../../model/content/monster';
import type { MovementRules, TraitsOf } from '../api/ruleset';

const USUAL_FEET = 120;
const MONSTER_INFRAVISION = 60;

/** Books give tens of feet ("9"), feet ("40'"), or feet a turn with feet a round in brackets ("120' (40')"). */
function statedFeet({ movement = '' }: Monster): number {
  const [, first, feet, bracketed] = /(\d+) ?(['’′]|ft|feet)?(?: ?\((\d+))?/.exec(movement) ?? [];
  if (first === undefined) return USUAL_FEET;
  if (Number(bracketed) * 3 === Number(first)) return Number(bracketed);
  return feet || Number(first) >= 30 ? Number(first) : Number(first) * 10;
}

export function movementBy(
  traitsOf: TraitsOf,
  charactersFeet: (character: Character) => number,
  describeDistance: (feet: number) => string,
): MovementRules {
  return {
    feetPerRound: (creature) =>
      valuesOf(traitsOf(creature), 'speed').reduce(
        (feet, times) => feet * times,
        isFoe(creature) ? statedFeet(creature.monster) : charactersFeet(creature),
      ),
    infravision: (creature) =>
      Math.max(isFoe(creature) ? MONSTER_INFRAVISION : 0, ...valuesOf(traitsOf(creature), 'infravision')),
    describeDistance,
  };
}
