import { roll } from '../../../../dice/roll';
import { removeCondition } from '../../../../engine/effects/conditions';
import { type Creature, isFoe } from '../../../../model/campaign/creature';
import { amountAt } from '../../../../model/content/amount';
import type { Effect, Power } from '../../../../model/content/effect';
import type { RulesContext } from '../../../api/context';

/** The swarm is the tally on the condition that sustains the spell. It loses one for each point that it deals. */
export function fitSwarm(
  { rules, rollerDice }: RulesContext,
  power: Power,
  [victim]: readonly Creature[],
  level: number,
  caster: Creature,
): Power {
  const raising = power.effects.find(({ condition }) => condition?.name === power.sustainedBy);
  const held = caster.conditions.find(({ name }) => name === power.sustainedBy);
  const swarm = held?.points ?? roll(amountAt(raising?.condition?.points ?? '0', level), rollerDice).total;
  const toKill = victim ? victim.hp - (isFoe(victim) ? 0 : rules.combat.deadAt) : 0;
  const dealt = Math.min(swarm, Math.max(0, toKill));
  const left = swarm - dealt;
  if (held) held.points = left;
  if (held && left === 0) removeCondition(caster, held.name);
  const effects = power.effects.flatMap((effect): Effect | [] => {
    if (effect !== raising) return { ...effect, takesShare: undefined, damage: String(dealt) };
    return left > 0 && effect.condition ? { ...effect, condition: { ...effect.condition, points: String(left) } } : [];
  });
  return { ...power, effects };
}
