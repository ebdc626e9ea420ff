import { InputError } from '../../base/errors';
import type { Dice } from '../../dice/source';
import type { TreasureEntry } from '../../model/content/treasure';
import { nameKeyOf } from '../../packs/item-entries';
import type { ItemRules } from '../../rules/api/items';
import { MOST_AT_ONCE } from './item-names';
import { type Goods, isCash, readEntry, splitList } from './item-lists';
import { findListed, type ItemLookup } from './items';
import { AMOUNT, readAmount } from './sums';
import { forEachOf, isConditional, takeLines, type WrittenLine } from './treasure-lines';

const MOST_ROLLS = 100;

/** The limit on rolls for individual monsters. It is below the hoard's limit, to leave room for the lair's types. */
const MOST_PURSES = 80;

/** The word in "a pouch" or "A Potion of Healing", which is not type A. */
const ARTICLE = /(?<!% |type )\ba (?!(?:in|and|or|plus|each|only|lair)\b)(?=\p{L}{2}|\d|\+\d)/giu;

const AFTER_TYPE = /(?<=\b[A-Z](?: ?[x×] ?\d+)?) (?:\+|plus|and) /g;

const TYPE_WITH_REMARK = /^[A-Z](?: ?[x×] ?\d+)?(?:$| ?[(/[])/;

interface TreasureRolls {
  /** One entry for each roll. */
  readonly types: string[];
  readonly sums: { readonly dice: string; readonly coin: string }[];
  readonly unknown: string[];
  /** The chance in percent of those rolls that are not certain, by their place in `types`. */
  chances?: Record<number, number>;
  /** Rolls on tables, and sums that have a chance or are for each creature. */
  lines?: WrittenLine[];
}

const wordsOfType = ({ id, name, aliases = [] }: TreasureEntry): string[] => [name, id, ...aliases];

function isTypeCalled(type: TreasureEntry, word: string): boolean {
  return wordsOfType(type).some((each) => each.toLowerCase() === word.toLowerCase());
}

/** Matches the names of these types as whole words, the longest first. */
function typePattern(types: readonly TreasureEntry[], fits: (word: string) => boolean): RegExp {
  const words = types
    .flatMap(wordsOfType)
    .filter(fits)
    .toSorted((a, b) => b.length - a.length);
  const any = words.map((word) => word.replace(/[.*+?^${}()|[\]\\/]/g, '\\$&')).join('|') || '(?!)';
  return new RegExp(String.raw`(?<![\p{L}\d])(?:${any})(?!(?![xX]\d)[\p{L}\d])`, 'giu');
}

/** The treasure types that a group of `count` monsters carries. Some types are rolled once for each monster. */
export function treasureOfBand({ treasureEntries, bracketsLair }: ItemRules, stated: string, count: number): string {
  const personal = treasureEntries.filter(({ perCreature }) => perCreature);
  const carried = stated.replace(/(?<=\S) ?\(([^()]+)\)/g, (whole, word: string) =>
    bracketsLair && treasureEntries.some((type) => !type.perCreature && isTypeCalled(type, word)) ? '' : whole,
  );
  const purse = new RegExp(String.raw`(${typePattern(personal, () => true).source})(?: ?[x×*] ?(\d+))?`, 'giu');
  const most = Math.floor(MOST_PURSES / (carried.match(purse)?.length ?? 1));
  return forEachOf(carried, count).replace(purse, (whole, type: string, each?: string) =>
    count > 1 ? `${type}×${Math.min(most, Number(each ?? 1) * count)}` : whole,
  );
}

/** Reads "O, R", "Hx10", "Q×3, S (nest)", "30% V", "C + 2d6x10 gp" or "1d8 gems (25%)". */
export function readTypes(stated: string, rules: ItemRules): TreasureRolls {
  const { treasureEntries, coins } = rules;
  const { lines, rest: text } = takeLines(
    stated,
    rules,
    (line) => isConditional(line) || line.finds.some(({ isCoin }) => !isCoin),
  );
  const rolls: TreasureRolls = { types: [], sums: [], unknown: [], ...(lines.length > 0 && { lines }) };
  // A longer name is first turned into one word, so that none of its parts is taken for a letter or a coin.
  const longNames = typePattern(treasureEntries, (word) => word.length > 1);
  let rest = text
    .replace(longNames, (word) => `§${treasureEntries.findLastIndex((type) => isTypeCalled(type, word))}§`)
    .replace(/(?<=\d),(?=\d{3})/g, '')
    .replace(ARTICLE, '');
  for (const { name, short } of coins) {
    rest = rest.replace(
      new RegExp(
        String.raw`(?<![\w-])((?:\d+-|\d*d)?\d+(?:\+\d+)?(?: ?[x×*] ?(?:\d*d)?\d+)?) ?(?:${short}|${name})\b`,
        'gi',
      ),
      (_, dice: string) => {
        rolls.sums.push({ dice, coin: name });
        return ',';
      },
    );
  }
  const words = rest
    .replace(/ ?[x×*] ?(?=\d)/gi, '×')
    .replace(/% (?=§|[a-z](?![a-z]))/gi, '%')
    .replace(/\b(?:treasures?|types?|and|in|lairs?|nests?|each|individuals?|none|nil)\b/gi, ' ')
    .split(/[\s,;+&/()[\].]+/)
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  for (const word of words) {
    const [, chance, letter = '', place, times = '1'] =
      /^(?:(\d{1,2})%)?(?:([\p{L}\d])|§(\d+)§)(?:×(\d+))?$/iu.exec(word) ?? [];
    const type = place
      ? treasureEntries[Number(place)]
      : treasureEntries.findLast((each) => isTypeCalled(each, letter));
    if (!type) rolls.unknown.push(word);
    else if (rolls.types.length + Number(times) > MOST_ROLLS)
      throw new InputError(`One hoard takes at most ${MOST_ROLLS} rolls on the treasure types.`);
    else
      for (let left = Number(times); left > 0; left--) {
        if (chance) (rolls.chances ??= {})[rolls.types.length] = Number(chance);
        rolls.types.push(type.name);
      }
  }
  return rolls;
}

interface TableRolls {
  readonly table: TreasureEntry;
  readonly count: number;
}

const COUNTED_TABLE = new RegExp(String.raw`^(?:(${AMOUNT}) )?(.+?)(?: ?[x×] ?(\d+))?$`, 'iu');

/** Reads "potions", "1d4 gems" or "rings x2". A word that is also an item, as "2 swords" is, must be the table's name. */
function readTable(rules: ItemLookup, text: string, dice: Dice): TableRolls | undefined {
  const [, before, words = '', after] = COUNTED_TABLE.exec(text) ?? [];
  const key = nameKeyOf(words);
  const isItem = (): boolean => findListed(rules, words) !== undefined;
  const table = rules.items.treasureTables.find(({ id, name, aliases = [] }) => {
    const keys = [name, ...aliases].map(nameKeyOf);
    return keys.includes(key) || ((keys.includes(`${key}s`) || nameKeyOf(id) === key) && !isItem());
  });
  if (!table || rules.items.treasureEntries.some((type) => isTypeCalled(type, words))) return undefined;
  const count = readAmount(before ?? after ?? '1', dice);
  if (count > MOST_AT_ONCE) throw new InputError('One hoard takes at most 1,000 rolls on a table.');
  return { table, count: Math.floor(count) };
}

/** Separates chances, rolls on tables, and named items, such as "ruby worth 500 gp", from the treasure types and sums in the same text. */
export function readNamedItems(
  rules: ItemLookup,
  text: string,
  dice: Dice,
): { named: Goods[]; tables: TableRolls[]; lines: WrittenLine[]; rest: string } {
  const { lines, rest: certain } = takeLines(text, rules.items);
  const tables: TableRolls[] = [];
  const entries = splitList(rules, certain.replace(AFTER_TYPE, ', ')).flatMap((entry) => {
    const rolls = readTable(rules, entry, dice);
    if (rolls) {
      tables.push(rolls);
      return [];
    }
    const { types, sums, unknown, lines: counted } = readTypes(entry, rules.items);
    const isTypeOrSum = (unknown.length === 0 && !counted) || TYPE_WITH_REMARK.test(entry);
    const goods = isTypeOrSum ? [] : readEntry(rules, entry, dice);
    const isKnown = goods.some((each) => isCash(each) || each.known);
    const isLikely = goods.some((each) => isCash(each) || (each.doubt ?? each.thing.count) !== undefined);
    return { entry, goods, isKnown, isLikely: isLikely || sums.length > 0, hasTypes: !isKnown && types.length > 0 };
  });
  // An unknown name counts as an item in a list of items, and as a mistake in a list of treasure types.
  const isListOfThings =
    !entries.some(({ hasTypes }) => hasTypes) && entries.some(({ isKnown, isLikely }) => isKnown || isLikely);
  const named = entries.filter(({ goods, isKnown }) => goods.length > 0 && (isListOfThings || isKnown));
  const others = entries.filter((each) => !named.includes(each));
  return {
    named: named.flatMap(({ goods }) => goods),
    tables,
    lines,
    rest: others.map(({ entry }) => entry).join(', '),
  };
}
