import { cellText } from '../../../engine/tables/table';
import { amountsIn, editsOf } from '../../../engine/tables/table-edits';
import type { Effect } from '../../../model/content/effect';
import type { House } from '../../api/game';
import { DANGER_ROWS, dangerTable } from './field-tables';

/** Gives the function that turns a printed amount of one of the dangers into the referee's. Any other amount stands. */
export function createDangers(
  house: House,
): <Amount extends string | null | undefined>(
  danger: keyof typeof DANGER_ROWS,
  amount: Amount,
  column?: number,
) => Amount | string {
  const edits = editsOf(house, dangerTable);
  return (danger, amount, column = 1) => {
    const row = DANGER_ROWS[danger];
    const printed = amountsIn(cellText(dangerTable.rows[row]?.cells[column] ?? ''));
    return amountsIn(edits(row, column))[printed.indexOf(amount ?? '')] ?? amount;
  };
}

/** Gives poison and burning oil the amounts of the referee's table. It is undefined while that table is as printed. */
export function createEffectAdapter(house: House): ((effect: Effect) => Effect) | undefined {
  if (!house.table(dangerTable).editedBy) return undefined;
  const amount = createDangers(house);
  return (effect) => {
    const { tags = [], damage, condition } = effect;
    if (tags.includes('poison') && condition?.atEnd !== undefined) {
      const [rounds, atEnd] = [amount('poison', condition.rounds), amount('poison', condition.atEnd, 0)];
      return { ...effect, condition: { ...condition, rounds, atEnd } };
    }
    if (!tags.includes('normal fire')) return effect;
    if (!condition) return { ...effect, damage: amount('oilUnderfoot', damage) };
    const burning = { ...condition, atEnd: amount('doused', condition.atEnd) };
    return { ...effect, damage: amount('doused', damage), condition: burning };
  };
}
