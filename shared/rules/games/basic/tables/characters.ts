import { parseRows } from '../../../../engine/tables/look-up';
import type { RuleTable } from '../../../api/table';

export const ABILITY_TABLE: RuleTable = {
  id: 'abilities',
  title: 'Ability scores',
  usedBy: 'every adjustment for a score',
  columns: ['Score', 'Adjust', 'Doors', 'Tongues', 'Initiative', 'Reaction', 'Retainers', 'Loyalty', 'XP'],
  rows: parseRows(
    '3|-3|1|0|-2|-2|1|4|-20%',
    '4–5|-2|1|0|-1|-1|2|5|-20%',
    '6–8|-1|1|0|-1|-1|3|6|-10%',
    '9–12|0|2|0|0|0|4|7|0',
    '13–15|+1|3|1|+1|+1|5|8|+5%',
    '16–17|+2|4|2|+1|+1|6|9|+10%',
    '18|+3|5|3|+2|+2|7|10|+10%',
  ),
  note: 'Adjust: Strength in melee, Dexterity for missiles and armour, Constitution on each hit die, Wisdom against magic.',
};

/** The columns of the table of ability scores. */
export const SCORE = {
  adjust: 1,
  doors: 2,
  tongues: 3,
  initiative: 4,
  reaction: 5,
  retainers: 6,
  loyalty: 7,
  experience: 8,
} as const;

function progress(classId: string, title: string, ...lines: string[]): [string, RuleTable] {
  const columns = ['Level', 'THAC0', 'Death', 'Wands', 'Paralysis', 'Breath', 'Spells'];
  return [
    classId,
    {
      id: `saves-${classId}`,
      title: `${title}: THAC0 and saves`,
      usedBy: 'attack rolls and saves',
      columns,
      rows: parseRows(...lines),
    },
  ];
}

export const CLASS_TABLES: ReadonlyMap<string, RuleTable> = new Map([
  progress(
    'fighter',
    'Fighter',
    'Normal human|20|14|15|16|17|18',
    '1–3|19|12|13|14|15|16',
    '4–6|17|10|11|12|13|14',
    '7–9|14|8|9|10|10|12',
    '10–12|12|6|7|8|8|10',
    '13–14|10|4|5|6|5|8',
  ),
  progress(
    'cleric',
    'Cleric',
    '1–4|19|11|12|14|16|15',
    '5–8|17|9|10|12|14|12',
    '9–12|14|6|7|9|11|9',
    '13–14|12|3|5|7|8|7',
  ),
  progress('dwarf', 'Dwarf', '1–3|19|8|9|10|13|12', '4–6|17|6|7|8|10|10', '7–9|14|4|5|6|7|8', '10–12|12|2|3|4|4|6'),
  progress('elf', 'Elf', '1–3|19|12|13|13|15|15', '4–6|17|10|11|11|13|12', '7–9|14|8|9|9|10|10', '10|12|6|7|8|8|8'),
  progress('halfling', 'Halfling', '1–3|19|8|9|10|13|12', '4–6|17|6|7|8|10|10', '7–8|14|4|5|6|7|8'),
  progress('magic-user', 'Magic-user', '1–5|19|13|14|13|16|15', '6–10|17|11|12|11|14|12', '11–14|14|8|9|8|11|8'),
  progress(
    'thief',
    'Thief',
    '1–4|19|13|14|13|16|15',
    '5–8|17|12|13|11|14|13',
    '9–12|14|10|11|9|12|10',
    '13–14|12|8|9|7|10|8',
  ),
]);

export const THIEF_TABLE: RuleTable = {
  id: 'thief-skills',
  title: 'Thieves’ skills',
  usedBy: 'thieves’ skills',
  columns: ['Lvl', 'Climb', 'Traps', 'Hear', 'Hide', 'Silent', 'Locks', 'Steal'],
  rows: parseRows(
    '1|87|10|2|10|20|15|20',
    '2|88|15|2|15|25|20|25',
    '3|89|20|3|20|30|25|30',
    '4|90|25|3|25|35|30|35',
    '5|91|30|3|30|40|35|40',
    '6|92|40|3|36|45|45|45',
    '7|93|50|4|45|55|55|55',
    '8|94|60|4|55|65|65|65',
    '9|95|70|4|65|75|75|75',
    '10|96|80|4|75|85|85|85',
    '11|97|90|5|85|95|95|95',
    '12|98|95|5|90|96|96|105',
    '13|99|97|5|95|98|97|115',
    '14|99|99|5|99|99|99|125',
  ),
  note: 'In percent, but hearing is in 6.',
};

export const TURNING_TABLE: RuleTable = {
  id: 'turn-undead',
  title: 'Turn undead',
  usedBy: 'turning undead',
  columns: ['Cleric', '1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11+'],
  rows: parseRows(
    '1 HD|7|T|T|D|D|D|D|D|D|D|D',
    '2 HD|9|7|T|T|D|D|D|D|D|D|D',
    '2* HD|11|9|7|T|T|D|D|D|D|D|D',
    '3 HD|–|11|9|7|T|T|D|D|D|D|D',
    '4 HD|–|–|11|9|7|T|T|D|D|D|D',
    '5 HD|–|–|–|11|9|7|T|T|D|D|D',
    '6 HD|–|–|–|–|11|9|7|T|T|D|D',
    '7–9 HD|–|–|–|–|–|11|9|7|T|T|D',
  ),
  note: '2d6 or more. T turns, and D destroys, with no roll. A success affects 2d6 hit dice.',
};
