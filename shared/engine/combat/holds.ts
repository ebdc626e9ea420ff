import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Routine } from '../../model/content/monster';
import type { FightContext } from '../../rules/api/context';
import { traitsOfCondition } from '../effects/traits';
import { isStanding } from './lineup';

/** The ids of the conditions by which a creature is holding others, once for each hold. The swallowed tie up no attack. */
export function holdsOf({ combatants, rules }: FightContext, { id }: Creature): string[] {
  return combatants
    .filter(isStanding)
    .flatMap(({ creature }) => creature.conditions)
    .filter((hold) => hold.holderId === id && !traitsOfCondition(rules, hold).inside)
    .map(({ name }) => name);
}

function omitHoldingAttacks(routine: Routine, holds: readonly string[]): Routine {
  const taken = new Map<string, number>();
  return routine.filter(({ onHit = [] }) => {
    const grip = onHit.find(({ condition }) => condition !== undefined && holds.includes(condition.name));
    if (!grip?.condition) return true;
    const { name } = grip.condition;
    const busy = taken.get(name) ?? 0;
    taken.set(name, busy + 1);
    return busy >= holds.filter((hold) => hold === name).length * (grip.afterHits ?? 1);
  });
}

/**
 * Leaves out the attacks that are holding someone, as those do their damage without a roll. In a game that merges a
 * routine into one attack, that attack is made while any limb is free, with the effects of the free limbs.
 */
export function attacksNotHolding(
  { rules }: FightContext,
  creature: Creature,
  attacks: Routine,
  holds: readonly string[],
): Routine {
  const [whole] = attacks;
  if (holds.length === 0 || whole === undefined) return attacks;
  if (!isFoe(creature) || !creature.routine || creature.routine.length <= attacks.length)
    return omitHoldingAttacks(attacks, holds);
  const routine = omitHoldingAttacks(creature.routine, holds);
  if (routine.length === 0) return routine;
  return rules.sheet.attacksOf({ ...creature, routine }).map(({ name, onHit }) => ({ ...whole, name, onHit }));
}
