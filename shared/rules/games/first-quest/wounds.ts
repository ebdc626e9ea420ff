import { setCondition } from '../../../engine/effects/conditions';
import { editsOf } from '../../../engine/tables/table-edits';
import { roundsUntilMorning } from '../../../engine/time/clock';
import type { Creature } from '../../../model/campaign/creature';
import type { CombatRules } from '../../api/combat';
import type { RollContext } from '../../api/context';
import type { House } from '../../api/game';
import { dyingAt } from '../../kit/dying';
import { DANGER_ROWS, dangerTable, DEAD_AT, deathIn } from './field-tables';
import { time } from './time';

function listedDeath(house: House): number {
  return deathIn(editsOf(house, dangerTable)(DANGER_ROWS.death, 1)) ?? DEAD_AT;
}

export const deathPoint = (house: House): number => house.deadAt(listedDeath(house));

function sleepUntilMorning(context: RollContext, creature: Creature, before: number): void {
  setCondition(creature, { name: 'unconscious', rounds: roundsUntilMorning(context.clock, time) });
  context.log?.({
    who: creature.name,
    did: 'stays unconscious',
    what: 'until morning',
    why: `healed from ${before} to ${creature.hp}`,
  });
}

export function createWounds(house: House): Pick<CombatRules, 'deadAt' | 'harm' | 'heal'> {
  return dyingAt(house, { deadAt: listedDeath(house), onRevives: sleepUntilMorning });
}
