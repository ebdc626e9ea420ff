import { setCondition } from '../../../engine/effects/conditions';
import { editsOf } from '../../../engine/tables/table-edits';
import { roundsUntilMorning } from '../../../engine/time/clock';
import { type Creature, isFoe } from '../../../model/campaign/creature';
import type { RollContext } from '../../api/context';
import type { House } from '../../api/game';
import { houseOf } from '../../house/guise';
import { BY_THE_BOOK } from '../../kit/by-the-book';
import { DANGER_ROWS, dangerTable, DEAD_AT, deathIn } from './field-tables';
import { time } from './time';

export function deadAtUnder(house: House): number {
  if (house === BY_THE_BOOK) return DEAD_AT;
  return house.deadAt(deathIn(editsOf(house, dangerTable)(DANGER_ROWS.death, 1)) ?? DEAD_AT);
}

export const deadAt = (creature: Creature): number => deadAtUnder(houseOf(creature));

export function harm(context: RollContext, creature: Creature, damage: number): void {
  const before = creature.hp;
  const left = before - damage;
  creature.hp = left > 0 ? left : Math.max(isFoe(creature) ? 0 : deadAt(creature), left);
  if (left > 0 || isFoe(creature)) return;
  if (creature.hp <= deadAt(creature) && before > deadAt(creature)) {
    context.log?.({ who: creature.name, did: 'dies', why: `dead at ${deadAt(creature)} hit points` });
  } else if (creature.hp <= 0 && before > 0) {
    context.log?.({
      who: creature.name,
      did: 'falls unconscious',
      why: `at ${creature.hp}; dead at ${deadAt(creature)}`,
    });
  }
}

export function heal(context: RollContext, creature: Creature, points: number): void {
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
