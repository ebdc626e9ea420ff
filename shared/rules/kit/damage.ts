import { boundsOf, type DiceExpression } from '../../dice/expression';
import { explainRoll, roll, type Roll, totalOf } from '../../dice/roll';
import type { Dice } from '../../dice/source';
import { statedDice } from '../../dice/stated';
import { explainModifiers, sumOf } from '../../engine/combat/d20';
import { tagsOfAttack } from '../../engine/combat/weapon-tags';
import { modifiersOn, valuesOf } from '../../engine/effects/traits';
import type { Attack } from '../../model/content/monster';
import type { Damage, Modifier } from '../api/combat';
import type { DamageTerms, Profile } from '../api/profile';

/** What a modifier's `when` is matched against: the tags of the attack and of the opponent. */
export function tagsFacing(attack: Attack, opponent: Pick<Profile, 'tags'>): string[] {
  return [...tagsOfAttack(attack), ...opponent.tags];
}

/** `own` is what the game adds to the modifiers that traits give. */
export function damageTerms(
  { traits }: Profile,
  defender: Profile,
  attack: Attack,
  own: { readonly modifiers?: readonly Modifier[]; readonly doubledBy?: string; readonly note?: string } = {},
): DamageTerms {
  const modifiers = [...modifiersOn(traits, 'damage', tagsFacing(attack, defender)), ...(own.modifiers ?? [])];
  const byStrength = attack.ranged !== true || tagsOfAttack(attack).includes('thrown');
  return {
    dice: statedDice(attack.damage ?? '0'),
    quality: attack.quality,
    sizeFactors: valuesOf(traits, 'damageDice'),
    doubledBy: own.doubledBy,
    modifiers,
    bonus: sumOf(modifiers),
    share: byStrength ? Math.min(1, ...valuesOf(traits, 'damageShare')) : 1,
    note: own.note,
  };
}

/** The same terms with one more modifier. */
export function withModifier(terms: DamageTerms, modifier: Modifier): DamageTerms {
  return { ...terms, modifiers: [...terms.modifiers, modifier], bonus: terms.bonus + modifier.value };
}

function isRolledAgain({ dice, quality }: DamageTerms, total: number): boolean {
  const { min, max } = boundsOf(dice);
  return min < max && total === (quality === 'poor' ? max : min);
}

function rollInto(rolls: Roll[] | null, expression: DiceExpression, dice: Dice): number {
  if (rolls === null) return totalOf(expression, dice);
  const rolled = roll(expression, dice);
  rolls.push(rolled);
  return rolled.total;
}

function explainBlow(terms: DamageTerms, rolls: readonly Roll[], grown: number, multiplied: Modifier): string {
  const { quality, modifiers, share, note } = terms;
  return [
    rolls.map(explainRoll).join(`, ${quality} so again: `),
    explainModifiers([{ label: 'for size', value: grown }, multiplied, ...modifiers]),
    share === 1 ? '' : `, weakened to ${Math.round(share * 100)}%`,
    note ? ` (${note})` : '',
  ].join('');
}

/** Rolls the dice, multiplies them by `times` if `multipliedBy` names a reason to, and then adds the bonuses. */
export function rollBlow(dice: Dice, terms: DamageTerms, multipliedBy = terms.doubledBy, times = 2): Damage {
  const { dice: expression, sizeFactors, share } = terms;
  const rolls: Roll[] | null = dice.quiet === true ? null : [];
  let total = rollInto(rolls, expression, dice);
  if (terms.quality !== undefined && isRolledAgain(terms, total)) total = rollInto(rolls, expression, dice);
  const shown = total - expression.constant;
  let sized = shown;
  for (let at = 0; at < sizeFactors.length; at++) sized = Math.ceil(sized * (sizeFactors[at] ?? 1) - 1e-9);
  const added = multipliedBy === undefined ? 0 : sized * (times - 1);
  const damage = expression.constant + sized + added + terms.bonus;
  return {
    damage: share === 1 ? damage : Math.round(damage * share),
    why: rolls === null ? '' : explainBlow(terms, rolls, sized - shown, { label: multipliedBy ?? '', value: added }),
  };
}
