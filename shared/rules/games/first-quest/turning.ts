import { atLeast, editNote, numberAt, plainRows } from '../../../engine/tables/table';
import { HOUR } from '../../../engine/time/clock';
import type { Creature, Foe } from '../../../model/campaign/creature';
import type { SpecialAction } from '../../api/combat';
import type { GameParts } from '../../api/game';
import type { RuleTable } from '../../api/table';
import { turningFeat, type TurningRule } from '../../kit/turning';

const TURNING: Readonly<Record<string, readonly number[]>> = {
  Skeleton: [10, 7, 4],
  Zombie: [13, 10, 7],
  Ghoul: [16, 13, 10],
  Shadow: [19, 16, 13],
  Wight: [20, 19, 16],
};

export const turningTable: RuleTable = {
  id: 'turn-undead',
  usedBy: 'turning undead',
  title: 'Turn undead',
  columns: ['Cleric', '1', '2', '3'],
  rows: plainRows(
    Object.entries(TURNING).map(([undead, targets]) => [
      undead,
      ...targets.map((target, index) => atLeast(`A level ${index + 1} cleric turns a ${undead.toLowerCase()}`, target)),
    ]),
  ),
  note: 'One try an hour against each group.',
};

/** Other undead are turned as the one on the table with as many hit dice. */
function rowOf(undead: Foe): number {
  const named = Object.keys(TURNING).findIndex((row) => row.toLowerCase() === undead.monster.turnedAs);
  return named >= 0 ? named : ([0, 0, 1, 3, 4][Math.floor(undead.monster.hitDice.count)] ?? -1);
}

export function turnUndead(parts: GameParts, cleric: Creature): SpecialAction {
  const table = parts.house.table(turningTable);
  const rule: TurningRule = {
    summary: 'One d20 against every undead chosen. Those turned keep away for an hour.',
    dice: 'd20',
    cellOf: (undead, level) => String(numberAt(table, rowOf(undead), Math.min(level, 3)) ?? ''),
    rounds: '60',
    retry: { seconds: HOUR, why: 'one try an hour' },
    note: editNote(table),
  };
  return turningFeat(rule, cleric);
}
