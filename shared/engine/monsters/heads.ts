import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Routine } from '../../model/content/monster';

export function headsLost(creature: Creature): number {
  const heads = isFoe(creature) ? creature.monster.heads : undefined;
  if (heads === undefined) return 0;
  return Math.min(heads, Math.max(0, heads - Math.ceil((creature.hp * heads) / creature.maxHp)));
}

/** A routine without the attacks of the heads that a monster has lost. It always keeps one. */
export function withLivingHeads(creature: Creature, routine: Routine): Routine {
  const lost = headsLost(creature);
  return lost === 0 ? routine : routine.slice(Math.min(lost, routine.length - 1));
}
