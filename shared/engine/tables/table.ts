import { parseDice } from '../../dice/parse';
import { explainRoll, roll } from '../../dice/roll';
import type { RollContext } from '../../rules/api/context';
import type { Cell, Chance, TableRow } from '../../rules/api/table';

export function plainRows(rows: readonly (readonly Cell[])[]): TableRow[] {
  return rows.map((cells) => ({ cells }));
}

export function cellText(cell: Cell): string {
  return typeof cell === 'string' ? cell : cell.text;
}

export function rollChance(context: RollContext, { label, dice, target, passes }: Chance): void {
  const rolled = roll(parseDice(dice), context.rollerDice);
  const passed = passes === 'or more' ? rolled.total >= target : rolled.total <= target;
  context.log?.({
    kind: 'check',
    success: passed,
    who: `${label}:`,
    did: passed ? 'yes' : 'no',
    why: `${explainRoll(rolled)}, needed ${target} ${passes}`,
  });
}
