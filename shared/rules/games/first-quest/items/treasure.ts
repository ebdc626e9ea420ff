import { capitalised, grouped } from '../../../../base/words';
import type { Dice } from '../../../../dice/source';
import { type MagicItemEntry, oneOf } from '../../../../engine/items/magic';
import { cellText, editNote, numberIn, rollOnTable } from '../../../../engine/tables/table';
import type { ItemTemplate } from '../../../../model/content/item';
import type { Loot } from '../../../api/items';
import type { RuleTable } from '../../../api/table';
import { rollTreasureLines, type TreasureLine } from '../../../kit/treasure-types';
import { ARMOR_KINDS, rollArms, UNUSUAL_WEAPONS, WEAPON_KINDS } from './arms';
import { POTIONS, SCROLLS } from './potions';
import { RINGS } from './rings';
import { WANDS } from './wands';
import { WONDERS } from './wonders';

type Maker = (dice: Dice) => ItemTemplate;

function from(table: readonly MagicItemEntry[]): Maker {
  return (dice) => oneOf(table, dice).make(dice);
}

const armor: Maker = (dice) => rollArms(ARMOR_KINDS, dice);
const weapon: Maker = (dice) => rollArms(WEAPON_KINDS, dice);

export const MAGIC_KINDS = [
  { upTo: 20, title: 'Potions', table: POTIONS, make: from(POTIONS) },
  { upTo: 35, title: 'Scrolls', table: SCROLLS, make: from(SCROLLS) },
  { upTo: 40, title: 'Rings', table: RINGS, make: from(RINGS) },
  { upTo: 45, title: 'Wands and staves', table: WANDS, make: from(WANDS) },
  { upTo: 60, title: 'Wonders', table: WONDERS, make: from(WONDERS) },
  { upTo: 75, title: 'Armour', table: [], make: armor },
  { upTo: 85, title: 'Weapons', table: [], make: weapon },
  { upTo: 100, title: 'Unusual weapons', table: UNUSUAL_WEAPONS, make: from(UNUSUAL_WEAPONS) },
] as const;

const LAST_BEFORE_WEAPONS = 75;

export const GEMS = [
  { upTo: 25, name: 'agate', value: 10 },
  { upTo: 50, name: 'quartz', value: 50 },
  { upTo: 70, name: 'garnet', value: 100 },
  { upTo: 90, name: 'topaz', value: 500 },
  { upTo: 99, name: 'emerald', value: 1000 },
  { upTo: 100, name: 'diamond', value: 5000 },
] as const;

function rowAt<Row extends { upTo: number }>(rows: readonly Row[], face: number): Row {
  const row = rows.find(({ upTo }) => face <= upTo);
  if (!row) throw new Error(`No row for ${face}`);
  return row;
}

export const gemTable: RuleTable = {
  id: 'gems',
  usedBy: 'gems in rolled treasure',
  title: 'Gems',
  dice: 'd%',
  rows: GEMS.map(({ upTo, name, value }, at) => ({
    range: [(GEMS[at - 1]?.upTo ?? 0) + 1, upTo],
    cells: [capitalised(name), `${grouped(value)} gp`],
  })),
};

export function rollGem(dice: Dice, table = gemTable): ItemTemplate {
  const [name = 'gem', worth = ''] = rollOnTable(table, dice).row.cells.map(cellText);
  return { name: name.toLowerCase(), value: numberIn(worth) ?? 0, kind: 'valuable' };
}

const DRAWS = {
  any: (dice) => rowAt(MAGIC_KINDS, dice.roll(100)).make(dice),
  'armour or weapon': (dice) => oneOf([armor, weapon], dice)(dice),
  'no weapons': (dice) => rowAt(MAGIC_KINDS, dice.roll(LAST_BEFORE_WEAPONS)).make(dice),
  potion: from(POTIONS),
  gem: rollGem,
} satisfies Record<string, Maker>;

export const rollMagic: Maker = DRAWS.any;

export type Draw = keyof typeof DRAWS;
export type Find = 'copper' | 'silver' | 'gold' | Draw;

export type TreasureRow = TreasureLine<Find>;

// prettier-ignore
export const TREASURE_TYPES: Readonly<Record<string, readonly TreasureRow[]>> = {
  A: [[25, ['1d3x1000', 'copper']], [30, ['2d10x100', 'silver']], [40, ['1d6x1000', 'gold']], [60, ['1d4x10', 'gem']], [30, ['3', 'any']]],
  B: [[50, ['1d6x1000', 'copper']], [25, ['1d3x1000', 'silver']], [25, ['2d10x100', 'gold']], [30, ['1d8', 'gem']], [10, ['1', 'armour or weapon']]],
  C: [[20, ['1d10x1000', 'copper']], [30, ['1d6x1000', 'silver']], [25, ['1d6', 'gem']], [10, ['2', 'any']]],
  D: [[10, ['1d6x1000', 'copper']], [15, ['1d10x1000', 'silver']], [50, ['1d3x1000', 'gold']], [30, ['1d10', 'gem']], [15, ['2', 'any'], ['1', 'potion']]],
  F: [[10, ['3d6x1000', 'silver']], [40, ['1d6x1000', 'gold']], [20, ['2d10', 'gem']], [30, ['5', 'no weapons']]],
  H: [[25, ['3d6x1000', 'copper']], [40, ['2d10x1000', 'silver']], [55, ['2d10x1000', 'gold']], [50, ['3d10', 'gem']], [15, ['6', 'any']]],
  O: [[100, ['1d4x10', 'copper']], [100, ['1d3x10', 'silver']]],
  Q: [[100, ['1d4', 'gem']]],
  R: [[100, ['2d10', 'gold']], [100, ['2d4', 'gem']]],
  S: [[100, ['1d8', 'potion']]],
  V: [[100, ['2', 'any']]],
};

/** The types that the game's own text lacks, in whole or in part. */
export const FILLED_IN_TYPES = ['D', 'F', 'H', 'Q', 'S'];

export function nameOfFind(what: Find): string {
  const names: Partial<Record<Find, string>> = {
    any: 'magic',
    gem: 'gems',
    potion: 'potions',
    'no weapons': 'magic, not weapons',
    'armour or weapon': 'magic armour or weapon',
  };
  return names[what] ?? what;
}

function isDraw(what: Find): what is Draw {
  return what in DRAWS;
}

/** `draw` makes each gem and magic item, for a game that borrows these types but has other things to find. */
export function rollTreasure(type: string, dice: Dice, draw = (what: Draw): ItemTemplate => DRAWS[what](dice)): Loot {
  const makerOf = (what: Find): (() => ItemTemplate) | undefined => (isDraw(what) ? () => draw(what) : undefined);
  const loot = rollTreasureLines(TREASURE_TYPES[type] ?? [], dice, nameOfFind, makerOf);
  return { ...loot, filledIn: FILLED_IN_TYPES.includes(type) };
}

/** Treasure whose gems come from the referee's edit of their table. */
export function treasureWith(gems: RuleTable): (type: string, dice: Dice) => Loot {
  return (type, dice) => {
    const loot = rollTreasure(type, dice, (what) => (what === 'gem' ? rollGem(dice, gems) : DRAWS[what](dice)));
    return { ...loot, why: loot.why + editNote(gems) };
  };
}
