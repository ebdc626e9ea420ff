import { InputError } from '../../base/errors';
import { tryParseDice } from '../../dice/parse';
import { explainRoll, roll } from '../../dice/roll';
import type { Dice } from '../../dice/source';
import type { Holdings } from '../../model/content/item';
import type { TreasureEntry } from '../../model/content/treasure';
import type { CommandContext } from '../../rules/api/context';
import type { ItemRules, Money } from '../../rules/api/items';
import { stow, withCount } from './carrying';
import { addCoins, formatCoins, receive } from './coins';
import { type Goods, isCash, readEntry, splitList } from './written/goods';
import type { Catalogue } from './written/things';

const MOST_ROLLS = 100;
/** Leaves room for a lair's types among the rolls that one hoard can take. */
const MOST_PURSES = 80;
const MOST_NAMED = 8;
/** The word in "a pouch" or "A Potion of Healing", which is not type A. */
const ARTICLE = /(?<!% |type )\ba (?!(?:in|and|or|plus|each|only|lair)\b)(?=\p{L}{2}|\d|\+\d)/giu;
const AFTER_TYPE = /(?<=\b[A-Z](?: ?[x×] ?\d+)?) (?:\+|plus|and) /g;
const TYPE_WITH_REMARK = /^[A-Z](?: ?[x×] ?\d+)?(?:$| ?[(/[])/;

interface Order {
  /** One entry for each roll. */
  readonly types: string[];
  readonly sums: { readonly dice: string; readonly coin: string }[];
  readonly unknown: string[];
  /** The chance in percent of those rolls that are not certain, by their place in `types`. */
  chances?: Record<number, number>;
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

/** The treasure that a band of so many has with it. Some types are rolled for each creature. */
export function treasureOfBand({ treasureEntries, bracketsLair }: ItemRules, stated: string, count: number): string {
  const personal = treasureEntries.filter(({ perCreature }) => perCreature);
  const carried = stated.replace(/(?<=\S) ?\(([^()]+)\)/g, (whole, word: string) =>
    bracketsLair && treasureEntries.some((type) => !type.perCreature && isTypeCalled(type, word)) ? '' : whole,
  );
  const purse = new RegExp(String.raw`(${typePattern(personal, () => true).source})(?: ?[x×*] ?(\d+))?`, 'giu');
  const most = Math.floor(MOST_PURSES / (carried.match(purse)?.length ?? 1));
  return carried.replace(purse, (whole, type: string, each?: string) =>
    count > 1 ? `${type}×${Math.min(most, Number(each ?? 1) * count)}` : whole,
  );
}

/** Reads "O, R", "Hx10", "Q×3, S (nest)", "30% V" or "C + 2d6x10 gp". */
export function readTypes(text: string, { treasureEntries, coins }: ItemRules): Order {
  const order: Order = { types: [], sums: [], unknown: [] };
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
        order.sums.push({ dice, coin: name });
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
    if (!type) order.unknown.push(word);
    else if (order.types.length + Number(times) > MOST_ROLLS)
      throw new InputError(`One hoard takes at most ${MOST_ROLLS} rolls on the treasure types.`);
    else
      for (let left = Number(times); left > 0; left--) {
        if (chance) (order.chances ??= {})[order.types.length] = Number(chance);
        order.types.push(type.name);
      }
  }
  return order;
}

/** Parts the things that are named, such as "ruby worth 500 gp", from the types and sums that stand among them. */
export function readNamed(rules: Catalogue, text: string, dice: Dice): { named: Goods[]; rest: string } {
  const entries = splitList(rules, text.replace(AFTER_TYPE, ', ')).map((entry) => {
    const { types, sums, unknown } = readTypes(entry, rules.items);
    const isOrder = unknown.length === 0 || TYPE_WITH_REMARK.test(entry);
    const goods = isOrder ? [] : readEntry(rules, entry, dice);
    const isKnown = goods.some((each) => isCash(each) || each.known);
    const isLikely = goods.some((each) => isCash(each) || (each.doubt ?? each.thing.count) !== undefined);
    return { entry, goods, isKnown, isLikely: isLikely || sums.length > 0, hasTypes: !isKnown && types.length > 0 };
  });
  // In a list of things, a name that the game lacks is one more thing. Among types, it is a slip.
  const isListOfThings =
    !entries.some(({ hasTypes }) => hasTypes) && entries.some(({ isKnown, isLikely }) => isKnown || isLikely);
  const named = entries.filter(({ goods, isKnown }) => goods.length > 0 && (isListOfThings || isKnown));
  const others = entries.filter((each) => !named.includes(each));
  return { named: named.flatMap(({ goods }) => goods), rest: others.map(({ entry }) => entry).join(', ') };
}

/** Rolls into a hoard, with a line in the log for each roll. Returns a warning about whatever could not be rolled. */
export function fillHoard(context: CommandContext, hoard: Holdings, text: string): string | undefined {
  const { rollerDice: dice, log } = context;
  const rules = context.rules.items;
  const { named, rest } = readNamed(context.rules, text, dice);
  for (const each of named) {
    if (isCash(each)) addCoins(hoard, each.coin.name, each.count);
    else stow(hoard, each.thing);
    if (!isCash(each) && each.doubt)
      log({ kind: 'note', who: each.thing.name, did: 'needs checking', warning: each.doubt });
  }
  const { types, sums, unknown, chances } = readTypes(rest, rules);
  const warning = `There is no treasure type ${unknown.join(' or ')} in this game. Use ${rules.treasureTypes.join(', ')}, or a sum such as 2d6x10 ${rules.coins[0].short}.`;
  if (unknown.length > 0 && types.length + sums.length === 0 && isEmpty(hoard)) throw new InputError(warning);
  for (const [at, type] of types.entries()) {
    const chance = chances?.[at];
    if (chance !== undefined) {
      const face = dice.roll(100);
      const why = `d100 ${face}, there on ${chance} or less`;
      log({
        kind: 'treasure',
        about: type,
        success: face <= chance,
        did: `Treasure type ${type}`,
        what: face <= chance ? 'is there' : 'is not there',
        why,
      });
      if (face > chance) continue;
    }
    const { coins, things, why, filledIn } = rules.rollTreasure(type, dice);
    for (const [coin, count] of Object.entries(coins)) addCoins(hoard, coin, count);
    for (const thing of things) stow(hoard, thing);
    log({
      kind: 'treasure',
      about: type,
      did: `Treasure type ${type}`,
      what: filledIn ? '(filled in)' : undefined,
      why,
    });
  }
  for (const sum of sums) {
    const expression = tryParseDice(sum.dice);
    if (!expression) throw new InputError(`"${sum.dice}" is not a number of coins that can be rolled.`);
    const rolled = roll(expression, dice);
    addCoins(hoard, sum.coin, rolled.total);
    if (rolled.dice.length > 0) log({ kind: 'treasure', did: `Coins of ${sum.coin}`, why: explainRoll(rolled) });
  }
  return unknown.length > 0 ? warning : undefined;
}

export function isEmpty({ gear, coins }: Holdings): boolean {
  return gear.length === 0 && !Object.values(coins).some(Boolean);
}

/** What it holds, in a line, for the referee. */
export function summarise(holder: Holdings, money: Money): string {
  const coins = Object.values(holder.coins).some(Boolean) ? [formatCoins(holder, money)] : [];
  const things = holder.gear.map(({ name, count }) => withCount(name, count));
  const more = things.length - MOST_NAMED;
  return (
    [...coins, ...(more > 1 ? [...things.slice(0, MOST_NAMED), `and ${more} more`] : things)].join(', ') || 'nothing'
  );
}

/**
 * Deals out the coins and valuables as evenly as whole pieces allow: the dearest piece first, each to whoever
 * has had least. Returns the worth of each share.
 */
export function shareOut(hoard: Holdings, takers: readonly Holdings[], money: Money): number[] {
  const shares = takers.map((taker) => ({ taker, worth: 0 }));
  const deal = (count: number, each: number, hand: (taker: Holdings, pieces: number) => void): void => {
    const pieces = levelled(
      shares.map(({ worth }) => worth),
      count,
      each,
    );
    shares.forEach((share, index) => {
      const some = pieces[index] ?? 0;
      share.worth += some * each;
      if (some > 0) hand(share.taker, some);
    });
  };
  const piles = [
    ...hoard.gear
      .filter(({ kind }) => kind === 'valuable')
      .map((item) => ({
        count: item.count,
        each: item.value ?? 0,
        hand: (taker: Holdings, count: number): void => void stow(taker, { ...item, count }),
      })),
    ...money.coins.flatMap(({ name, worth }) => {
      const count = hoard.coins[name] ?? 0;
      const fraction = (count % 1) * worth;
      return [
        {
          count: Math.floor(count),
          each: worth,
          hand: (taker: Holdings, some: number): void => addCoins(taker, name, some),
        },
        {
          count: fraction > 0 ? 1 : 0,
          each: fraction,
          hand: (taker: Holdings): void => receive(taker, fraction, money),
        },
      ];
    }),
  ];
  for (const { count, each, hand } of piles.toSorted((a, b) => b.each - a.each)) deal(count, each, hand);
  hoard.gear = hoard.gear.filter(({ kind }) => kind !== 'valuable');
  hoard.coins = {};
  return shares.map(({ worth }) => worth);
}

/** How many of `count` like pieces go to each taker, to bring the poorest up first. */
function levelled(worths: readonly number[], count: number, each: number): number[] {
  const takers = worths.map((worth) => ({ worth, pieces: 0 }));
  const step = each > 0 ? each : 1e-6;
  for (let left = count; left > 0;) {
    const poorest = takers.reduce((a, b) => (b.worth < a.worth ? b : a));
    // Never more than an equal part of what is left, so a handful cannot overshoot the final level.
    const handful = Math.max(1, Math.floor(left / takers.length / 2));
    poorest.pieces += handful;
    poorest.worth += handful * step;
    left -= handful;
  }
  return takers.map(({ pieces }) => pieces);
}
