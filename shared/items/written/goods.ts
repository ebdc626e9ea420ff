import type { Dice } from '../../dice/source';
import { InputError } from '../../errors';
import { grouped } from '../../words';
import { withCount } from '../carrying';
import { formatMoney, payable } from '../coins';
import { keyOf, MIDDLING, MOST_AT_ONCE } from '../naming';
import type { Coin, Money } from '../rules';
import { AMOUNT, COIN, readAmount, readCoin, SUM } from './sums';
import { type Catalogue, findListed, type Named, splitArms, thingCalled } from './things';

export interface Cash {
  readonly coin: Coin;
  readonly count: number;
}

export type Goods = Cash | Named;

const pattern = (source: string, flags = ''): RegExp => new RegExp(source, `iu${flags}`);
const WORTH = String.raw`(?:worth|valued at|value(?: of|:)?|at|@)`;
const EACH = String.raw`(?:each|apiece|a piece|ea\b\.?)`;
const ONLY_SUMS = pattern(String.raw`^(?:${SUM}(?:,? (?:and |& |\+ )?|\.?$))+$`);
const COIN_FIRST = pattern(String.raw`^(${COIN}):? ?(${AMOUNT})$`);
const PRICE_AFTER = pattern(
  String.raw`^(.+?)[ ,:(=-]+(${EACH} )?(?:${WORTH} ?)?(?:about |a total of )?${SUM} ?(${EACH}|(?:in )?(?:total|all)|together|for (?:the )?(?:pair|set|lot))?\)?$`,
);
const PRICE_BEFORE = pattern(
  String.raw`^((?:\d+ ?[x×]? |an? |[a-z]{3,6} )??)(${AMOUNT})[ -]?([gscep]p) (?:worth of |of |in )?(.+)$`,
);
const LIST_BREAK = /(?:;|\n|,(?!\d{3}(?!\d)))(?![^(]*\))/;
const TREASURE_WORDS =
  /\b(?:gem(?:stone)?|jewel(?:le?ry|ry)?|rub(?:y|ie)|diamond|emerald|sapphire|pearl|opal|topaz(?:e)?|garnet|amethyst|necklace|bracelet|brooch(?:e)?|crown|tiara|chalice|goblet|statuette|idol|tapestr(?:y|ie))s?$/i;
const LONGEST_NAME = 190;
const COUNT_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const LENGTH = String.raw`ft\b|feet|foot|['’′"]|h(?:anded)?\b`;
const COUNT_BEFORE = pattern(
  String.raw`^(?:(?:quiver|case|pouch|bag) (?:of|with|w/) )?(${AMOUNT}(?= |[x×])|(?:an?|${COUNT_WORDS.join('|')})(?= ))(?: ?[x×] ?| )(?!${LENGTH}|handed)(?:(days?|weeks?)['’]?s? (?:of )?)?(.+)$`,
);
const COUNT_AFTER = pattern(String.raw`^(.+?),? ?(?:\(?(?<= |\()[x×] ?(\d+)\)?|\((\d+)(?: (days?|weeks?))?\))$`);
const CHARGES = /,? ?[([]?(?:with )?(\d+) (?:charges?|chgs?|ch\.?)(?: left| remaining)?[)\]]?$/i;

export function isCash(goods: Goods): goods is Cash {
  return 'coin' in goods;
}

function tidy(text: string): string {
  return text
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/^(?:[-*•·] |and |& )|\.$/gi, '')
    .trim();
}

function readCount(text: string, dice: Dice): { name: string; count?: number } {
  const [, before, unitBefore, after] = COUNT_BEFORE.exec(text) ?? [];
  const [, first, times, bracketed, unitAfter] = COUNT_AFTER.exec(text) ?? [];
  const written = (before ?? times ?? bracketed)?.toLowerCase();
  if (written === undefined) return { name: text };
  const number = /\d/.test(written) ? readAmount(written, dice) : Math.max(1, COUNT_WORDS.indexOf(written) + 1);
  const count = number * (/^week/i.test(unitBefore ?? unitAfter ?? '') ? 7 : 1);
  return { name: after ?? first ?? text, count };
}

function readCounted(rules: Catalogue, text: string, dice: Dice): Named {
  const [written = '', charges] = CHARGES.exec(text) ?? [];
  const { name, count } = readCount(text.slice(0, text.length - written.length) || text, dice);
  const named = thingCalled(rules, name, dice);
  const stated = { ...(count !== undefined && { count }), ...(charges !== undefined && { charges: Number(charges) }) };
  return { ...named, thing: { ...named.thing, ...stated } };
}

/** Anything with a price is treasure, unless it is the game's own gear or is enchanted. */
function priced(rules: Catalogue, text: string, sum: number, per: 'each' | 'all' | null, dice: Dice): Named {
  const { name, count = 1 } = readCount(text, dice);
  const listed = findListed(rules, name, dice);
  const { thing, doubt } = listed ? { thing: listed, doubt: undefined } : thingCalled(rules, name, dice);
  const isGear = thing.kind !== 'valuable' && (listed !== undefined || thing.bonus !== undefined);
  const value = per === 'each' ? sum : sum / count;
  const each = formatMoney(payable(value, rules.items), rules.items);
  const shared = `${withCount(name, count)} are taken to be worth ${each} each. Write "each" after the sum if it is for one.`;
  return {
    thing: isGear ? { ...thing, count, value } : { name, kind: 'valuable', count, value, weight: listed?.weight },
    known: true,
    doubt: count > 1 && per === null ? shared : isGear ? doubt : undefined,
  };
}

