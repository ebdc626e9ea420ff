import type { Draft } from 'immer';
import { capitalised } from '../../base/words';
import type { ItemEntry } from '../../model/content/item-entry';
import type { CellFormat, CellValue, GameTable, KeyedColumn } from '../../model/content/table';
import { plainEntryOf } from '../../packs/item-entries';
import type { TableView } from '../api/table';

/** A column that shows one figure of an item. Both functions are given the entry with all that it inherits. */
export interface GearColumn extends KeyedColumn {
  read(entry: ItemEntry): CellValue | undefined;
  /** The fields that change. */
  write(value: NonNullable<CellValue>, entry: ItemEntry): Partial<ItemEntry>;
  readonly forShields?: CellFormat;
}

type About = Pick<GameTable, 'id' | 'name' | 'usedBy' | 'note'>;

/** A table of the items in the store for which `lists` is true. */
export function gearView(
  about: About,
  lists: (entry: ItemEntry) => boolean,
  columns: readonly GearColumn[],
): TableView {
  return {
    build({ items }) {
      const sold = items.flatMap(({ id, shelf, bonus }) => (shelf && !bonus && plainEntryOf(items, id)) || []);
      const rows = sold.filter(lists).map((entry) => ({
        key: entry.id,
        text: capitalised(entry.name),
        cells: Object.fromEntries(columns.map((column) => [column.key, column.read(entry) ?? null])),
        formats: Object.fromEntries(
          columns.flatMap(({ key, forShields }) => (forShields && entry.kind === 'shield' ? [[key, forShields]] : [])),
        ),
      }));
      return { ...about, columns, rows };
    },
    write({ items }, rowKey, columnKey, value) {
      const entry: Draft<ItemEntry> | undefined = items.find(({ id }) => id === rowKey);
      const whole = plainEntryOf(items, rowKey);
      const column = columns.find(({ key }) => key === columnKey);
      if (entry && whole && column && value !== null) Object.assign(entry, column.write(value, whole));
    },
  };
}

export const isWeapon = ({ kind }: ItemEntry): boolean => kind === 'weapon';
export const isArmor = ({ kind }: ItemEntry): boolean => kind === 'armor' || kind === 'shield';

/** An edit sets the damage both in melee and when thrown. */
export const DAMAGE: GearColumn = {
  key: 'damage',
  name: 'Damage',
  type: 'dice',
  read: ({ damage }) => damage,
  write: (dice, { thrownDamage }) => ({ damage: String(dice), ...(thrownDamage && { thrownDamage: String(dice) }) }),
};

export const PRICE: GearColumn = {
  key: 'price',
  name: 'Gold',
  type: 'dice',
  least: 0,
  read: ({ price }) => price,
  write: (price) => ({ price: typeof price === 'number' ? price : String(price) }),
};

/** A suit's descending armour class, or what a shield adds to it. */
export function armorClassColumn(unarmored: number): GearColumn {
  const bare = ({ kind }: ItemEntry): number => (kind === 'shield' ? 0 : unarmored);
  return {
    key: 'ac',
    name: 'AC',
    type: 'number',
    least: -20,
    most: unarmored,
    forShields: { type: 'number', format: '+#', least: -20, most: 0 },
    read: (entry) => bare(entry) - (entry.protection ?? 0),
    write: (armorClass, entry) => ({ protection: Math.trunc(bare(entry) - Number(armorClass)) }),
  };
}
