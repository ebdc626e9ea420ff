import { InputError } from '../../base/errors';
import { grouped } from '../../base/words';
import type { Dice } from '../../dice/source';
import { nameKeyOf } from '../../packs/item-entries';
import type { Coin, Money } from '../../rules/api/items';
import { withCount } from '../items/carrying';
import { formatMoney, payable } from '../items/coins';
import { AVERAGE_DICE } from '../items/variants';
import { MOST_AT_ONCE } from './item-names';
import { withDigits } from './number-words';
import { AMOUNT, COIN, readAmount, readCoin, SUM } from './sums';
import { type ItemLookup, findListed, isSortAndTitle, type ParsedItem, splitArms, readItem } from './items';

export interface Cash {
  readonly coin: Coin;
  readonly count: number;
}

export type Goods = Cash | ParsedItem;

const pattern = (source: string, flags = ''): RegExp => new RegExp(source, `iu${flags}`);
const WORTH = String.raw`(?:worth|valued at|value(?: of|:)?|at|@)`;
const EACH = String.raw`(?:each|apiece|a piece|ea\b\.?)`;
const ONLY_SUMS = pattern(String.raw`^(?:${SUM}(?:,? (?:and |& |\+ )?|\.?$))+$`);
const COIN_FIRST = String.raw`(${COIN}):? ?(${AMOUNT})`;
const ONLY_COINS_FIRST = pattern(String.raw`^(?:${COIN_FIRST}(?: |$))+$`);
/** Matches where coins are kept, as in "50 gp in a sack", which is ignored. */
const WHERE_COINS_LIE = pattern(
  String.raw`(?<=${SUM}) (?:in (?:coins?|cash)|(?:hidden )?(?:in|under) (?:an?|the|his|her|its) \D+)$`,
);
const CONTAINER = pattern(
  String.raw`^((?:.+? )??(?:bag|sack|pouch|purse|chest|coffer|box|strongbox|casket|urn|jar|pot|barrel|crate)(?:e?s)?(?: \([^)]*\))?) (each )?(?:of|with|holding|containing|holds?|contains?|has) (.+)$`,
);
/** A sum after a casket is its price, but after a purse it is what the purse holds. */
const COINS_IN_BRACKETS = pattern(String.raw`^((?:an? |belt |coin )*(?:pouch|purse)) \((${SUM}.*)\)$`);
const ONE_PRICE = String.raw`(?:(\d+) ?(?:[x×@]|at|worth) ?)?(\d{1,3}(?:,\d{3})+|\d+)(?: ?(${COIN}))?(?: ${EACH})?`;
const PRICES = String.raw`${ONE_PRICE}(?:(?:,? and |, ?|/)${ONE_PRICE})+`;
const PRICE_LIST = pattern(String.raw`^(.+?) ?\((?:${WORTH} )?(${PRICES})\)$`);
const OPEN_PRICE_LIST = pattern(
  String.raw`(?<=(?:^|[,;\n] ?|and )(\w+) \p{L}[\p{L} -]*)(?:,? ${WORTH}|:) (${PRICES})`,
  'g',
);
const PRICE_AFTER = pattern(
  String.raw`^(.+?)[ ,:(=-]+(${EACH} )?(?:${WORTH} ?)?(?:about |a total of )?${SUM}(?: value| worth)? ?(${EACH}|(?:in )?(?:total|all)|together|for (?:the )?(?:pair|set|lot))?\)?$`,
);
const PRICE_BEFORE = pattern(
  String.raw`^((?:\d+ ?[x×]? |an? |[a-z]{3,6} )??)(${AMOUNT})[ -]?([gscep]p) (?:worth of |of |in )?(.+)$`,
);
/** A full stop ends an entry too, unless it shortens a word. */
const LIST_BREAK = /(?:;|\n|,(?!\d{3}(?!\d))|(?<!\b(?:[A-Za-z]|[Ff]t|[Vv]s|[Pp]rot|St|lbs?))\. (?=[A-Z\d]))(?![^(]*\))/;
const WITH_SHOT =
  /^(.*(?:bow|sling)(?: \+\d)?) (?:with |w\/ ?|\()(\d+ (?:\S+ )?(?:arrow|bolt|quarrel|stone|bullet)s)\)?$/i;
