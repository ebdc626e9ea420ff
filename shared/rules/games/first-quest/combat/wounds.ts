import { setCondition } from '../../../../engine/effects/conditions';
import { roundsUntilMorning } from '../../../../engine/time/clock';
import type { Creature } from '../../../../model/campaign/creature';
import type { CombatRules } from '../../../api/combat';
import type { RollContext } from '../../../api/context';
import type { House } from '../../../api/game';
import { dyingAt } from '../../../kit/dying';
import { time } from '../time';

function listedDeath(house: House): number {
  return house.table('dangers').number('death', 'amount');
}

export const deathPoint = (house: House): number => house.deadAt(listedDeath(house));

function sleepUntilMorning(context: RollContext, creature: Creature, before: number): void {
  setCondition(creature, { name: 'unconscious', rounds: roundsUntilMorning(context.clock, time) });
  context.log?.({
    kind: 'condition',
    about: 'unconscious',
    who: creature.name,
    did: 'stays unconscious',
    what: 'until morning',
    why: `healed from ${before} to ${creature.hp}`,
  });
}

export function createWounds(house: House): Pick<CombatRules, 'deadAt' | 'harm' | 'heal'> {
  return dyingAt(house, { deadAt: listedDeath(house), onRevives: sleepUntilMorning });
}
