import { inChance, numberIn, plainRows } from '../../../engine/tables/table';
import { checksTable, editedNumber, editsOf } from '../../../engine/tables/table-edits';
import { ABILITIES, type Ability } from '../../../model/campaign/creature';
import type { House } from '../../api/game';
import type { RuleTable } from '../../api/table';

export const SURPRISED = inChance('A side is surprised', 2, 6);
const SPEAKS_COMMON = inChance('Speaks Common', 20, 100);

export const checkTable = checksTable([SURPRISED, SPEAKS_COMMON], {
  usedBy: 'surprise',
  unread: [SPEAKS_COMMON.label],
});

function abilityIn(text = ''): Ability | undefined {
  return ABILITIES.find((ability) => text.trim().toLowerCase().startsWith(ability));
}

const SAVES: readonly (readonly [string, Ability])[] = [
  ['Harm with no dodging', 'str'],
  ['Harm to be dodged', 'dex'],
  ['Poison, disease, death', 'con'],
  ['Spells', 'int'],
  ['Lies and illusions', 'wis'],
  ['Charms', 'cha'],
];

export const saveTable: RuleTable = {
  id: 'save-guide',
  title: 'Which stat saves',
  usedBy: 'the stat that each save tests',
  byName: true,
  rows: plainRows(SAVES.map(([harm, ability]) => [harm, ability.toUpperCase()])),
  cellFault: (_row, column, text) =>
    column === 1 && !abilityIn(text) ? `“${text}” is none of STR, DEX, CON, INT, WIS and CHA` : undefined,
};

/** The stat that the referee's table has in the row of a printed one. */
export function savingAbility(house: House, printed: Ability): Ability {
  const row = SAVES.findIndex(([, ability]) => ability === printed);
  return abilityIn(editsOf(house, saveTable)(row, 1)) ?? printed;
}

export const rangeTable: RuleTable = {
  id: 'ranges',
  title: 'Ranges',
  usedBy: 'distances on the map, a move, and the reach of spells',
  byName: true,
  unread: ['Distant'],
  rows: plainRows([
    ['Close', 'to 5 ft'],
    ['Nearby: move and act', 'to 60 ft'],
    ['Far-Away: move only', 'to 120 ft'],
    ['Distant', 'beyond'],
  ]),
  cellFault: (_row, column, text) =>
    column === 1 && !((numberIn(text) ?? 0) > 0) ? `“${text}” needs a number of feet, as in to 60 ft` : undefined,
};

/** The outer edge of each range, in feet. */
export function rangesUnder(house: House): Record<'Close' | 'Nearby' | 'Far-Away', number> {
  const feet = (row: number): number => editedNumber(house, rangeTable, row, 1);
  return { Close: feet(0), Nearby: feet(1), 'Far-Away': feet(2) };
}