const TREASURE_WORDS =
  /\b(?:gem(?:stone)?|jewel(?:le?ry|ry)?|rub(?:y|ie)|diamond|emerald|sapphire|pearl|opal|topaz(?:e)?|garnet|amethyst|necklace|bracelet|brooch(?:e)?|crown|tiara|chalice|goblet|statuette|idol|tapestr(?:y|ie))s?$/i;
const LONGEST_NAME = 190;
const LENGTH = String.raw`ft\b|feet|foot|['’′"]|h(?:anded)?\b`;
const COUNT_BEFORE = pattern(
  String.raw`^(?:(?:quiver|case|pouch|bag) (?:of|with|w/) )?(${AMOUNT}(?= |[x×])|an?(?= ))(?: ?[x×] ?| )(?!${LENGTH}|handed)(?:(days?|weeks?)['’]?s? (?:of )?)?(.+)$`,
);
const COUNT_AFTER = pattern(
  String.raw`^(.+?),? ?(?:\(?(?<= |\()[x×] ?(\d+)\)?|\((?:(?:iron|standard), )?(\d+)(?: (days?|weeks?))?\))$`,
);
const CHARGES = /,? ?[([]?(?:with )?(\d+) (?:charges?|chgs?|ch\.?)(?: left| remaining)?[)\]]?$/i;

export function isCash(goods: Goods): goods is Cash {
  return 'coin' in goods;
}

export function doubtsAbout(goods: readonly Goods[]): string[] {
  return goods.flatMap((each) => (isCash(each) ? [] : (each.doubt ?? [])));
}

function tidy(rules: ItemLookup, text: string): string {
  const plain = text
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(?:[-*•·] |and |& |plus |(?:in|inside|within|under|beneath) [\p{L} ]+? (?:is|are|lies?) )|\.$/giu, '')
    .trim();
  const counted = withDigits(plain);
  // A listed name may itself begin with a number, as the nine lives stealer does.
  return counted !== plain && findListed(rules, plain) ? plain : counted;
}

function readCount(text: string, dice: Dice): { name: string; count?: number } {
  const [, before, unitBefore, after] = COUNT_BEFORE.exec(text) ?? [];
  const [, first, times, bracketed, unitAfter] = COUNT_AFTER.exec(text) ?? [];
  const written = (before ?? times ?? bracketed)?.toLowerCase();
  if (written === undefined) return { name: text };
  const number = /\d/.test(written) ? readAmount(written, dice) : 1;
  const count = number * (/^week/i.test(unitBefore ?? unitAfter ?? '') ? 7 : 1);
  return { name: after ?? first ?? text, count };
}

function readCounted(rules: ItemLookup, text: string, dice: Dice): ParsedItem {
  const [written = '', charges] = CHARGES.exec(text) ?? [];
  const { name, count } = readCount(text.slice(0, text.length - written.length) || text, dice);
  const named = readItem(rules, name, dice);
  const stated = { ...(count !== undefined && { count }), ...(charges !== undefined && { charges: Number(charges) }) };
  return { ...named, thing: { ...named.thing, ...stated } };
}

/** Anything with a price is treasure, unless it is the game's own gear or is enchanted. */
function readPriced(rules: ItemLookup, text: string, sum: number, per: 'each' | 'all' | null, dice: Dice): ParsedItem {
  const { name, count = 1 } = readCount(text, dice);
  const listed = findListed(rules, name, dice);
  const { thing: item, doubt } = listed ? { thing: listed, doubt: undefined } : readItem(rules, name, dice);
  const isGear = item.kind !== 'valuable' && (listed !== undefined || item.bonus !== undefined);
  const value = per === 'each' ? sum : sum / count;
  const each = formatMoney(payable(value, rules.items), rules.items);
  const shared = `${withCount(name, count)} are taken to be worth ${each} each. Write "each" after the sum if it is for one.`;
  return {
    thing: isGear ? { ...item, count, value } : { name, kind: 'valuable', count, value, weight: listed?.weight },
    known: true,
    doubt: count > 1 && per === null ? shared : isGear ? doubt : undefined,
  };
}

