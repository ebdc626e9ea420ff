import type { Dice } from '../../dice/source';
import type { Character, Stats } from '../../model/campaign/creature';
import type { Item, ItemTemplate } from '../../model/content/item';
import type { ItemEntry } from '../../model/content/item-entry';
import type { TreasureEntry } from '../../model/content/treasure';
import type { Article } from './exploring';
import type { CommandContext } from './context';

export interface Coin {
  readonly name: string;
  readonly short: string;
  /** In the standard coin. */
  readonly worth: number;
}

export interface Money {
  /** From the standard coin, in which prices are given, downward. */
  readonly coins: readonly [Coin, ...Coin[]];
  /** The smallest sum that can be paid. */
  readonly smallest: number;
}

export interface Shelf {
  readonly title: string;
  readonly things: readonly ItemTemplate[];
}

export interface Loot {
  /** Counted by name. */
  readonly coins: Readonly<Record<string, number>>;
  readonly things: readonly ItemTemplate[];
  /** The dice behind it. */
  readonly why: string;
  /** Whether the table is from outside the game's own text. */
  readonly filledIn: boolean;
}

export interface Load {
  readonly carried: number;
  /** More than this encumbers. */
  readonly free: number;
  readonly most: number;
  /** What it is measured in, where that is not plain. */
  readonly unit?: string;
}

export interface ItemRules extends Money {
  readonly shelves: readonly Shelf[];
  /** The names of the variants of an item that the store sells. The one at the listed price is first. */
  makesOf(item: ItemTemplate): string[];
  /** The share of its price that the store pays for used gear. */
  readonly resale: number;
  /** Set where magic sells in full and earns experience: this share of its value when found, and the rest when sold. */
  readonly magicExperience?: number;
  /** The chance that a hit bends a soft blade, where the referee has changed it. */
  readonly silverBends?: { readonly chance: number; readonly sides: number };
  /** Null where the store cannot mend it. */
  repairCost(item: Item): number | null;
  /** The entry that an item, a weapon or an attack with this `base` counts as. */
  entryOf(base: string | undefined): ItemEntry | undefined;
  /** The entries that can be an item's `base`. */
  readonly plainEntries: readonly ItemEntry[];
  /** The names of whatever can be given or found, but is not sold. */
  readonly magicNames: readonly string[];
  /**
   * Anything by name: "chain mail +2", "24 silver arrows", "wand of fire". A name that the game does not
   * know makes plain gear. Without dice, charges and the like are average.
   */
  make(name: string, dice?: Dice): ItemTemplate;
  /** Makes an item from an entry, with average dice. The entry need not be in the game yet. */
  makeEntry(entry: ItemEntry): ItemTemplate;
  /** The names of the treasure types, and their entries. */
  readonly treasureTypes: readonly string[];
  readonly treasureEntries: readonly TreasureEntry[];
  /** Set where a type in brackets in a stat block stays behind in the lair. */
  readonly bracketsLair?: boolean;
  /** The tables that can be rolled on by themselves. */
  readonly treasureTables: readonly TreasureEntry[];
  /** Rolls a type by its name, or a table by its id. `level` is the party's, for a game whose tables depend on that. */
  rollTreasure(type: string, dice: Dice, level?: number): Loot;
  /** Its numbers in a few words: "1d8+1", "AC 5". */
  describe(item: ItemTemplate): string;
  /** The numbers that each kind of worn item gives, unless they are typed over. */
  readonly statsFrom: Partial<Record<Item['kind'], readonly (keyof Stats)[]>>;
  /** Whether the typed numbers, if any, say no more than "no armour". */
  isBare(stats: Stats): boolean;
  /** Null in a game without encumbrance. */
  loadOf(character: Character): Load | null;
  warnings(character: Character): string[];
  readonly reference: readonly Article[];
  /** Called by the clock at each dawn. */
  onDawn(context: CommandContext): void;
}
