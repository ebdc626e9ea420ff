import { capitalised } from '../../../../base/words';
import { parseRows } from '../../../../engine/tables/look-up';
import { numberIn, plainRows } from '../../../../engine/tables/table';
import { writtenTable } from '../../../../engine/tables/written-table';
import type { RuleTable } from '../../../api/table';
import { armorFigures, listing, weaponFigures } from '../../../kit/gear-tables';
import { ASCENDING_FROM, type Book, UNARMORED } from '../book';
import { GEM_TABLE } from '../items/treasure';
import { WARES } from '../items/wares';
import { ABILITY_TABLE, CLASS_TABLES, THIEF_TABLE, TURNING_TABLE } from './characters';
import { attackTable, CHECK_TABLE, LANGUAGE_TABLE, MORALE_TABLE, MOVEMENT_TABLE } from './field';
import { MONSTER_THAC0, MONSTER_XP, REACTION_TABLE } from './monsters';

const WANDERERS = {
  '2 A wererat, begging in human shape': 'wererat',
  '3 1d2 ghouls on a cold trail': 'ghoul',
  '4 1d4 killer bees, far from the hive': 'killer-bee',
  '5 1d6 skeletons changing the guard': 'skeleton',
  '6 2d4 kobolds laying a tripwire': 'kobold',
  '7 2d4 goblins, lost and blaming each other': 'goblin',
  '8 2d6 giant rats': 'giant-rat',
  '9 1d6 orcs with an empty cage': 'orc',
  '10 1d6 stirges, just waking': 'stirge',
  '11 1d3 gnolls collecting a toll': 'gnoll',
  '12 A bugbear, polishing its prize: [Gems]': 'bugbear',
};

const ARMS = WARES.filter(({ damage }) => damage);
const SUITS = WARES.filter(({ protection }) => protection);

const FIXED: readonly RuleTable[] = [
  CHECK_TABLE,
  MORALE_TABLE,
  {
    id: 'distance',
    title: 'Meeting distance',
    rows: parseRows('Underground|2d6x10 ft', 'Out of doors|4d6x10 yards', 'Out of doors, by surprise|1d4x10 yards'),
  },
  MOVEMENT_TABLE,
  {
    id: 'weapons',
    title: 'Weapons',
    usedBy: 'the damage and price of these weapons',
    ...listing(ARMS, (cell) => weaponFigures(cell(1), cell(2))),
    columns: ['', 'Damage', 'Gold'],
    rows: plainRows(ARMS.map(({ name, damage = '', value }) => [capitalised(name), damage, String(value)])),
  },
  GEM_TABLE,
  LANGUAGE_TABLE,
  writtenTable('wandering', 'Wandering monsters', Object.keys(WANDERERS), Object.values(WANDERERS), 'basic'),
];

function armorTable(ascending: boolean): RuleTable {
  const shown = (armorClass: number): string => String(ascending ? ASCENDING_FROM - armorClass : armorClass);
  const rows = SUITS.map(({ name, kind, protection = 0, value }) => [
    capitalised(name),
    kind === 'shield' ? '1 better' : shown(UNARMORED - protection),
    String(value),
  ]);
  return {
    id: 'armor',
    title: 'Armour',
    usedBy: 'the armour class and price of armour',
    unread: ['None'],
    ...listing([{ name: 'none' }, ...SUITS], (cell, listed) => {
      const stated = numberIn(cell(1) ?? '') ?? 0;
      // The edit may have been written with armour class going the other way. No suit is worse than none.
      const descending = listed.kind !== 'shield' && stated > UNARMORED ? String(ASCENDING_FROM - stated) : cell(1);
      return armorFigures(listed, UNARMORED, descending, cell(2));
    }),
    columns: ['', 'AC', 'Gold'],
    rows: plainRows([['None', shown(UNARMORED), ''], ...rows]),
  };
}

export function tablesIn({ ascending }: Book): RuleTable[] {
  return [
    REACTION_TABLE,
    TURNING_TABLE,
    THIEF_TABLE,
    attackTable(ascending),
    ...CLASS_TABLES.values(),
    ABILITY_TABLE,
    MONSTER_THAC0,
    MONSTER_XP,
    armorTable(ascending),
    ...FIXED,
  ];
}
