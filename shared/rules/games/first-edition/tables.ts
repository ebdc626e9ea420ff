import type { TableView } from '../../api/table';
import { armorClassColumn, DAMAGE, type GearColumn, gearView, isArmor, isWeapon, PRICE } from '../../kit/gear-views';
import { UNARMORED } from './numbers';
import { CLASS_TABLES } from './party/class-tables';
import { RACE_TABLES } from './party/race-tables';

const RANGE_STEPS = [1, 2, 3, 4, 5];

const LARGE: GearColumn = {
  key: 'large',
  name: 'Large',
  type: 'dice',
  read: ({ largeDamage, damage }) => largeDamage ?? damage,
  write: (dice) => ({ largeDamage: String(dice) }),
};

function wholeNumber(field: 'speed' | 'pace', name: string, most: number): GearColumn {
  return {
    ...{ key: field, name, type: 'number', least: 0, most },
    read: (entry) => entry[field],
    write: (value) => ({ [field]: Math.trunc(Number(value)) }),
  };
}

const MELEE_WEAPONS = gearView(
  {
    id: 'weapons',
    name: 'Melee weapons',
    usedBy: 'the damage of these weapons, and which lands first on tied initiative',
    note: 'Twice the damage from a charging lance, or from a spear, javelin, pole arm or trident set against a charge.',
  },
  (entry) => isWeapon(entry) && entry.speed !== undefined,
  [
    { ...DAMAGE, write: (dice, { damage, largeDamage = damage }) => ({ damage: String(dice), largeDamage }) },
    LARGE,
    wholeNumber('speed', 'Speed', 99),
    {
      ...{ key: 'length', name: 'Length', type: 'number', format: '# ft', least: 0, most: 99 },
      read: ({ lengthFeet }) => lengthFeet,
      write: (feet) => ({ lengthFeet: Number(feet) }),
    },
  ],
);

const MISSILE_WEAPONS = gearView(
  {
    id: 'missiles',
    name: 'Missile weapons',
    usedBy: 'the damage, rate of fire and range of these weapons',
    note: '−2 to hit for each further range, out to five times as far.',
  },
  (entry) => isWeapon(entry) && entry.shots !== undefined,
  [
    {
      ...DAMAGE,
      read: ({ thrownDamage, damage }) => thrownDamage ?? damage,
      write: (dice, { speed, thrownDamage, damage, largeDamage = damage }) => ({
        largeDamage,
        ...(thrownDamage && { thrownDamage: String(dice) }),
        ...((speed === undefined || !thrownDamage) && { damage: String(dice) }),
      }),
    },
    LARGE,
    {
      key: 'shots',
      name: 'Shots',
      type: 'rate',
      read: ({ shots }) => shots,
      write: (shots) => ({ shots: Number(shots) }),
    },
    {
      ...{ key: 'step', name: 'Range', type: 'number', format: '# ft', least: 1, most: 9999 },
      read: ({ ranges }) => ranges?.[0],
      write: (feet) => ({ ranges: RANGE_STEPS.map((step) => step * Number(feet)) }),
    },
  ],
);

const ARMOR = gearView({ id: 'armor', name: 'Armour', usedBy: 'the armour class, price and pace of armour' }, isArmor, [
  armorClassColumn(UNARMORED),
  PRICE,
  wholeNumber('pace', 'Top speed, ft', 9999),
]);

export const VIEWS: readonly TableView[] = [MELEE_WEAPONS, MISSILE_WEAPONS, ARMOR, ...CLASS_TABLES, ...RACE_TABLES];
