import type { Creature } from '../../campaign/creature';
import { tagsOfAttack } from '../../combat/weapon-tags';
import { boundsOf } from '../../dice/expression';
import { explainRoll, roll } from '../../dice/roll';
import type { Dice } from '../../dice/source';
import { statedDice } from '../../dice/stated';
import type { Harm } from '../../effects/harm';
import { modifiersOn, tagsOf, type TraitsOf, valuesOf } from '../../effects/traits';
import type { Attack } from '../../packs/monster';
import type { Modifier } from '../ruleset';
import { explainModifiers, sumOf } from './d20';

/** What a modifier's `when` is matched against: the kind of blow, and the other party to it. */
export function tagsFacing(traitsOf: TraitsOf, attack: Attack, opponent: Creature): string[] {
  return [...tagsOfAttack(attack), ...tagsOf(traitsOf(opponent), opponent)];
}

interface Blow {
  readonly attacker: Creature;
  readonly defender: Creature;
  readonly attack: Attack;
  /** Names what doubles the dice, if anything does. */
  readonly doubledBy?: string;
  readonly modifiers?: readonly Modifier[];
}

/** The dice first, with any reroll and multiplying; then the bonuses. */
export function rollBlow(
  traitsOf: TraitsOf,
  dice: Dice,
  { attacker, defender, attack, doubledBy, modifiers = [] }: Blow,
): Harm {
  const expression = statedDice(attack.damage ?? '0');
  const { min, max } = boundsOf(expression);
  const first = roll(expression, dice);
  const again = min < max && attack.quality !== undefined && first.total === (attack.quality === 'poor' ? max : min);
  const rolled = again ? roll(expression, dice) : first;
  const shown = rolled.total - expression.constant;
  const sources = traitsOf(attacker);
  const sized = valuesOf(sources, 'damageDice').reduce<number>((points, times) => Math.ceil(points * times), shown);
  const all = [
    { label: 'for size', value: sized - shown },
    { label: doubledBy ?? '', value: doubledBy ? sized : 0 },
    ...modifiersOn(sources, 'damage', tagsFacing(traitsOf, attack, defender)),
    ...modifiers,
  ];
  const reroll = again ? `${explainRoll(first)}, ${attack.quality} so again: ` : '';
  return { damage: rolled.total + sumOf(all), why: reroll + explainRoll(rolled) + explainModifiers(all) };
}
