import { signed } from '../../../base/words';
import type { GameTable } from '../../../model/content/table';
import type { House } from '../../api/game';
import type { TableView } from '../../api/table';
import { armorClassColumn, DAMAGE, type GearColumn, gearView, isArmor, isWeapon, PRICE } from '../../kit/gear-views';
import { ASCENDING_FROM, UNARMORED } from './numbers';
import { ASCENDING } from './house-rules';

const RANGES: GearColumn = {
  key: 'ranges',
  name: 'Ranges, ft',
  type: 'numbers',
  read: ({ ranges }) => ranges,
  write: (feet) => (Array.isArray(feet) ? { ranges: feet } : {}),
};

export const VIEWS: readonly TableView[] = [
  gearView({ id: 'weapons', name: 'Weapons', usedBy: 'the damage, range and price of these weapons' }, isWeapon, [
    DAMAGE,
    PRICE,
    RANGES,
  ]),
  gearView({ id: 'armor', name: 'Armour', usedBy: 'the armour class and price of armour' }, isArmor, [
    armorClassColumn(UNARMORED),
    PRICE,
  ]),
];

/** Shows armour classes ascending when that rule is on. They are always stored descending. */
export function relabel(table: GameTable, house: House): GameTable {
  if (!house.on(ASCENDING.id)) return table;
  const { id, columns, rows } = table;
  if (id === 'attack-rolls')
    return {
      ...table,
      columns: columns.map((column) => ({ ...column, name: String(ASCENDING_FROM - Number(column.key)) })),
      rows: rows.map((row) => ({ ...row, text: `Attack ${signed(ASCENDING_FROM - Number(row.key))}` })),
    };
  if (id !== 'armor') return table;
  return {
    ...table,
    columns: columns.map((column) => (column.key === 'ac' ? { ...column, subtractFrom: ASCENDING_FROM } : column)),
    rows: rows.map((row) =>
      row.formats?.ac ? { ...row, formats: { ac: { ...row.formats.ac, subtractFrom: 0 } } } : row,
    ),
  };
}
