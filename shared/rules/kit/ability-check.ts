import { InputError } from '../../base/errors';
import { explainRoll, roll } from '../../dice/roll';
import { d20, explainModifiers, sumOf } from '../../engine/combat/d20';
import { adjustedScore, modifiersOn } from '../../engine/effects/traits';
import { ABILITIES, type Creature, isFoe } from '../../model/campaign/creature';
import type { Ruling } from '../api/combat';
import type { RollContext } from '../api/context';
import type { TraitsOf } from '../api/ruleset';

export type RollCheck = (context: RollContext, creature: Creature, check: string, ruling: Ruling) => boolean;

export function abilityChecksOf(creature: Creature): { id: string; label: string }[] {
  return isFoe(creature) ? [] : ABILITIES.map((id) => ({ id, label: id.toUpperCase() }));
}

/** Ability checks in a game where a d20 must be no more than the score. With `naturals`, a 1 passes and a 20 fails. */
export function createAbilityCheck(traitsOf: TraitsOf, naturals = false): RollCheck {
  return (context, creature, check, ruling) => {
    const ability = ABILITIES.find((name) => name === check);
    const stated = ability && !isFoe(creature) ? creature.abilities[ability] : undefined;
    const label = check.toUpperCase();
    if (!ability || stated === undefined)
      throw new InputError(`${creature.name} has no ${label} score. Characters’ scores are typed in Party.`);
    const sources = traitsOf(creature);
    const score = adjustedScore(sources, ability, stated);
    const modifiers = [...modifiersOn(sources, 'check', [ability]), { label: 'ruling', value: ruling.bonus ?? 0 }];
    const rolled = roll(d20(ruling.edge, 'low'), context.rollerDice);
    const isNatural = naturals && (rolled.total === 1 || rolled.total === 20);
    const passed = isNatural ? rolled.total === 1 : rolled.total <= score + sumOf(modifiers);
    const why = `${explainRoll(rolled)}, needed ${label} ${score}${explainModifiers(modifiers)} or less${isNatural ? ' · a 1 always passes, and a 20 fails' : ''}`;
    context.log?.({
      kind: 'check',
      success: passed,
      about: ability,
      who: creature.name,
      did: passed ? 'passes' : 'fails',
      what: `a ${label} check`,
      why,
    });
    return passed;
  };
}
