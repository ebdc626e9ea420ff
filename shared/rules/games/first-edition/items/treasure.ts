import { roll } from '../../../../dice/roll';
import type { Dice } from '../../../../dice/source';
import { statedDice } from '../../../../dice/stated';
import { type MagicItemEntry, oneOf } from '../../../../engine/items/magic';
import { cellText, numberIn, rollOnTable } from '../../../../engine/tables/table';
import type { ItemTemplate } from '../../../../model/content/item';
import type { House } from '../../../api/game';
import type { Loot } from '../../../api/items';
import type { RuleTable } from '../../../api/table';
import { rollTreasureLines, type TreasureLine } from '../../../kit/treasure-types';
import { MAGIC_ARMOR, OTHER_WEAPONS, SWORDS } from './magic-arms';
import { POTIONS, RINGS, SCROLLS, WANDS, WONDERS } from './magic-things';

function percentile(
  id: string,
  title: string,
  rows: readonly (readonly [upTo: number, ...cells: string[]])[],
): RuleTable {
  return {
    id,
    title,
    dice: 'd%',
    filledIn: true,
    usedBy: 'treasure',
    rows: rows.map(([upTo, ...cells], at) => ({ range: [(rows[at - 1]?.[0] ?? 0) + 1, upTo], cells })),
  };
}

export const GEMS = percentile('gems', 'Gems', [
  [25, 'Banded agate', '10 gp'],
  [50, 'Moonstone', '50 gp'],
  [70, 'Amethyst', '100 gp'],
  [90, 'Aquamarine', '500 gp'],
  [99, 'Sapphire', '1,000 gp'],
  [100, 'Ruby', '5,000 gp'],
]);

export const JEWELLERY = percentile('jewellery', 'Jewellery', [
  [10, 'Ivory comb', '1d10x100'],
  [20, 'Silver armlet', '2d6x100'],
  [40, 'Gold chain', '3d6x100'],
  [50, 'Jade pendant', '5d6x100'],
  [70, 'Jewelled silver brooch', '1d6x1000'],
  [90, 'Jewelled gold collar', '2d4x1000'],
  [100, 'Jewelled platinum circlet', '2d6x1000'],
]);

export const MAGIC_TABLES = {
  potion: POTIONS,
  scroll: SCROLLS,
  ring: RINGS,
  wand: WANDS,
  wonder: WONDERS,
  armour: MAGIC_ARMOR,
  sword: SWORDS,
  weapon: OTHER_WEAPONS,
} satisfies Record<string, readonly MagicItemEntry[]>;

export const MAGIC_KINDS = percentile('magic-items', 'Magic items', [
  [20, 'Potion'],
  [35, 'Scroll'],
  [40, 'Ring'],
  [45, 'Wand'],
  [60, 'Wonder'],
  [75, 'Armour'],
  [86, 'Sword'],
  [100, 'Weapon'],
]);

const COLUMNS = ['copper', 'silver', 'electrum', 'gold', 'platinum', 'gems', 'jewellery'];
const EACH_KIND = (count: number): string =>
  ['ring', 'wand', 'wonder', 'armour', 'sword', 'weapon'].map((kind) => `${count} ${kind}`).join(' & ');

/** Each cell is a chance and an amount, in the order of `COLUMNS`, and then the magic. "k" is thousands, "h" hundreds. */
const TYPES = `A | 25 1d6k | 30 1d6k | 35 1d6k | 40 1d10k | 25 1d4h | 60 4d10 | 60 3d10 | 30 3 magic
B | 50 1d8k | 25 1d6k | 25 1d4k | 25 1d3k | | 30 1d8 | 20 1d4 | 10 1 arms
C | 20 1d12k | 30 1d6k | 10 1d4k | | | 25 1d6 | 20 1d3 | 10 2 magic
D | 10 1d8k | 15 1d12k | 15 1d8k | 50 1d6k | | 30 1d10 | 25 1d6 | 15 2 magic & 1 potion
E | 5 1d10k | 25 1d12k | 25 1d6k | 25 1d8k | | 15 1d12 | 10 1d8 | 25 3 magic & 1 scroll
F | | 10 1d20k | 15 1d12k | 40 1d10k | 35 1d8h | 20 3d10 | 10 1d10 | 30 3 peaceful & 1 potion & 1 scroll
G | | | | 50 10d4k | 50 1d20h | 30 5d4 | 25 1d10 | 35 4 magic & 1 scroll
H | 25 5d6k | 40 1d100k | 40 10d4k | 55 10d6k | 25 5d10h | 50 1d100 | 50 10d4 | 15 4 magic & 1 potion & 1 scroll
I | | | | | 30 3d6h | 55 2d10 | 50 1d12 | 15 1 magic
J | 100 3d8
K | | 100 3d6
L | | | 100 2d6
M | | | | 100 2d4
N | | | | | 100 1d6
O | 25 1d4k | 20 1d3k
P | | 30 1d6k | 25 1d2k
Q | | | | | | 50 1d4
R | | | | 40 2d4k | 50 10d6h | 55 4d8 | 45 1d12
S | | | | | | | | 40 2d4 potion
T | | | | | | | | 50 1d4 scroll
U | | | | | | 90 1d8x10 | 80 5d6 | 70 ${EACH_KIND(1)}
V | | | | | | | | 85 ${EACH_KIND(2)}
W | | | | 60 5d6k | 15 1d8h | 60 1d8x10 | 50 5d8 | 55 1 map
X | | | | | | | | 60 1 potion & 1 wonder
Y | | | | 70 2d6k
Z | 20 1d3k | 25 1d4k | 25 1d4k | 30 1d4k | 30 1d6h | 55 1d6x10 | 50 5d6 | 50 3 magic`;

