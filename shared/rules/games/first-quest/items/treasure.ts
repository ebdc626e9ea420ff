import { capitalised, grouped } from '../../../../base/words';
import type { RuleTable } from '../../../api/table';

export const GEMS = [
  { upTo: 25, name: 'agate', value: 10 },
  { upTo: 50, name: 'quartz', value: 50 },
  { upTo: 70, name: 'garnet', value: 100 },
  { upTo: 90, name: 'topaz', value: 500 },
  { upTo: 99, name: 'emerald', value: 1000 },
  { upTo: 100, name: 'diamond', value: 5000 },
] as const;

export const gemTable: RuleTable = {
  id: 'gems',
  usedBy: 'gems in rolled treasure',
  title: 'Gems',
  dice: 'd%',
  rows: GEMS.map(({ upTo, name, value }, at) => ({
    range: [(GEMS[at - 1]?.upTo ?? 0) + 1, upTo],
    cells: [capitalised(name), `${grouped(value)} gp`],
  })),
};
