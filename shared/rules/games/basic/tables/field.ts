import { signed } from '../../../../base/words';
import { parseRows } from '../../../../engine/tables/look-up';
import { atLeast, inChance, plainRows } from '../../../../engine/tables/table';
import { checksTable } from '../../../../engine/tables/table-edits';
import type { RuleTable } from '../../../api/table';
import { SURPRISED } from '../../../kit/surprise-in-six';
import { ASCENDING_FROM } from '../book';
import { LANGUAGES } from '../party/classes';

export const CHECKS = {
  surprise: SURPRISED,
  door: inChance('Stuck door opens', 2, 6),
  noise: inChance('A human hears a noise', 1, 6),
  search: inChance('Secret door or trap found', 1, 6),
  tinder: inChance('Tinder catches', 2, 6),
};

export const CHECK_TABLE = checksTable(Object.values(CHECKS), {
  usedBy: 'surprise, doors, listening and searching. Strength and race count from these figures',
  unread: [CHECKS.tinder.label],
});

export const MORALE_TABLE: RuleTable = {
  id: 'morale',
  title: 'Morale',
  usedBy: 'the morale of mercenaries',
  byName: true,
  unread: ['Test at', 'Holds on', 'Mounted; elite; fanatic'],
  rows: parseRows(
    'Test at|First death; half out',
    'Holds on|2d6 ≤ score',
    'Militia|6',
    'Barbarians|7',
    'Trained soldiers|8',
    'Mounted; elite; fanatic|+1; +1; +2',
  ),
};

/** The row of the morale table for each role. */
export const MORALE_ROWS: Readonly<Record<string, number>> = { militiaman: 2, barbarian: 3, mercenary: 4 };

export const MOVEMENT_TABLE: RuleTable = {
  id: 'movement',
  title: 'Movement',
  usedBy: 'characters’ movement, and the loads that slow them',
  byName: true,
  columns: ['Armour', 'Or coins', 'Turn', 'Round'],
  rows: parseRows('None|400|120|40', 'Leather|600|90|30', 'Metal|800|60|20', 'Metal, with treasure|1,600|30|10'),
  note: 'In feet. Treasure moves anyone one row down.',
};

export const ATTACK_AXES = [
  [20, 19, 18, 17, 16, 15, 14, 12, 10],
  [9, 8, 7, 6, 5, 4, 3, 2, 1, 0],
] as const;

export function attackTable(ascending: boolean): RuleTable {
  const [thac0s, armorClasses] = ATTACK_AXES;
  const shown = (armorClass: number): string => String(ascending ? ASCENDING_FROM - armorClass : armorClass);
  const rows = thac0s.map((thac0) => {
    const head = ascending ? `Attack ${signed(ASCENDING_FROM - thac0)}` : `THAC0 ${thac0}`;
    const cells = armorClasses.map((armorClass) =>
      atLeast(`${head} hits AC ${shown(armorClass)}`, Math.min(20, Math.max(2, thac0 - armorClass))),
    );
    return [head, ...cells];
  });
  return {
    id: 'attack-rolls',
    title: 'Roll needed to hit',
    usedBy: 'attacks with these numbers on these armour classes',
    byName: true,
    columns: ['AC', ...armorClasses.map(shown)],
    rows: plainRows(rows),
  };
}

export const LANGUAGE_TABLE: RuleTable = {
  id: 'languages',
  title: 'Languages',
  dice: 'd20',
  rows: LANGUAGES.map((name, at) => ({ range: [at + 1, at + 1], cells: [name] })),
};