/** The counts and sums in "2 x 100 gp, 3 x 50 gp" or "10, 50 and 100 gp". A sum with no coin has the next one's. */
function pricesIn(list: string): { count: number; amount: string; coin: string | undefined }[] {
  const prices = [...list.matchAll(pattern(ONE_PRICE, 'g'))];
  return prices.map(([, count = 1, amount = ''], at) => ({
    count: Number(count),
    amount,
    coin: prices.slice(at).find((price) => price[3])?.[3],
  }));
}

function countOf(prices: readonly { count: number }[]): number {
  return prices.reduce((sum, { count }) => sum + count, 0);
}

/** "4 gems (10, 50, 100 and 500 gp)" is four things with a price each. */
function readPriceList(rules: ItemLookup, text: string, dice: Dice): ParsedItem[] | undefined {
  const [, things = '', list = ''] = PRICE_LIST.exec(text) ?? [];
  const prices = pricesIn(list);
  if (!prices.at(-1)?.coin) return undefined;
  const { name, count = countOf(prices) } = readCount(things, dice);
  const doubt = `${things} has prices for ${countOf(prices)}, so that many are added.`;
  return prices.map(({ count: some, amount, coin = '' }, at) => ({
    ...readPriced(rules, `${some} ${name}`, readAmount(amount, dice) * readCoin(coin, rules.items).worth, 'each', dice),
    ...(at === 0 && count !== countOf(prices) && { doubt }),
  }));
}

function multiplied(goods: Goods, times: number): Goods {
  if (isCash(goods)) return { ...goods, count: goods.count * times };
  return { ...goods, thing: { ...goods.thing, count: (goods.thing.count ?? 1) * times } };
}

/** "A coffer holding 3 gems worth 50 gp each", "3 sacks of 100 gp each", "purse (5 gp, 12 sp)". */
function readContainer(rules: ItemLookup, text: string, dice: Dice): Goods[] | undefined {
  const [, outer, eachBefore, inner = ''] = CONTAINER.exec(text.replace(COINS_IN_BRACKETS, '$1 with $2')) ?? [];
  const within = tidy(rules, inner);
  if (outer === undefined || !/^(?:\d|an? )/i.test(within) || findListed(rules, text)) return undefined;
  const [container, ...others] = goodsIn(rules, outer, dice);
  if (!container || isCash(container) || others.length > 0) return undefined;
  const coins = within.replace(pattern(` ${EACH}$`), '');
  const isEach = eachBefore !== undefined || (coins !== within && ONLY_SUMS.test(coins));
  const { count = 1 } = container.thing;
  const times = isEach ? Math.min(count, MOST_AT_ONCE) : 1;
  // Dice for coins are rolled for each container.
  const contents = ONLY_SUMS.test(coins)
    ? Array.from({ length: times }, () => goodsIn(rules, coins, dice)).flat()
    : goodsIn(rules, within, dice).map((each) => (times > 1 ? multiplied(each, times) : each));
  const doubt = `The ${outer} are taken to hold ${within} in all. Write "each" if that is for one.`;
  return [count > 1 && !isEach ? { ...container, doubt } : container, ...contents];
}

function withinLimits(goods: Goods): Goods {
  const { name = '', count = 1 } = isCash(goods) ? {} : goods.thing;
  if (name.length > LONGEST_NAME) throw new InputError(`An item’s name has at most ${LONGEST_NAME} characters.`);
  if (!Number.isInteger(count) || count < 1 || count > MOST_AT_ONCE)
    throw new InputError('Add from 1 to 1,000 of a thing at a time.');
  return goods;
}

/** One entry of a list: "300 gp 20 sp", "2 golden chalices, 500gp each", "mace of hate +1". */
export function readEntry(rules: ItemLookup, written: string, dice: Dice): Goods[] {
  return goodsIn(rules, tidy(rules, written), dice).map(withinLimits);
}

/** Whether each of several has its own roll, as for where a map leads or a wand's charges. */
function isRolledSingly({ items }: ItemLookup, { map, charges, base, kind, tags }: ParsedItem['thing']): boolean {
  if (map !== undefined) return true;
  if (kind === 'ammunition' || !tags?.includes('magic')) return false;
  return charges !== undefined || items.entryOf(base)?.variants !== undefined;
}

