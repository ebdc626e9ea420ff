import { gatherTraits, tagsOf, valuesOf } from '../../../engine/effects/traits';
import type { Foe } from '../../../model/campaign/creature';
import type { House } from '../../api/game';
import type { TraitsOf } from '../../api/ruleset';
import { natureOf } from './party/scores';

export function traitsUnder(house: House): TraitsOf {
  return gatherTraits(house, natureOf(house));
}

/** Undead that no sleep, charm or hold can touch have no mind for any other spell to work on. */
export function mindlessImmunities(traitsOf: TraitsOf, foe: Foe): readonly string[] {
  const sources = traitsOf(foe);
  const immune = valuesOf(sources, 'immune').flat();
  const mindless =
    tagsOf(sources, foe).includes('undead') && ['sleep', 'charm', 'hold'].every((tag) => immune.includes(tag));
  return mindless ? ['fear', 'mental'] : [];
}
