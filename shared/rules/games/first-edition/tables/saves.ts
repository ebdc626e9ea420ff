import { atLeast, plainRows } from '../../../../engine/tables/table';
import type { RuleTable } from '../../../api/table';
import type { SaveRule } from '../../../kit/five-saves';
import { bandsOf } from './matrices';

export const SAVE_KINDS: SaveRule['kinds'] = [
  {
    id: 'poison',
    label: 'paralysis, poison or death',
    short: 'Poison',
    tags: ['poison', 'paralysis', 'death', 'disease'],
  },
  {
    id: 'petrify',
    label: 'petrifaction or polymorph',
    short: 'Stone',
    tags: ['petrification', 'petrify', 'stone', 'polymorph', 'dodge'],
  },
  { id: 'wand', label: 'rod, staff or wand', short: 'Wand', tags: ['wand', 'rod', 'staff'] },
  { id: 'breath', label: 'breath', short: 'Breath', tags: ['breath'] },
  { id: 'spell', label: 'spells', short: 'Spell', tags: ['spell', 'magic'] },
];

/** Each row is the least level that it serves, then the five numbers. */
function saves(id: string, who: string, also: string, rows: readonly (readonly [number, ...number[]])[]): RuleTable {
  const bands = bandsOf(rows.map(([from]) => from));
  return {
    id: `saves-${id}`,
    title: `${who}’ saves`,
    columns: ['Level', ...SAVE_KINDS.map(({ short }) => short)],
    rows: plainRows(
      rows.map(([, ...targets], row) => [
        bands[row] ?? '',
        ...targets.map((target, at) => atLeast(`${who} ${bands[row]} against ${SAVE_KINDS[at]?.label}`, target)),
      ]),
    ),
    note: `Also ${also}. Poison covers paralysis and death, and Stone covers polymorph.`,
    usedBy: 'saving throws',
  };
}

// prettier-ignore
export const SAVES = {
  fighter: saves('fighters', 'Fighters', 'paladins, rangers, and monsters by hit dice', [
    [0, 16, 17, 18, 20, 19], [1, 14, 15, 16, 17, 17], [3, 13, 14, 15, 16, 16], [5, 11, 12, 13, 13, 14], [7, 10, 11, 12, 12, 13],
    [9, 8, 9, 10, 9, 11], [11, 7, 8, 9, 8, 10], [13, 5, 6, 7, 5, 8], [15, 4, 5, 6, 4, 7], [17, 3, 4, 5, 4, 6]]),
  cleric: saves('clerics', 'Clerics', 'druids', [
    [1, 10, 13, 14, 16, 15], [4, 9, 12, 13, 15, 14], [7, 7, 10, 11, 13, 12], [10, 6, 9, 10, 12, 11], [13, 5, 8, 9, 11, 10],
    [16, 4, 7, 8, 10, 9], [19, 2, 5, 6, 8, 7]]),
  mage: saves('magic-users', 'Magic-users', 'illusionists', [
    [1, 14, 13, 11, 15, 12], [6, 13, 11, 9, 13, 10], [11, 11, 9, 7, 11, 8], [16, 10, 7, 5, 9, 6], [21, 8, 5, 3, 7, 4]]),
  thief: saves('thieves', 'Thieves', 'assassins and monks', [
    [1, 13, 12, 14, 16, 15], [5, 12, 11, 12, 15, 13], [9, 11, 10, 10, 14, 11], [13, 10, 9, 8, 13, 9], [17, 9, 8, 6, 12, 7],
    [21, 8, 7, 4, 11, 5]]),
};
