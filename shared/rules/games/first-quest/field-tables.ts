import { classIndexOf } from '../../../engine/party/class-index';
import { atLeast, inChance, plainRows } from '../../../engine/tables/table';
import { amountsIn, checksTable, editedNumber } from '../../../engine/tables/table-edits';
import type { Character } from '../../../model/campaign/creature';
import type { House } from '../../api/game';
import type { RuleTable } from '../../api/table';

export const CHECKS = {
  surprise: inChance('Surprised by an ambush', 3, 10),
  secretDoor: inChance('Secret door found', 1, 6),
  elfsSecretDoor: inChance('An elf finds it', 2, 6),
  rope: inChance('Climb with a rope', 80, 100),
  silverBends: inChance('Silver weapon bends', 20, 100),
};

export const checkTable = checksTable(Object.values(CHECKS), {
  usedBy: 'each of these rolls',
  note: 'Searching 20 ft of wall takes 10 rounds.',
});

export const ATTACK_AXES = [
  [20, 19, 18, 17, 15, 13],
  [9, 8, 7, 6, 5, 4, 3],
] as const;

export const attackTable: RuleTable = {
  id: 'attack-rolls',
  title: 'Roll needed to hit',
  usedBy: 'attacks with these THAC0s on these armour classes',
  byName: true,
  columns: ['AC', ...ATTACK_AXES[1].map(String)],
  rows: plainRows(
    ATTACK_AXES[0].map((thac0) => [
      `THAC0 ${thac0}`,
      ...ATTACK_AXES[1].map((armorClass) => atLeast(`THAC0 ${thac0} hits AC ${armorClass}`, thac0 - armorClass)),
    ]),
  ),
};

export const DEAD_AT = -10;
export const DANGER_ROWS = { fall: 0, poison: 1, oilUnderfoot: 2, doused: 3, death: 4 };

/** The second figure of "0; -10 hp". */
export function deathIn(text = ''): number | undefined {
  const [down, dead] = amountsIn(text).map(Number);
  return down === 0 && dead !== undefined && dead <= 99 ? 0 - dead : undefined;
}

export const dangerTable: RuleTable = {
  id: 'dangers',
  title: 'Dangers',
  usedBy: 'falls, poison, burning oil and death',
  byName: true,
  rows: plainRows([
    ['Falling, each 10 ft', '1d6'],
    ['Poison: 15 damage after', '1d20+10 rounds'],
    ['Burning oil underfoot', '1d3'],
    ['Doused in burning oil', '2d6, then 1d6'],
    ['Unconscious; dead', `0; ${DEAD_AT} hp`],
  ]),
  cellFault(row, column, text) {
    if (column === 0) return undefined;
    if (row === DANGER_ROWS.death)
      return deathIn(text) === undefined
        ? `“${text}” needs 0 and then a figure down to -99, as in 0; -10 hp`
        : undefined;
    return row === DANGER_ROWS.doused && amountsIn(text).length !== 2
      ? `“${text}” needs two amounts, as in 2d6, then 1d6`
      : undefined;
  },
};

const PACES = { onFoot: 0, swimming: 2, swimmingInLeather: 3, riding: 5 };

export const movementTable: RuleTable = {
  id: 'movement',
  title: 'Feet a round',
  usedBy: 'how far characters walk, swim and ride',
  byName: true,
  unread: ['Moving and acting', 'Climbing'],
  columns: ['', 'Most', 'Dwarf'],
  rows: plainRows([
    ['On foot', '120', '60'],
    ['Moving and acting', '60', '30'],
    ['Swimming', '60', '30'],
    ['Swimming in leather', '40', '20'],
    ['Climbing', '20', '20'],
    ['Riding', '180', '180'],
  ]),
};

export function paceOf(house: House, character: Character, way: keyof typeof PACES): number {
  const index = classIndexOf(house);
  const own = way === 'onFoot' ? index.raceOf(character)?.movement : undefined;
  return own ?? editedNumber(house, movementTable, PACES[way], index.feature(character, 'short-legs') ? 2 : 1);
}
