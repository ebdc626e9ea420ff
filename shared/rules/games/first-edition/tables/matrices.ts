import { atLeast, plainRows } from '../../../../engine/tables/table';
import type { RuleTable } from '../../../api/table';

export const WORST_ARMOR = 10;
const ARMOR_CLASSES = Array.from({ length: 21 }, (_, row) => WORST_ARMOR - row);
const REPEATS = 5;

/** Every column holds six 20s in a row before it goes on to 21. */
export function withRepeatedTwenties(needed: number): number {
  return needed <= 20 ? needed : Math.max(20, needed - REPEATS);
}

/** Each column has the least level that it serves, and the number that would hit armour class 0 with no 20 repeated. */
type Column = readonly [from: number, base: number, heading?: string];

export interface Matrix {
  readonly table: RuleTable;
  readonly columns: readonly Column[];
}

/** Bands from their starts: "1–2", "3–4", "5+". */
export function bandsOf(starts: readonly number[]): string[] {
  return starts.map((from, at) => {
    const to = (starts[at + 1] ?? Infinity) - 1;
    return to === Infinity ? `${from}+` : to === from ? String(from) : `${from}–${to}`;
  });
}

function matrix(id: string, who: string, note: string, columns: readonly Column[]): Matrix {
  const headings = bandsOf(columns.map(([from]) => from)).map((band, at) => columns[at]?.[2] ?? band);
  const rows = ARMOR_CLASSES.map((armorClass) => [
    String(armorClass),
    ...columns.map(([, base], at) =>
      atLeast(`${who} ${headings[at]} against AC ${armorClass}`, withRepeatedTwenties(base - armorClass)),
    ),
  ]);
  const title = `${who} to hit`;
  return {
    columns,
    table: {
      id: `attack-${id}`,
      title,
      columns: ['AC', ...headings],
      rows: plainRows(rows),
      note,
      usedBy: 'attack rolls',
      ...(headings[0] === '0' && { unread: ['0'] }),
    },
  };
}

// prettier-ignore
export const MATRICES = {
  fighter: matrix('fighters', 'Fighters', 'By level. Also paladins and rangers.',
    [[0, 21], [1, 20], [3, 18], [5, 16], [7, 14], [9, 12], [11, 10], [13, 8], [15, 6], [17, 4]]),
  cleric: matrix('clerics', 'Clerics', 'By level. Also druids and monks.',
    [[1, 20], [4, 18], [7, 16], [10, 14], [13, 12], [16, 10], [19, 9]]),
  mage: matrix('magic-users', 'Magic-users', 'By level. Also illusionists.',
    [[1, 21], [6, 19], [11, 16], [16, 13], [21, 11]]),
  thief: matrix('thieves', 'Thieves', 'By level. Also assassins.',
    [[1, 21], [5, 19], [9, 16], [13, 14], [17, 12], [21, 10]]),
  monster: matrix('monsters', 'Monsters', 'From these hit dice up. A plus of more than 3 counts as another die.',
    [[0, 21, '½'], [0.9, 20, '1−1'], [1, 19, '1'], [1.1, 18, '1+'], [2, 16, '2'], [4, 15, '4'], [6, 13, '6'], [8, 12, '8'],
      [10, 10, '10'], [12, 9, '12'], [14, 8, '14'], [16, 7, '16']]),
};
