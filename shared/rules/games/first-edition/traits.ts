import { gatherTraits, tagsOf, valuesOf } from '../../../engine/effects/traits';
import { levelOf } from '../../../engine/effects/use';
import { type Character, type Creature, type Foe, isFoe } from '../../../model/campaign/creature';
import type { Traits, TraitSource } from '../../../model/content/effect';
import type { House } from '../../api/game';
import type { TraitsOf } from '../../api/ruleset';
import { bonusOn } from '../../kit/spell-book';
import { conditions } from './conditions';
import { levelIn, natureOf } from './party/profile';

/** Its highest level in any of these classes, or 0. A non-player character has the classes that it counts as. */
export function levelInClass(creature: Creature, ...classIds: string[]): number {
  if (!isFoe(creature)) return levelIn(creature, ...classIds);
  return creature.monster.traits?.is?.some((tag) => classIds.includes(tag)) ? levelOf(creature) : 0;
}

function callingOf(character: Character): TraitSource[] {
  const sources: TraitSource[] = [];
  if (levelIn(character, 'paladin') > 0) {
    const saves: Traits = character.stats.save === undefined ? bonusOn(['save'], 2) : {};
    sources.push({ label: 'paladin', traits: { ...saves, immune: ['disease'] } });
    sources.push({ label: 'paladin’s aura', traits: bonusOn(['armor', 'save'], 2, 'evil') });
  }
  const monk = levelIn(character, 'monk');
  if (monk >= 5)
    sources.push({
      label: 'monk',
      traits: { immune: ['disease', 'haste', 'slow', ...(monk >= 11 ? ['poison'] : [])] },
    });
  if (levelIn(character, 'druid') > 0)
    sources.push({
      label: 'druid (filled in)',
      traits: { modifiers: [{ on: 'save', value: 2, when: ['fire', 'electricity'] }] },
    });
  return sources;
}

export function traitsUnder(house: House): TraitsOf {
  const nature = natureOf(house);
  return gatherTraits(house, conditions, (character) => [...nature(character), ...callingOf(character)]);
}

/** Undead that no sleep, charm or hold can touch have no mind for any other spell to work on. */
export function mindlessImmunities(traitsOf: TraitsOf, foe: Foe): readonly string[] {
  const sources = traitsOf(foe);
  const immune = valuesOf(sources, 'immune').flat();
  const mindless =
    tagsOf(sources, foe).includes('undead') && ['sleep', 'charm', 'hold'].every((tag) => immune.includes(tag));
  return mindless ? ['fear', 'mental'] : [];
}
