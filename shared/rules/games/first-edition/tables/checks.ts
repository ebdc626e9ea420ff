import type { SurpriseRules } from '../../../../engine/combat/surprise';
import { turnSeconds } from '../../../../engine/exploring/settings';
import { inChance } from '../../../../engine/tables/table';
import { checksTable } from '../../../../engine/tables/table-edits';
import type { House } from '../../../api/game';
import type { TimeRules } from '../../../api/ruleset';
import { dungeonCheck } from '../../../kit/skill-chance';
import { SURPRISED, surpriseOn } from '../../../kit/surprise-in-six';
import { time } from '../time';

const WANDERING = inChance('Wandering monster, every 3 turns', time.wandering.chance, time.wandering.sides);

export const CHECKS = checksTable([SURPRISED, WANDERING], {
  usedBy: 'surprise, and the wandering check unless Adventure, Settings has its own chance',
  note: 'A surprised side loses as many segments as its die shows.',
});

export function surpriseUnder(house: House): SurpriseRules {
  return surpriseOn(dungeonCheck(house, 'surprise'));
}

export function timeUnder(house: House): TimeRules {
  const checks = house.table('dungeon-checks');
  const seconds = Math.floor(checks.number('wandering-turns', 'chance')) * turnSeconds(time);
  return { ...time, wandering: { seconds, ...checks.chance('wandering', 'chance') } };
}
