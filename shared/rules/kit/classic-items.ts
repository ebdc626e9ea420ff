import { perRecord } from '../../base/memo';
import { signed } from '../../base/words';
import { withBonus } from '../../engine/items/arms';
import { hasTag, wornOf } from '../../engine/items/carrying';
import { type CatalogueSetup, createCatalogue } from '../../engine/items/catalogue';
import { canBeSilver } from '../../engine/items/variants';
import { magicArticles, shelfArticles, treasureArticles } from '../../engine/items/reference';
import { eatRations } from '../../engine/items/supplies';
import { rollTreasure, rowsOf, treasureEntryOf } from '../../engine/items/treasure';
import type { Character } from '../../model/campaign/creature';
import type { ItemTemplate } from '../../model/content/item';
import { findItemEntry, plainEntries, plainEntryOf } from '../../packs/item-entries';
import type { Article } from '../api/exploring';
import type { House } from '../api/game';
import type { ItemRules, Money, Shelf } from '../api/items';

export interface ClassicItemSetup
  extends
    CatalogueSetup,
    Partial<Pick<ItemRules, 'describe' | 'loadOf' | 'bracketsLair' | 'silverBends' | 'magicExperience'>> {
  /** The descending armour class of bare skin. */
  readonly unarmored?: number;
  /** Set where armour class is shown ascending, as this less the descending one. */
  readonly ascendingFrom?: number;
  /** Set where the tables for the highest levels are used for any party. */
  readonly ignoresLevel?: boolean;
  /** Whether the store makes any metal weapon in silver. */
  readonly sellsSilver?: boolean;
  /** The game's own warnings about gear. The one about a shield with a two-handed weapon is always given. */
  readonly warnings?: (character: Character) => string[];
  /** The game's own words on equipment and treasure, for Rules. */
  readonly articles: readonly Article[];
}

/** Change is given in the first coins that fit, so this order keeps platinum and electrum out of it. */
export function fiveCoins({ silver, copper }: { silver: number; copper: number }): Money {
  return {
    coins: [
      { name: 'gold', short: 'gp', worth: 1 },
      { name: 'platinum', short: 'pp', worth: 5 },
      { name: 'silver', short: 'sp', worth: silver },
      { name: 'electrum', short: 'ep', worth: 0.5 },
      { name: 'copper', short: 'cp', worth: copper },
    ],
    smallest: copper,
  };
}

function warnOfHands(character: Character): string[] {
  const weapon = wornOf(character, 'weapon');
  return weapon && (hasTag(weapon, 'two-handed') || hasTag(weapon, 'bow')) && wornOf(character, 'shield')
    ? [`The ${weapon.name} needs both hands, so the shield should come off.`]
    : [];
}

/** Items are made with their printed figures, so that they go back to those when an edit of their table is switched off. */
function storeEntriesOf({ content: { items }, printedItems }: House): House['printedItems'] {
  return items === printedItems ? items : printedItems.map((entry, at) => ({ ...entry, price: items[at]?.price }));
}

/** The store, magic items and treasure of a game, from its packs. */
export function classicItems(house: House, setup: ClassicItemSetup): ItemRules {
  const { coins, smallest, unarmored = 10, ascendingFrom, bracketsLair, silverBends, magicExperience } = setup;
  const { items, treasure } = house.content;
  const catalogue = createCatalogue({ ...house, content: { ...house.content, items: storeEntriesOf(house) } }, setup);
  const entryOf: ItemRules['entryOf'] = (base) => plainEntryOf(items, base);

  function describeArms(item: ItemTemplate): string {
    const { kind, base, grip, protection = 0, bonus = 0, guard = 0 } = item;
    const armorClass = unarmored - protection - bonus;
    if (kind === 'armor') return `AC ${ascendingFrom === undefined ? armorClass : ascendingFrom - armorClass}`;
    if (kind === 'shield') return `${signed(protection + bonus)} to AC`;
    const dice = grip === 'thrown' ? item.thrownDamage : item.damage;
    if (kind !== 'weapon' || !dice) return '';
    const { damage, largeDamage = dice } = entryOf(base) ?? {};
    return [...new Set([dice, damage === dice ? largeDamage : dice])]
      .map((each) => withBonus(each, bonus - guard))
      .join(' / ');
  }

  const describe = (item: ItemTemplate): string => (setup.describe ?? describeArms)(house.editedItem(item));
  const shelves = [...new Set(items.flatMap(({ shelf }) => shelf ?? []))].map((title): Shelf => {
    const entries = items.filter(({ shelf }) => shelf === title);
    return { title, things: entries.map((entry) => ({ ...catalogue.sampleOf(entry), name: entry.name })) };
  });
  const found = items.filter(({ shelf, foundWith }) => shelf === undefined && foundWith === undefined);
  const tableNames = treasure.flatMap(({ lines, aliases = [] }) => (lines ? [] : aliases.slice(0, 1)));
  const types = treasure.filter(({ lines }) => lines);
  const editNotes = new Set(
    [...items, ...treasure].flatMap(({ rolledOn }) => (rolledOn ? house.table(rolledOn).note : [])),
  );
  const referenceOf = perRecord((articles: readonly Article[]) => [
    ...articles,
    ...shelfArticles(shelves, setup, describe),
    ...treasureArticles(catalogue),
    ...magicArticles(catalogue, found, setup),
  ]);

  return {
    coins,
    smallest,
    shelves,
    resale: 0.5,
    magicExperience,
    bracketsLair,
    silverBends,
    entryOf,
    plainEntries: plainEntries(items),
    make: catalogue.make,
    makeEntry: catalogue.sampleOf,
    makesOf(item) {
      const entry = findItemEntry(items, item.name);
      const isSilverToo = setup.sellsSilver && entry?.base === undefined && !item.bonus && canBeSilver(item);
      const names = [item.name, ...(isSilverToo ? [`silver ${item.name}`] : [])];
      return entry?.graded ? names.flatMap((name) => [`poor ${name}`, name, `good ${name}`]) : names;
    },
    repairCost({ broken, base }) {
      const { price = 0 } = entryOf(base) ?? {};
      return broken === 'bent' ? 2 * (Number(price) || 0) : null;
    },
    magicNames: [...found.map(({ name }) => name), ...tableNames],
    treasureTypes: types.map(({ name }) => name),
    treasureEntries: types,
    treasureTables: catalogue.content.treasure.filter(
      (table) =>
        !table.lines && !table.replaces && (table.rolledOn !== undefined || rowsOf(catalogue, table).length > 0),
    ),
    rollTreasure(name, dice, level) {
      const source = { ...catalogue, level: setup.ignoresLevel ? undefined : level };
      const type = types.findLast((each) => each.name === name) ?? treasureEntryOf(source, name);
      const loot = rollTreasure(source, type ?? { id: name, name, lines: [] }, dice);
      return { ...loot, why: loot.why + [...editNotes].join('') };
    },
    describe,
    statsFrom: { weapon: ['damage'], armor: ['armorClass'], shield: ['armorClass'] },
    isBare: ({ armorClass = unarmored }) => armorClass === unarmored,
    loadOf: setup.loadOf ?? (() => null),
    warnings: (character) => [...warnOfHands(character), ...(setup.warnings?.(character) ?? [])],
    get reference() {
      return referenceOf(setup.articles);
    },
    onDawn: eatRations,
  };
}
