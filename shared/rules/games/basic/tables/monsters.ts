import { parseRows } from '../../../../engine/tables/look-up';
import type { RuleTable } from '../../../api/table';

export const MONSTER_THAC0: RuleTable = {
  id: 'monster-thac0',
  title: 'Monsters’ THAC0',
  usedBy: 'the attacks of monsters that state no THAC0',
  columns: ['Hit dice', 'THAC0'],
  rows: parseRows(
    'Up to 1|19',
    '1+ to 2|18',
    '2+ to 3|17',
    '3+ to 4|16',
    '4+ to 5|15',
    '5+ to 6|14',
    '6+ to 7|13',
    '7+ to 9|12',
    '9+ to 11|11',
    '11+ to 13|10',
    '13+ to 15|9',
    '15+ to 17|8',
    '17+ to 19|7',
    '19+ to 21|6',
    '21+ or more|5',
  ),
};

export const MONSTER_XP: RuleTable = {
  id: 'monster-xp',
  title: 'Experience for monsters',
  usedBy: 'experience for monsters',
  columns: ['Hit dice', 'XP', 'Each *'],
  rows: parseRows(
    'Less than 1|5|1',
    '1|10|3',
    '1+|15|4',
    '2|20|5',
    '2+|25|10',
    '3|35|15',
    '3+|50|25',
    '4|75|50',
    '4+|125|75',
    '5|175|125',
    '5+|225|175',
    '6|275|225',
    '6+|350|300',
    '7–7+|450|400',
    '8–8+|650|550',
    '9–10+|900|700',
    '11–12+|1,100|800',
    '13–16+|1,350|950',
    '17–20+|2,000|1,150',
    '21–21+|2,500|2,000',
  ),
};

export const REACTION_TABLE: RuleTable = {
  id: 'reactions',
  title: 'Reactions',
  dice: '2d6',
  usedBy: 'reactions',
  rows: [
    { range: [2, 2], cells: ['Attacks'] },
    { range: [3, 5], cells: ['Hostile'] },
    { range: [6, 8], cells: ['Unsure'] },
    { range: [9, 11], cells: ['Indifferent, and open to talk'] },
    { range: [12, 12], cells: ['Friendly'] },
  ],
  note: 'Reaction, in a character’s Roll menu, adds Charisma.',
};
