import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Routine } from '../../model/content/monster';
import type { FightContext } from '../../rules/api/context';
import { isStanding } from './lineup';

/** The names of the holds that it has on others, once for each. */
export function holdsOf({ combatants }: FightContext, { id }: Creature): string[] {
  return combatants
    .filter(isStanding)
    .flatMap(({ creature }) => creature.conditions.filter(({ holderId }) => holderId === id).map(({ name }) => name));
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
 * A claw or coil that already has hold of someone does its damage without a roll, and makes no attack. Where the game
 * makes one attack of a whole routine, it is still made while a limb is free, and carries what the free limbs do.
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
