import type { RuleTable, TableRow } from '../../../api/table';

function ranged(rows: readonly (readonly [upTo: number, ...cells: string[]])[]): TableRow[] {
  return rows.map(([upTo, ...cells], at) => ({ range: [(rows[at - 1]?.[0] ?? 0) + 1, upTo], cells }));
}

export const GEM_TABLE: RuleTable = {
  id: 'gems',
  title: 'Gems',
  dice: 'd20',
  usedBy: 'the gems in treasure',
  rows: ranged([
    [4, 'Agate', '10 gp'],
    [9, 'Jasper', '50 gp'],
    [15, 'Garnet', '100 gp'],
    [19, 'Topaz', '500 gp'],
    [20, 'Ruby', '1,000 gp'],
  ]),
};
