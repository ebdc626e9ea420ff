import type { TableView } from '../../api/table';
import { gearView, isArmor } from '../../kit/gear-views';
import { CLASS_TABLES } from './party/class-tables';

export const VIEWS: readonly TableView[] = [
  ...CLASS_TABLES,
  gearView({ id: 'armor', name: 'Armour soaks', usedBy: 'what armour and shields soak' }, isArmor, [
    {
      key: 'protection',
      type: 'number',
      format: '1d#',
      least: 2,
      most: 20,
      forShields: { type: 'number', format: '+#', least: 0, most: 99 },
      read: ({ protection }) => protection,
      write: (points) => ({ protection: Math.trunc(Number(points)) }),
    },
  ]),
];