function goodsIn(rules: ItemLookup, text: string, dice: Dice): Goods[] {
  const cash = (amount = '', coin = ''): Cash => ({
    coin: readCoin(coin, rules.items),
    count: readAmount(amount, dice),
  });
  const worth = (amount?: string, coin?: string): number => {
    const sum = cash(amount, coin);
    return sum.count * sum.coin.worth;
  };
  if (!text) throw new InputError('Name the item, such as "rope" or "long sword +1".');
  const sums = text.replace(WHERE_COINS_LIE, '');
  if (ONLY_SUMS.test(sums)) return [...sums.matchAll(pattern(SUM, 'g'))].map(([, amount, coin]) => cash(amount, coin));
  if (ONLY_COINS_FIRST.test(text))
    return [...text.matchAll(pattern(COIN_FIRST, 'g'))].map(([, coin, amount]) => cash(amount, coin));
  const several = readContainer(rules, sums, dice) ?? readPriceList(rules, text, dice);
  if (several) return several;
  const after = PRICE_AFTER.exec(text.replace(/^(.+) [x×] ?(\d+)$/i, '$2 $1'));
  if (after) {
    const [, name = '', eachBefore, amount, coin, qualifier] = after;
    const [, container] = /^(.+?) (?:of|with|holding|containing|holds|contains)$/i.exec(name) ?? [];
    if (container) return [readCounted(rules, container, dice), cash(amount, coin)];
    const isEach = eachBefore !== undefined || text.includes('@') || pattern(`^${EACH}`).test(qualifier ?? '');
    const one = readPriced(rules, name, worth(amount, coin), isEach ? 'each' : qualifier ? 'all' : null, dice);
    const isUnclear = (isEach && one.thing.count === 1 && !/^\d/.test(name)) || /\d ?[gscep]p\b/i.test(name);
    const doubt = `"${text}" is taken as ${describeGoods(one, rules.items)}. List each thing with its own count and price.`;
    return [isUnclear ? { ...one, doubt } : one];
  }
  // In "3 100 gp gems" the space parts a count from a price, and no thousands.
  const before = PRICE_BEFORE.exec(text.replace(/^(\d+) (?=\d{3}[ -]?[gscep]p (?!worth |of |in ))/i, '$1 x '));
  if (before)
    return [readPriced(rules, `${before[1] ?? ''}${before[4] ?? ''}`, worth(before[2], before[3]), 'each', dice)];
  const named = readCounted(rules, text, dice);
  const { count = 1 } = named.thing;
  if (count > 1 && count <= MOST_AT_ONCE && isRolledSingly(rules, named.thing))
    return Array.from({ length: count }, (_, at) => {
      const each = at === 0 ? named : readCounted(rules, text, dice);
      return { ...each, thing: { ...each.thing, count: 1 } };
    });
  const unpriced = !named.known && (TREASURE_WORDS.test(named.thing.name) || pattern(SUM).test(text));
  const doubt = `The ${named.thing.name} has no value yet. Write one after it, such as "worth 100 ${rules.items.coins[0].short}".`;
  return [unpriced ? { thing: { ...named.thing, kind: 'valuable' }, known: true, doubt } : named];
}

