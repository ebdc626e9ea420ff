import type { SurpriseRules } from '../../../../engine/combat/surprise';
import { turnSeconds } from '../../../../engine/exploring/settings';
import { inChance, numberIn } from '../../../../engine/tables/table';
import { checksTable, editedChance, editsOf } from '../../../../engine/tables/table-edits';
import type { House } from '../../../api/game';
import type { TimeRules } from '../../../api/ruleset';
import { SURPRISED, surpriseOn } from '../../../kit/surprise-in-six';
import { time } from '../time';

const WANDERING = inChance('Wandering monster, every 3 turns', time.wandering.chance, time.wandering.sides);

export const CHECKS = checksTable([SURPRISED, WANDERING], {
  usedBy: 'surprise, and the wandering check unless Adventure, Settings has its own chance',
  note: 'A surprised side loses as many segments as its die shows.',
});

export function surpriseUnder(house: House): SurpriseRules {
  return surpriseOn(editedChance(house, CHECKS, SURPRISED));
}

export function timeUnder(house: House): TimeRules {
  if (!house.table(CHECKS).editedBy) return time;
  const { chance, sides } = editedChance(house, CHECKS, WANDERING);
  const turns = numberIn(editsOf(house, CHECKS)(1, 0) ?? '') ?? 0;
  const seconds = turns >= 1 ? Math.floor(turns) * turnSeconds(time) : time.wandering.seconds;
  return { ...time, wandering: { seconds, chance, sides } };
}
