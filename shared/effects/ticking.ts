import type { Context } from '../campaign/commands/command';
import type { Creature } from '../campaign/creature';
import { isDead } from '../combat/lineup';

/** Runs a creature's conditions on by some rounds. */
export function countDown(context: Context, creature: Creature, rounds: number): void {
  const ended = creature.conditions.filter((condition) => condition.rounds !== null && condition.rounds <= rounds);
  if (ended.length > 0) creature.conditions = creature.conditions.filter((condition) => !ended.includes(condition));
  for (const condition of creature.conditions) if (condition.rounds !== null) condition.rounds -= rounds;
  if (isDead(context.rules, creature)) return;
  for (const { name } of ended) {
    const expire = context.rules.conditions.find((rule) => rule.name === name)?.onExpiry;
    if (expire) expire(context, creature);
    else context.log({ who: creature.name, did: 'is no longer', what: name });
  }
}
