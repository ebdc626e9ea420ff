import type { Dice } from '../../../../dice/source';
import { type MagicItemEntry, oneOf } from '../../../../engine/items/magic';
import { rolled } from '../../../../engine/party/chance';
import { cellText, numberIn, rollOnTable } from '../../../../engine/tables/table';
import type { ItemTemplate } from '../../../../model/content/item';
import type { House } from '../../../api/game';
import type { Loot } from '../../../api/items';
import type { RuleTable, TableRow } from '../../../api/table';
import { rollTreasureLines } from '../../../kit/treasure-types';
import { ARMORS, OTHER_WEAPONS, SHIELD, SUIT_AND_SHIELD, SWORDS } from './arms';
import { POTIONS, SCROLLS } from './potions';
import { type Draw, TREASURE_TYPES } from './treasure-types';
import { RINGS, WANDS, WONDERS } from './wonders';

export const MAGIC_KINDS = [
  { title: 'Armour or shield', table: ARMORS, basic: 10, expert: 10 },
  { title: 'Wonder', table: WONDERS, basic: 15, expert: 15 },
  { title: 'Potion', table: POTIONS, basic: 40, expert: 35 },
  { title: 'Ring', table: RINGS, basic: 45, expert: 40 },
  { title: 'Rod, staff or wand', table: WANDS, basic: 50, expert: 45 },
  { title: 'Scroll or map', table: SCROLLS, basic: 70, expert: 75 },
  { title: 'Sword', table: SWORDS, basic: 90, expert: 95 },
  { title: 'Other weapon', table: OTHER_WEAPONS, basic: 100, expert: 100 },
] as const;

function ranged(rows: readonly (readonly [upTo: number, ...cells: string[]])[]): TableRow[] {
  return rows.map(([upTo, ...cells], at) => ({ range: [(rows[at - 1]?.[0] ?? 0) + 1, upTo], cells }));
}

export const GEM_TABLE: RuleTable = {
  id: 'gems',
  title: 'Gems',
  dice: 'd20',
  usedBy: 'the gems in treasure',
  rows: ranged([
    [4, 'Agate', '10 gp'],
    [9, 'Jasper', '50 gp'],
    [15, 'Garnet', '100 gp'],
    [19, 'Topaz', '500 gp'],
    [20, 'Ruby', '1,000 gp'],
  ]),
};

export const GEMS = GEM_TABLE.rows.map(gemOf);

function gemOf({ cells: [name = '', value = ''] }: TableRow): ItemTemplate {
  return {
    name: cellText(name).toLowerCase() || 'gem',
    value: Math.max(0, numberIn(cellText(value)) ?? 0),
    kind: 'valuable',
    weight: 1,
  };
}

const JEWELS = ['brooch', 'necklace', 'bracelet', 'circlet', 'torc', 'pendant'];

export function rollJewel(dice: Dice): ItemTemplate {
  const value = 100 * rolled(dice, '3d6').total;
  return { name: oneOf(JEWELS, dice), value, kind: 'valuable', weight: 10 };
}

function find(table: readonly MagicItemEntry[], dice: Dice): ItemTemplate[] {
  const entry = oneOf(table, dice);
  return [entry.make(dice), ...(entry === SUIT_AND_SHIELD ? [SHIELD.make(dice)] : [])];
}

export type MagicColumn = 'basic' | 'expert';

/** Swords and other weapons come last in both columns, so a smaller die leaves them out. */
export function rollMagic(column: MagicColumn, dice: Dice, weapons = true): ItemTemplate[] {
  const face = dice.roll(weapons ? 100 : MAGIC_KINDS[5][column]);
  return find((MAGIC_KINDS.find((kind) => face <= kind[column]) ?? MAGIC_KINDS[0]).table, dice);
}

export function rollGem(house: House, dice: Dice): ItemTemplate {
  return gemOf(rollOnTable(house.table(GEM_TABLE), dice).row);
}

export function treasureIn(house: House, column: MagicColumn): (type: string, dice: Dice) => Loot {
  const draws: Partial<Record<string, (dice: Dice) => ItemTemplate | ItemTemplate[]>> = {
    gems: (dice) => rollGem(house, dice),
    jewellery: rollJewel,
    magic: (dice) => rollMagic(column, dice),
    'magic, not weapons': (dice) => rollMagic(column, dice, false),
    'magic arms': (dice) => find(oneOf([SWORDS, ARMORS, OTHER_WEAPONS], dice), dice),
    potions: (dice) => find(POTIONS, dice),
    scrolls: (dice) => find(SCROLLS, dice),
  } satisfies Record<Draw, (dice: Dice) => ItemTemplate | ItemTemplate[]>;
  return (type, dice) => ({
    ...rollTreasureLines(TREASURE_TYPES[type] ?? [], dice, String, (what) => draws[what]),
    filledIn: false,
  });
}

/** The largest band that the tables give. */
const MOST_PURSES = 60;

/** Types P to T are rolled for each creature, and a type in brackets stays behind in the lair. */
export function treasureOfBand(stated: string, count: number): string {
  const carried = stated.replace(/(?<=\S) ?\([A-O]\)/g, '');
  return count > 1 ? carried.replace(/\b[P-T]\b(?! ?[x×*])/g, `$&×${Math.min(count, MOST_PURSES)}`) : carried;
}