function withinLimits(goods: Goods): Goods {
  const { name = '', count = 1 } = isCash(goods) ? {} : goods.thing;
  if (name.length > LONGEST_NAME) throw new InputError(`An item’s name has at most ${LONGEST_NAME} characters.`);
  if (!Number.isInteger(count) || count < 1 || count > MOST_AT_ONCE)
    throw new InputError('Add from 1 to 1,000 of a thing at a time.');
  return goods;
}

/** One entry of a list: "300 gp 20 sp", "2 golden chalices, 500gp each", "mace of hate +1". */
export function readEntry(rules: Catalogue, written: string, dice: Dice): Goods[] {
  return goodsIn(rules, tidy(written), dice).map(withinLimits);
}

function goodsIn(rules: Catalogue, text: string, dice: Dice): Goods[] {
  const cash = (amount = '', coin = ''): Cash => ({
    coin: readCoin(coin, rules.items),
    count: readAmount(amount, dice),
  });
  const worth = (amount?: string, coin?: string): number => {
    const sum = cash(amount, coin);
    return sum.count * sum.coin.worth;
  };
  if (!text) throw new InputError('Name the item, such as "rope" or "long sword +1".');
  if (ONLY_SUMS.test(text)) return [...text.matchAll(pattern(SUM, 'g'))].map(([, amount, coin]) => cash(amount, coin));
  const coinFirst = COIN_FIRST.exec(text);
  if (coinFirst) return [cash(coinFirst[2], coinFirst[1])];
  const after = PRICE_AFTER.exec(text.replace(/^(.+) [x×] ?(\d+)$/i, '$2 $1'));
  if (after) {
    const [, name = '', eachBefore, amount, coin, qualifier] = after;
    const [, container] = /^(.+?) (?:of|with|holding|containing|holds|contains)$/i.exec(name) ?? [];
    if (container) return [readCounted(rules, container, dice), cash(amount, coin)];
    const isEach = eachBefore !== undefined || text.includes('@') || pattern(`^${EACH}`).test(qualifier ?? '');
    return [priced(rules, name, worth(amount, coin), isEach ? 'each' : qualifier ? 'all' : null, dice)];
  }
  const before = PRICE_BEFORE.exec(text);
  if (before) return [priced(rules, `${before[1] ?? ''}${before[4] ?? ''}`, worth(before[2], before[3]), 'each', dice)];
  const named = readCounted(rules, text, dice);
  const unpriced = !named.known && (TREASURE_WORDS.test(named.thing.name) || pattern(SUM).test(text));
  const doubt = `The ${named.thing.name} has no value yet. Write one after it, such as "worth 100 ${rules.items.coins[0].short}".`;
  return [unpriced ? { thing: { ...named.thing, kind: 'valuable' }, known: true, doubt } : named];
}

/** Whether the words after a comma go on describing the thing before it. */
function continues(rules: Catalogue, before: string, part: string): boolean {
  const sum = pattern(SUM).test(part);
  if (sum && pattern(String.raw`^(?:${WORTH} ?\d|${EACH} |${SUM} ?${EACH}$)`).test(part)) return true;
  if (ONLY_SUMS.test(part)) return TREASURE_WORDS.test(before) && !pattern(SUM).test(before);
  if (/^\+\d (?:vs|versus|against)\b|^\d+ charges?\b|^\d+ ?(?:ft\.?|feet|['’′])$/i.test(part)) return true;
  const { name } = readCount(`${before}, ${part}`, MIDDLING);
  const whole = findListed(rules, name);
  return whole !== undefined && (keyOf(whole.name) === keyOf(name) || whole.kind === 'scroll');
}

/** Cuts a list at its commas, but not within "rope, 50 ft" or "2 chalices, 500 gp each". */
export function splitList(rules: Catalogue, text: string): string[] {
  const entries: string[] = [];
  for (const part of text.split(LIST_BREAK).map(tidy).filter(Boolean)) {
    const before = entries.at(-1);
    if (before !== undefined && continues(rules, before, part)) entries[entries.length - 1] = `${before}, ${part}`;
    else entries.push(part);
  }
  return entries.flatMap((entry) => (findListed(rules, entry) ? entry : splitAtAnd(rules, entry)));
}

/** "Chain and shield" is two things, and so is "chain shield". A "gold and ruby ring worth 50 gp" is one. */
function splitAtAnd(rules: Catalogue, entry: string): string[] {
  const halves = entry.split(/ (?:and|&|plus) (?![^(]*\))/i);
  if (halves.length === 1) return splitArms(rules, entry);
  const isKnown = (half: string): boolean => pattern(SUM).test(half) || readCounted(rules, half, MIDDLING).known;
  const areApart = pattern(SUM).test(entry) ? halves.every(isKnown) : halves.some(isKnown);
  return areApart && readCounted(rules, entry, MIDDLING).thing.kind !== 'scroll' ? halves : [entry];
}

/** Coins and things as a module or a player writes them. Words that name nothing known stay together as one thing. */
export function readGoods(rules: Catalogue, text: string, dice: Dice): Goods[] {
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
