import { signed } from '../../base/words';
import { sumOf } from '../../engine/combat/d20';
import { tagsOfAttack } from '../../engine/combat/weapon-tags';
import { modifiersOn } from '../../engine/effects/traits';
import type { Character } from '../../model/campaign/creature';
import type { Figure, SheetRules, TraitsOf } from '../api/ruleset';

/**
 * The bonuses to hit and to damage with the weapon in hand. A typed bonus to hit replaces only that of the ability
 * scores, so what race, class and magic add is shown beside it.
 */
export function bonusFigures(
  traitsOf: TraitsOf,
  { attacksOf }: Pick<SheetRules, 'attacksOf'>,
  character: Character,
): Figure[] {
  const [attack = { name: 'fists' }] = attacksOf(character);
  const [sources, tags] = [traitsOf(character), tagsOfAttack(attack)];
  const scores = sources.filter(({ isAbilityScore }) => isAbilityScore);
  const toHit = character.stats.attackBonus ?? sumOf(modifiersOn(scores, 'attack', tags));
  const others = sources.filter(({ isAbilityScore }) => !isAbilityScore);
  const extra = sumOf(modifiersOn(others, 'attack', tags));
  const damage = sumOf(modifiersOn(sources, 'damage', tags));
  return [
    { label: 'To hit', stat: 'attackBonus', value: signed(toHit) },
    ...(extra === 0 ? [] : [{ label: 'Extra to hit', value: signed(extra) }]),
    ...(damage === 0 ? [] : [{ label: 'Damage', value: signed(damage) }]),
  ];
}