function lineOf(cell: string, column: number): TreasureLine[] {
  const [, chance, rest] = /^(\d+) (.+)$/.exec(cell.trim()) ?? [];
  if (!rest) return [];
  const finds = rest.split(' & ').map((find) => {
    const [dice = '', what = COLUMNS[column] ?? ''] = find.split(' ');
    return [dice.replace('k', 'x1000').replace('h', 'x100'), what] as const;
  });
  return [[Number(chance), ...finds]];
}

export const TREASURE_TYPES: ReadonlyMap<string, readonly TreasureLine[]> = new Map(
  TYPES.split('\n').map((row) => [row.charAt(0), row.split('|').slice(1).flatMap(lineOf)]),
);

export function nameOfFind(what: string): string {
  const names: Record<string, string> = {
    arms: 'magic sword, armour or weapon',
    peaceful: 'magic other than swords and weapons',
  };
  return names[what] ?? what;
}

type Maker = (dice: Dice) => ItemTemplate;

export function makersUnder(house: House): Readonly<Record<string, Maker>> {
  const rowOf = (table: RuleTable, dice: Dice): string[] =>
    rollOnTable(house.table(table), dice).row.cells.map(cellText);
  const valuable =
    (table: RuleTable): Maker =>
    (dice) => {
      const [name = '', worth = ''] = rowOf(table, dice);
      const dicePart = /\d*d\d+(?:x\d+)?/.exec(worth)?.[0];
      const value = dicePart ? roll(statedDice(dicePart), dice).total : Math.max(0, numberIn(worth) ?? 0);
      return { name: name.toLowerCase() || 'gem', kind: 'valuable', value, filledIn: true };
    };
  const tables: Readonly<Record<string, readonly MagicItemEntry[]>> = MAGIC_TABLES;
  const ofKind = (kind: string, dice: Dice): ItemTemplate => {
    const table = tables[kind];
    return table ? { ...oneOf(table, dice).make(dice), filledIn: true } : { name: kind || 'magic item' };
  };
  const anyKind = (dice: Dice): string => rowOf(MAGIC_KINDS, dice)[0]?.toLowerCase() ?? '';
  return {
    ...Object.fromEntries(Object.keys(tables).map((kind) => [kind, (dice: Dice) => ofKind(kind, dice)])),
    gems: valuable(GEMS),
    jewellery: valuable(JEWELLERY),
    magic: (dice) => ofKind(anyKind(dice), dice),
    arms: (dice) => ofKind(oneOf(['sword', 'armour', 'weapon'], dice), dice),
    peaceful(dice) {
      const kind = anyKind(dice);
      return ofKind(
        ['sword', 'weapon'].includes(kind)
          ? oneOf(['potion', 'scroll', 'ring', 'wand', 'wonder', 'armour'], dice)
          : kind,
        dice,
      );
    },
    map: () => ({ name: 'treasure map', face: 'scroll', notes: 'It leads to a hoard of the referee’s choosing.' }),
  };
}

export function rollTreasure(makers: Readonly<Record<string, Maker>>, type: string, dice: Dice): Loot {
  return {
    ...rollTreasureLines(TREASURE_TYPES.get(type) ?? [], dice, nameOfFind, (what) => makers[what]),
    filledIn: false,
  };
}

const PURSE = /\b([J-N])(?: ?[x×*] ?(\d+))?\b/g;
/** Leaves room for the lair's types among the rolls that one hoard can take. */
const MOST_PURSES = 80;

/** Types J to N are rolled for each creature. */
export function treasureOfBand(stated: string, count: number): string {
  const most = Math.floor(MOST_PURSES / (stated.match(PURSE)?.length ?? 1));
  return stated.replace(PURSE, (purse, type: string, each?: string) =>
    count > 1 ? `${type}×${Math.min(most, Number(each ?? 1) * count)}` : purse,
  );
}
