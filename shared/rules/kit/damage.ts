import { boundsOf, type DiceExpression } from '../../dice/expression';
import { explainRoll, roll, type Roll, totalOf } from '../../dice/roll';
import type { Dice } from '../../dice/source';
import { statedDice } from '../../dice/stated';
import { explainModifiers, sumOf } from '../../engine/combat/d20';
import { recalledOfPair } from '../../engine/combat/recall';
import { tagsOfAttack } from '../../engine/combat/weapon-tags';
import { modifiersOn, tagsOf, valuesOf } from '../../engine/effects/traits';
import type { Creature } from '../../model/campaign/creature';
import type { Attack } from '../../model/content/monster';
import type { Damage, Modifier } from '../api/combat';
import type { TraitsOf } from '../api/ruleset';

/** What a modifier's `when` is matched against: the kind of blow, and the other party to it. */
export function tagsFacing(traitsOf: TraitsOf, attack: Attack, opponent: Creature): string[] {
  return [...tagsOfAttack(attack), ...tagsOf(traitsOf(opponent), opponent)];
}

interface Blow {
  readonly attacker: Creature;
  readonly defender: Creature;
  readonly attack: Attack;
  /** Names what multiplies the dice, if anything does: by `times`, or by two. */
  readonly doubledBy?: string;
  readonly times?: number;
  readonly modifiers?: readonly Modifier[];
}

const termsOf = recalledOfPair((attacker, defender, attack, traitsOf: TraitsOf) => {
  const expression = statedDice(attack.damage ?? '0');
  const { min, max } = boundsOf(expression);
  const sources = traitsOf(attacker);
  const own = modifiersOn(sources, 'damage', tagsFacing(traitsOf, attack, defender));
  const rerolled = min < max && attack.quality ? (attack.quality === 'poor' ? max : min) : null;
  const size = valuesOf(sources, 'damageDice');
  const byStrength = attack.ranged !== true || tagsOfAttack(attack).includes('thrown');
  const share = byStrength ? Math.min(1, ...valuesOf(sources, 'damageShare')) : 1;
  return { expression, rerolled, size, share, own, bonus: sumOf(own) };
});

/** The dice first, with any reroll and multiplying; then the bonuses. */
export function rollBlow(traitsOf: TraitsOf, dice: Dice, blow: Blow): Damage {
  const { attacker, defender, attack, doubledBy, times = 2, modifiers } = blow;
  const { expression, rerolled, size, share, own, bonus } = termsOf(attacker, defender, attack, traitsOf);
  const rolls: Roll[] | null = dice.quiet === true ? null : [];
  let total = rollInto(rolls, expression, dice);
  if (rerolled !== null && total === rerolled) total = rollInto(rolls, expression, dice);
  const shown = total - expression.constant;
  let sized = shown;
  for (let at = 0; at < size.length; at++) sized = Math.ceil(sized * (size[at] ?? 1) - 1e-9);
  const multiplied = doubledBy === undefined ? 0 : sized * (times - 1);
  const damage = expression.constant + sized + multiplied + bonus + (modifiers === undefined ? 0 : sumOf(modifiers));
  const why = rolls === null ? '' : explainBlow(blow, rolls, own, { grown: sized - shown, multiplied });
  if (share === 1) return { damage, why };
  return {
    damage: Math.round(damage * share),
    why: rolls === null ? '' : `${why}, weakened to ${Math.round(share * 100)}%`,
  };
}

/** In the games where a hit always hurts, and a blow from hiding multiplies the whole of it. */
export function leastOne({ damage, why }: Damage, times = 1): Damage {
  return {
    damage: Math.max(1, damage) * times,
    why: times === 1 ? why : `${why}, ${times === 2 ? 'doubled' : `×${times}`}`,
  };
}

function explainBlow(
  { attack, doubledBy = '', modifiers = [] }: Blow,
  rolls: readonly Roll[],
  own: readonly Modifier[],
  { grown, multiplied }: { grown: number; multiplied: number },
): string {
  const all = [{ label: 'for size', value: grown }, { label: doubledBy, value: multiplied }, ...own, ...modifiers];
  return rolls.map(explainRoll).join(`, ${attack.quality} so again: `) + explainModifiers(all);
}

function rollInto(rolls: Roll[] | null, expression: DiceExpression, dice: Dice): number {
  if (rolls === null) return totalOf(expression, dice);
  const rolled = roll(expression, dice);
  rolls.push(rolled);
  return rolled.total;
}
