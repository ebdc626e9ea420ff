import { HOUR } from '../../../../engine/time/clock';
import type { Creature } from '../../../../model/campaign/creature';
import type { SpecialAction } from '../../../api/combat';
import type { GameParts } from '../../../api/game';
import { turningAction, turningRow, type TurningRule } from '../../../kit/turning';

/** Other undead are turned as the kind with as many hit dice. */
const BY_HIT_DICE = ['skeleton', 'skeleton', 'zombie', 'shadow', 'wight'];

export function turnUndead(parts: GameParts, cleric: Creature, clericLevel: number): SpecialAction {
  const table = parts.house.table('turn-undead');
  const rule: TurningRule = {
    summary: 'One d20 against every undead chosen. Those turned keep away for an hour.',
    dice: 'd20',
    cellOf: (undead, level) => String(table.cell(turningRow(table, undead, BY_HIT_DICE) ?? '', level)),
    rounds: '60',
    retry: { seconds: HOUR, why: 'one try an hour' },
    note: table.note,
  };
  return turningAction(rule, cleric, clericLevel);
}
