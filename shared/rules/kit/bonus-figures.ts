import { signed } from '../../base/words';
import { sumOf } from '../../engine/combat/d20';
import { tagsOfAttack } from '../../engine/combat/weapon-tags';
import { modifiersOn } from '../../engine/effects/traits';
import type { Character } from '../../model/campaign/creature';
import type { Figure, SheetRules, TraitsOf } from '../api/ruleset';

/** With the weapon in hand: the stated bonus to hit or else the scores', and whatever is added to its damage. */
export function bonusFigures(
  traitsOf: TraitsOf,
  { attacksOf }: Pick<SheetRules, 'attacksOf'>,
  character: Character,
): Figure[] {
  const [attack = { name: 'fists' }] = attacksOf(character);
  const [sources, tags] = [traitsOf(character), tagsOfAttack(attack)];
  const scores = sources.filter(({ label }) => /^(?:Strength|Dexterity)/.test(label));
  const toHit = character.stats.attackBonus ?? sumOf(modifiersOn(scores, 'attack', tags));
  const damage = sumOf(modifiersOn(sources, 'damage', tags));
  return [
    { label: 'To hit', stat: 'attackBonus', value: signed(toHit) },
    ...(damage === 0 ? [] : [{ label: 'Damage', value: signed(damage) }]),
  ];
}
