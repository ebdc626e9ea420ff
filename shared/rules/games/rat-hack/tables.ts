import { capitalised } from '../../../base/words';
import { plainRows } from '../../../engine/tables/table';
import { writtenTable } from '../../../engine/tables/written-table';
import type { RuleTable } from '../../api/table';
import { listing } from '../../kit/gear-tables';
import { ARMOR } from './armor';
import { ware } from './items/wares';

const PIECES = ARMOR.filter(({ protection }) => protection > 0).toSorted((a, b) => a.protection - b.protection);

/** A shield's points, or the sides of a suit's die. */
function protectionIn(text: string, shield: boolean): number | undefined {
  const [, figure] = (shield ? /^\+?(\d{1,2})$/ : /^1?d([2-9]|1\d|20)$/i).exec(text.trim()) ?? [];
  return figure === undefined ? undefined : Number(figure);
}

const REACTIONS = [
  'Hostile: means to kill',
  'Hostile: calls for help',
  'Hostile: takes captives',
  'Hostile: a ruse; [Reactions]',
  'Unsure: keeps well away',
  'Unsure: looks elsewhere',
  'Unsure: beasts run; [Reactions]',
  'Friendly: by mistake',
  'Friendly: will trade',
  'Friendly: will help',
  'Friendly: devoted',
];

export const tables: readonly RuleTable[] = [
  {
    id: 'reactions',
    title: 'Reactions',
    dice: '2d6',
    rows: REACTIONS.map((reaction, index) => ({ range: [index + 2, index + 2], cells: [reaction] })),
  },
  {
    id: 'armor',
    title: 'Armour soaks',
    usedBy: 'what armour and shields soak',
    ...listing(
      PIECES.map(({ listedAs }) => ware(listedAs)),
      (cell, listed) => ({ protection: protectionIn(cell(1) ?? '', listed.kind === 'shield') }),
    ),
    rows: plainRows(
      PIECES.map(({ name, protection, shield }) => [capitalised(name), shield ? `+${protection}` : `1d${protection}`]),
    ),
    cellFault(row, column, text) {
      const shield = PIECES[row]?.shield ?? false;
      if (column === 0 || protectionIn(text, shield) !== undefined) return undefined;
      return `“${text}” must be ${shield ? 'a number, as in +1' : 'one die of up to 20 sides, as in 1d8'}`;
    },
  },
  writtenTable(
    'wandering',
    'Random encounters',
    [
      '1-2 2d4 giant rats, fat and bold',
      '3 1d6 goblins carrying a door',
      '4 1d4 skeletons digging',
      '5 1d3 giant bats',
      '6 1d4 orcs, lost and ashamed of it',
      '7 1d2 ghouls at their supper',
      '8 A bugbear taking a toll',
      '9 A gelatinous cube, full of spoons',
      '10-12 [Distractions]',
    ],
    ['giant-rat', 'goblin', 'skeleton', 'giant-bat', 'orc', 'ghoul', 'bugbear', 'gelatinous-cube'],
  ),
  writtenTable(
    'distractions',
    'Distractions',
    [
      'A draught tugs at every flame',
      'A door slams, some way behind',
      'Wet footprints, still shining',
      'Somebody is counting, in the dark',
      'Grit sifts from a crack overhead',
      'A dropped purse with 2d6 silver',
    ],
    [],
  ),
];
