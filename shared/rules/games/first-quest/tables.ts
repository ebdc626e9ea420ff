import { capitalised } from '../../../base/words';
import { plainRows } from '../../../engine/tables/table';
import { writtenTable } from '../../../engine/tables/written-table';
import type { RuleTable } from '../../api/table';
import { armorFigures, listing, weaponFigures } from '../../kit/gear-tables';
import { ARMOR } from './gear';
import { gemTable } from './items/treasure';
import { ware, WARES } from './items/wares';
import { UNARMORED } from './numbers';

const ARMS = WARES.filter(({ kind }) => kind === 'weapon');
const SUITS = ARMOR.toSorted((a, b) => a.protection - b.protection).map(({ name }) => ware(name));

export const tables: readonly RuleTable[] = [
  {
    id: 'weapons',
    title: 'Weapons',
    usedBy: 'the damage of these weapons, whoever holds them',
    ...listing(ARMS, (cell) => weaponFigures(cell(1))),
    rows: plainRows(ARMS.map(({ name, damage = '' }) => [capitalised(name), damage])),
    note: 'The spear, short sword and two-handed sword are filled in.',
  },
  {
    id: 'armor',
    title: 'Armour',
    usedBy: 'the armour class and price of armour',
    ...listing(SUITS, (cell, listed) => armorFigures(listed, UNARMORED, cell(1), cell(2))),
    columns: ['', 'AC', 'Gold'],
    rows: plainRows(
      SUITS.map(({ name, protection = 0, value, kind }) => [
        capitalised(name),
        String(kind === 'shield' ? -protection : UNARMORED - protection),
        String(value),
      ]),
    ),
  },
  gemTable,
  {
    id: 'intelligence',
    title: 'How clever monsters are',
    rows: plainRows([
      ['Mindless', '0'],
      ['Animal', '1'],
      ['Semi-', '2–4'],
      ['Low', '5–7'],
      ['Average', '8–10'],
      ['Very', '11–12'],
      ['Highly', '13–14'],
      ['Exceptional', '15–16'],
      ['Genius', '17–18'],
    ]),
  },
  writtenTable(
    'wandering',
    'Wandering monsters',
    [
      '2 A ghoul, following the smell',
      '3 1d3 zombies dragging a chain',
      '4 1d2 giant fire beetles, aglow',
      '5 1d4 skeletons on their old patrol',
      '6 2d4 kobolds with a stolen ladder',
      '7 2d4 giant rats',
      '8 1d6 goblins, quarrelling',
      '9 1d4 orcs hunting a deserter',
      '10 1d3 large spiders overhead',
      '11 A hobgoblin driving 1d4 goblins',
      '12 An ogre with a sack: [Gems]',
    ],
    [
      'ghoul',
      'zombie',
      'giant-fire-beetle',
      'skeleton',
      'kobold',
      'giant-rat',
      'goblin',
      'orc',
      'large-spider',
      'hobgoblin',
      'ogre',
    ],
  ),
];
