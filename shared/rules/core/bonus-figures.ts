import type { Character } from '../../campaign/creature';
import { tagsOfAttack } from '../../combat/weapon-tags';
import { modifiersOn, type TraitsOf } from '../../effects/traits';
import { signed } from '../../words';
import type { Figure, SheetRules } from '../ruleset';
import { sumOf } from './d20';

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
