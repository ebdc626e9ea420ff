import { capitalised } from '../../../base/words';
import { cellText, numberIn, plainRows } from '../../../engine/tables/table';
import type { Character } from '../../../model/campaign/creature';
import type { House } from '../../api/game';
import type { RuleTable } from '../../api/table';

type Calling = Pick<Character, 'classId' | 'level'>;

interface Progress {
  readonly thac0: (level: number) => number;
  /** The saving throw, and the last level at which it holds. */
  readonly saves: readonly (readonly [save: number, upTo: number])[];
}

// First Quest keeps these on character cards that its text lacks, so they are the full second edition's.
const FIGHTER: Progress = {
  thac0: (level) => 21 - level,
  saves: [
    [19, 0],
    [17, 2],
    [16, 4],
    [14, 6],
    [13, 8],
    [11, 10],
    [10, 12],
    [8, 14],
    [7, 16],
    [6, Infinity],
  ],
};

const PROGRESS: ReadonlyMap<string, Progress> = new Map([
  ['fighter', FIGHTER],
  [
    'wizard',
    {
      thac0: (level) => 20 - Math.floor((level - 1) / 3),
      saves: [
        [12, 5],
        [10, Infinity],
      ],
    },
  ],
  [
    'cleric',
    {
      thac0: (level) => 20 - 2 * Math.floor((level - 1) / 3),
      saves: [
        [15, 3],
        [14, 6],
        [12, 9],
        [11, Infinity],
      ],
    },
  ],
  [
    'thief',
    {
      thac0: (level) => 20 - Math.floor((level - 1) / 2),
      saves: [
        [15, 4],
        [13, 8],
        [11, Infinity],
      ],
    },
  ],
]);

function saveAt({ saves }: Progress, level: number): number {
  return Math.max(...saves.filter(([, upTo]) => level <= upTo).map(([save]) => save));
}

export function fighterSave(level: number): number {
  return saveAt(FIGHTER, level);
}

export const classTable: RuleTable = {
  id: 'classes',
  usedBy: 'characters’ attacks and saves',
  title: 'THAC0 / save by class',
  columns: ['Level', '1', '2', '3'],
  rows: plainRows(
    [...PROGRESS].map(([name, progress]) => [
      capitalised(name),
      ...[1, 2, 3].map((level) => `${progress.thac0(level)}/${saveAt(progress, level)}`),
    ]),
  ),
  filledIn: true,
};

/** A fighter/wizard takes the better number of the two classes. `part` is its place in the table's cell. */
function best(house: House, calling: Calling, part: number, numberOf: (progress: Progress) => number): number {
  const { rows, editedBy } = house.table(classTable);
  const edited = (id: string): number | undefined => {
    const cell = editedBy && rows[[...PROGRESS.keys()].indexOf(id)]?.cells[calling.level];
    return cell ? numberIn(cellText(cell).split('/')[part] ?? '') : undefined;
  };
  return Math.min(...calling.classId.split('/').map((id) => edited(id) ?? numberOf(PROGRESS.get(id) ?? FIGHTER)));
}

export function classThac0(house: House, character: Calling): number {
  return best(house, character, 0, (progress) => progress.thac0(character.level));
}

export function classSave(house: House, character: Calling): number {
  return best(house, character, 1, (progress) => saveAt(progress, character.level));
}