/** Whether the words after a comma go on describing the thing before it. */
function continues(rules: ItemLookup, before: string, part: string): boolean {
  const sum = pattern(SUM).test(part);
  if (sum && pattern(String.raw`^(?:${WORTH} ?\d|${EACH} |${SUM} ?${EACH}$)`).test(part)) return true;
  if (ONLY_SUMS.test(part)) return TREASURE_WORDS.test(before) && !pattern(SUM).test(before);
  if (/^\+\d (?:vs|versus|against)\b|^\d+ charges?\b|^\d+ ?(?:ft\.?|feet|['’′])$/i.test(part)) return true;
  if (/\+\d/.test(before) && isSortAndTitle(rules, before, part)) return true;
  const { name } = readCount(`${before}, ${part}`, AVERAGE_DICE);
  if (/^scroll:/i.test(name)) return readItem(rules, name, AVERAGE_DICE).thing.kind === 'scroll';
  const whole = findListed(rules, name);
  return whole !== undefined && (nameKeyOf(whole.name) === nameKeyOf(name) || whole.kind === 'scroll');
}

/** In "3 gems worth 10, 50 and 100 gp, 200 sp", as many sums as there are things are their prices. */
function withPricesBracketed(text: string): string {
  return text.replace(OPEN_PRICE_LIST, (whole, written: string, list: string) => {
    const count = parseInt(withDigits(`${written} things`), 10);
    const ends = [...list.matchAll(pattern(ONE_PRICE, 'g'))].map((price) => price.index + price[0].length);
    const end = ends.slice(1).find((each) => countOf(pricesIn(list.slice(0, each))) === count);
    return end === undefined ? whole : ` (${list.slice(0, end)})${list.slice(end)}`;
  });
}

/** Joins the parts of a magic item's name, as in "sword -1, cursed" or "dagger +2, +3 vs orcs, goblins, and kobolds". */
function withMagicJoined(rules: ItemLookup, parts: readonly string[]): string[] {
  const joined: string[] = [];
  for (let at = 0; at < parts.length;) {
    const nameOf = (length: number): string => parts.slice(at, at + length).join(', ');
    const isOne = (length: number): boolean => {
      if (at + length > parts.length) return false;
      const { name } = readCount(nameOf(length).replace(CHARGES, ''), AVERAGE_DICE);
      const item = findListed(rules, name);
      return (
        item?.notes !== undefined && item.tags?.includes('magic') === true && !findListed(rules, parts[at + 1] ?? '')
      );
    };
    const length = [4, 3, 2].find(isOne) ?? 1;
    joined.push(nameOf(length));
    at += length;
  }
  return joined;
}

/** Cuts a list at its commas, but not within "rope, 50 ft" or "2 chalices, 500 gp each". */
export function splitList(rules: ItemLookup, text: string): string[] {
  const entries: string[] = [];
  const parts = withPricesBracketed(text)
    .split(LIST_BREAK)
    .map((part) => tidy(rules, part))
    .filter(Boolean);
  for (const part of withMagicJoined(rules, parts)) {
    const before = entries.at(-1);
    if (before !== undefined && continues(rules, before, part)) entries[entries.length - 1] = `${before}, ${part}`;
    else entries.push(part);
  }
  return entries.flatMap((entry) => (findListed(rules, entry) ? entry : splitAtAnd(rules, entry)));
}

/** "Chain and shield" is two things, and so is "chain shield". A "gold and ruby ring worth 50 gp" is one. */
function splitAtAnd(rules: ItemLookup, entry: string): string[] {
  const halves = entry
    .replace(WITH_SHOT, '$1 and $2')
    .split(/ (?:and|&|plus|\+(?! \d$)) (?![^(]*\))/i)
    .map((part) => tidy(rules, part));
  if (halves.length === 1) return splitArms(rules, entry);
  const isKnown = (half: string): boolean => pattern(SUM).test(half) || readCounted(rules, half, AVERAGE_DICE).known;
  const areApart = pattern(SUM).test(halves.at(-1) ?? '') ? halves.every(isKnown) : halves.some(isKnown);
  return areApart && readCounted(rules, entry, AVERAGE_DICE).thing.kind !== 'scroll' ? halves : [entry];
}

/** Coins and things as a module or a player writes them. Words that name nothing known stay together as one thing. */
export function readGoods(rules: ItemLookup, text: string, dice: Dice): Goods[] {
  const goods = splitList(rules, text).flatMap((entry) => readEntry(rules, entry, dice));
  const isList = goods.some((each) => isCash(each) || each.known || each.thing.count !== undefined);
  return isList ? goods : readEntry(rules, text, dice);
}

export function describeGoods(goods: Goods, money: Money): string {
  if (isCash(goods)) return `${grouped(goods.count)} ${goods.coin.short}`;
  const { name, count = 1, kind, value } = goods.thing;
  const worth = kind === 'valuable' && value ? ` worth ${formatMoney(value, money)}${count > 1 ? ' each' : ''}` : '';
  return withCount(name, count) + worth;
}
