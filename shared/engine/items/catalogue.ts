import { perRecord } from '../../base/memo';
import { totalOf } from '../../dice/roll';
import type { Dice } from '../../dice/source';
import { statedDice } from '../../dice/stated';
import type { Power, Spell } from '../../model/content/effect';
import type { ItemTemplate } from '../../model/content/item';
import type { ItemEntry } from '../../model/content/item-entry';
import { findItemEntry, itemEntryOf, nameKeyOf, plainEntries } from '../../packs/item-entries';
import type { House } from '../../rules/api/game';
import type { ItemRules, Money } from '../../rules/api/items';
import { findSpell } from '../effects/spells';
import { type ItemMaker, makeItem, spellPower } from './making';
import { withOwnFinds } from './own-finds';
import { AVERAGE_DICE, canBeSilver, isArms, withColdIron, withEnchantment, withQuality, withSilver } from './variants';
import { rollTreasure, treasureEntryOf, type TreasureSource } from './treasure';
import { readCount, readVariant } from '../parsing/item-names';

export interface CatalogueSetup extends Money, Pick<ItemMaker, 'enchantedValue'> {
  readonly spells: readonly Spell[];
  /** The tags that silver gives, besides its own. */
  readonly silverTags?: (item: ItemTemplate) => string[];
  /** What the game adds to a scroll of one list's spells. */
  readonly scroll?: (list: string, powers: Power[]) => Partial<ItemTemplate>;
}

/** Makes the items of a game's packs, by entry or by what is typed. */
export interface ItemCatalogue extends TreasureSource {
  readonly make: ItemRules['make'];
  /** An item made from an entry with average dice. */
  readonly sampleOf: (entry: ItemEntry) => ItemTemplate;
}

const armsAmong = perRecord((entries: readonly ItemEntry[]) =>
  plainEntries(entries).filter((entry) => isArms(entry) && entry.bonus === undefined),
);

/** Each variant that has a name of its own, as an entry with no other variant. */
const namedVariants = perRecord((entries: readonly ItemEntry[]) =>
  entries.flatMap(({ variants = [], ...entry }) =>
    variants.flatMap((variant): ItemEntry[] =>
      variant.called?.includes('{') === false
        ? [{ ...entry, name: variant.called, aliases: [], variants: [variant] }]
        : [],
    ),
  ),
);

/** A named weapon that is typed, and not found, is of its commonest sort. */
function asTyped(entry: ItemEntry): ItemEntry {
  const { base, called } = entry;
  if (!Array.isArray(base) || called !== undefined) return entry;
  const faces = (id: string): number => base.filter((each) => each === id).length;
  return { ...entry, base: base.toSorted((a, b) => faces(b) - faces(a))[0] };
}

export function createCatalogue(house: House, setup: CatalogueSetup): ItemCatalogue {
  const { spells, coins } = setup;
  const content = withOwnFinds(house.content, house.gameContent, spells);

  const maker: ItemMaker = {
    spells,
    enchantedValue: setup.enchantedValue,
    makeBase(base, dice, within) {
      const entry = itemEntryOf(content.items, base);
      if (!entry) return makeArms(base, dice, within);
      return within.includes(entry) ? undefined : makeItem(maker, entry, dice, within);
    },
    rollRow(tableId, dice) {
      const table = house.table(tableId);
      const { key, text } = table.roll(dice).row;
      const worth = table.dice(key, table.table.columns[0]?.key ?? '') ?? '0';
      return { name: text.trim().toLowerCase() || 'gem', value: Math.max(0, totalOf(statedDice(worth), dice)) };
    },
    writeFind(of, count) {
      const coin = coins.find(({ name }) => name === of)?.short;
      const table = content.treasure.find(({ id }) => id === of);
      if (table?.lines) return `${table.name}×${count}`;
      const name = coin ?? (table ?? itemEntryOf(content.items, of))?.name ?? of;
      const fuller = table?.aliases?.find((alias) => alias === `${name} items`);
      return `${count} ${count === '1' && table ? (fuller ?? name).replace(/s$/, '') : (fuller ?? name)}`;
    },
    makeScroll: (list: string, powers: Power[]) => ({
      name: `${list} scroll`,
      base: 'scroll',
      face: 'scroll',
      kind: 'scroll',
      usedBy: [list],
      tags: ['magic'],
      powers,
      ...setup.scroll?.(list, powers),
    }),
  };

  /** Reads "good silver dagger +1". Only arms and armour take such words. */
  function makeArms(text: string, dice: Dice, within: readonly ItemEntry[] = []): ItemTemplate | undefined {
    const { plain, bonus, silver, coldIron, quality } = readVariant(text);
    const entry = plain === text.toLowerCase() ? undefined : findItemEntry(armsAmong(content.items), plain);
    if (!entry || within.some(({ id }) => id === entry.id) || ((silver || coldIron) && !canBeSilver(entry)))
      return undefined;
    let item = makeItem(maker, entry, dice, within);
    if (silver) item = withSilver(item, setup.silverTags?.(item) ?? []);
    else if (coldIron) item = withColdIron(item);
    if (entry.graded) item = withQuality(item, quality);
    if (bonus === undefined) return item;
    const enchanted = withEnchantment(item, bonus);
    const value = setup.enchantedValue?.(enchanted);
    return value === undefined ? enchanted : { ...enchanted, value };
  }

  function makeSpellScroll(text: string): ItemTemplate | undefined {
    const [, wanted] = /^scroll(?: of|:) (.+)$/i.exec(text) ?? [];
    const spell = wanted === undefined ? undefined : findSpell({ spells }, wanted);
    return spell && maker.makeScroll(spell.classId, [spellPower(spell)]);
  }

  /** Reads "random magic item". */
  function makeFromTable(text: string, dice: Dice): ItemTemplate | undefined {
    const key = nameKeyOf(text);
    const named = content.treasure.find(({ lines, aliases }) => !lines && aliases?.map(nameKeyOf).includes(key));
    const table = named && treasureEntryOf(catalogue, named.id);
    return table && rollTreasure(catalogue, table, dice).things[0];
  }

  function find(text: string, dice: Dice): ItemTemplate | undefined {
    const entry = findItemEntry(content.items, text) ?? findItemEntry(namedVariants(content.items), text);
    if (!entry) return makeArms(text, dice) ?? makeSpellScroll(text) ?? makeFromTable(text, dice);
    // A typed "sword +1" is already identified, unlike one that is rolled from a treasure table.
    const arms = entry.table !== undefined && !(entry.notes ?? entry.traits ?? entry.powers) && makeArms(text, dice);
    if (arms && arms.base === entry.base) return arms;
    const item = makeItem(maker, asTyped(entry), dice);
    return entry.graded ? withQuality(item, undefined) : item;
  }

  const catalogue: ItemCatalogue = {
    content,
    coins,
    spells,
    make(text, dice = AVERAGE_DICE) {
      const { name, count } = findItemEntry(content.items, text) ? { name: text, count: undefined } : readCount(text);
      return { ...(find(name, dice) ?? { name }), ...(count !== undefined && { count }) };
    },
    makeFind(id, dice) {
      const entry = content.items.find((each) => each.id === id);
      return entry ? makeItem(maker, entry, dice) : catalogue.make(id, dice);
    },
    rollName(tableId, dice) {
      const table = house.table(tableId);
      const { key, text } = table.roll(dice).row;
      return text === table.printed.row(key)?.text ? key : text.trim().toLowerCase();
    },
    sampleOf: perRecord((entry) => makeItem(maker, entry, AVERAGE_DICE)),
  };
  return catalogue;
}
