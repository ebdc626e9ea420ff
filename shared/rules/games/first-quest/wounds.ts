import { setCondition } from '../../../engine/effects/conditions';
import { editsOf } from '../../../engine/tables/table-edits';
import { roundsUntilMorning } from '../../../engine/time/clock';
import { type Creature, isFoe } from '../../../model/campaign/creature';
import type { CombatRules } from '../../api/combat';
import type { RollContext } from '../../api/context';
import type { House } from '../../api/game';
import { DANGER_ROWS, dangerTable, DEAD_AT, deathIn } from './field-tables';
import { time } from './time';

export function deathPoint(house: House): number {
  return house.deadAt(deathIn(editsOf(house, dangerTable)(DANGER_ROWS.death, 1)) ?? DEAD_AT);
}

function harm(deadAt: number, context: RollContext, creature: Creature, damage: number): void {
  const before = creature.hp;
  const left = before - damage;
  creature.hp = left > 0 ? left : Math.max(isFoe(creature) ? 0 : deadAt, left);
  if (left > 0 || isFoe(creature)) return;
  if (creature.hp <= deadAt && before > deadAt) {
    context.log?.({ who: creature.name, did: 'dies', why: `dead at ${deadAt} hit points` });
  } else if (creature.hp <= 0 && before > 0) {
    context.log?.({
      who: creature.name,
      did: 'falls unconscious',
      why: `at ${creature.hp}; dead at ${deadAt}`,
    });
  }
}

function heal(context: RollContext, creature: Creature, points: number): void {
  const before = creature.hp;
  creature.hp = Math.max(before, Math.min(creature.maxHp, before + points));
  if (isFoe(creature) || before > 0 || creature.hp <= 0) return;
  setCondition(creature, { name: 'unconscious', rounds: roundsUntilMorning(context.clock, time) });
  context.log?.({
    who: creature.name,
    did: 'stays unconscious',
    what: 'until morning',
    why: `healed from ${before} to ${creature.hp}`,
  });
}

export function createWounds(house: House): Pick<CombatRules, 'deadAt' | 'harm' | 'heal'> {
  const deadAt = deathPoint(house);
  return { deadAt, harm: (context, creature, damage) => harm(deadAt, context, creature, damage), heal };
}
