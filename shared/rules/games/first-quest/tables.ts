import type { TableView } from '../../api/table';
import { armorClassColumn, DAMAGE, gearView, isArmor, isWeapon, PRICE } from '../../kit/gear-views';
import { UNARMORED } from './numbers';
import { CLASS_TABLES } from './party/class-tables';

export const VIEWS: readonly TableView[] = [
  ...CLASS_TABLES,
  gearView(
    {
      id: 'weapons',
      name: 'Weapons',
      usedBy: 'the damage of these weapons, whoever holds them',
      note: 'The spear, short sword and two-handed sword are filled in.',
    },
    isWeapon,
    [DAMAGE],
  ),
  gearView({ id: 'armor', name: 'Armour', usedBy: 'the armour class and price of armour' }, isArmor, [
    armorClassColumn(UNARMORED),
    PRICE,
  ]),
];
