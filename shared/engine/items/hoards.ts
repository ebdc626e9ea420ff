import { InputError } from '../../base/errors';
import { counted } from '../../base/words';
import { tryParseDice } from '../../dice/parse';
import { explainRoll, roll } from '../../dice/roll';
import type { Holdings, ItemTemplate } from '../../model/content/item';
import type { CommandContext } from '../../rules/api/context';
import type { Loot, Money } from '../../rules/api/items';
import { livingParty } from '../combat/lineup';
import { type Goods, isCash } from '../parsing/item-lists';
import { readNamedItems, readTypes } from '../parsing/treasure-types';
import { stow, withCount } from './carrying';
import { addCoins, formatCoins, formatMoney, receive, wealthOf } from './coins';
import { rollWrittenLine } from './hoard-lines';

const MOST_NAMED = 8;

/** Adds coins and items that were typed, and logs whatever the referee should check. */
export function addGoods(
  { log }: CommandContext,
  holder: Holdings,
  goods: readonly Goods[],
  addItem: (item: ItemTemplate) => void,
): void {
  for (const each of goods) {
    if (isCash(each)) addCoins(holder, each.coin.name, each.count);
    else addItem(each.thing);
    if (!isCash(each) && each.doubt)
      log({ kind: 'note', who: each.thing.name, did: 'needs checking', warning: each.doubt });
  }
}

/** The average level of the living characters, without their hirelings. An empty party has none. */
export function partyLevelOf({ rules, campaign }: CommandContext): number | undefined {
  const party = livingParty(rules, campaign.characters).filter(({ hireling }) => !hireling);
  return party.length > 0 ? Math.round(party.reduce((sum, { level }) => sum + level, 0) / party.length) : undefined;
}

/** Rolls into a hoard, with a line in the log for each roll. Returns a warning about whatever could not be rolled. */
export function fillHoard(context: CommandContext, hoard: Holdings, text: string): string | undefined {
  const { rollerDice: dice, log } = context;
  const rules = context.rules.items;
  const { named, tables, lines, rest } = readNamedItems(context.rules, text, dice);
  const level = partyLevelOf(context);
  const addLoot = ({ coins, things }: Loot): void => {
    for (const [coin, count] of Object.entries(coins)) addCoins(hoard, coin, count);
    for (const template of things) stow(hoard, template);
  };
  for (const { table, count } of tables) {
    for (let left = count; left > 0; left--) addLoot(rules.rollTreasure(table.id, dice, level));
    log({ kind: 'treasure', about: table.id, did: `${counted(count, 'roll')} on ${table.name}` });
  }
  addGoods(context, hoard, named, (item) => stow(hoard, item));
  const { types, sums, unknown, chances, lines: certain = [] } = readTypes(rest, rules);
  for (const line of [...lines, ...certain]) rollWrittenLine(context, line, level).forEach(addLoot);
  const warning = `There is no treasure type ${unknown.join(' or ')} in this game. Use ${rules.treasureTypes.join(', ')}, or a sum such as 2d6x10 ${rules.coins[0].short}.`;
  if (unknown.length > 0 && types.length + sums.length + lines.length === 0 && isEmpty(hoard))
    throw new InputError(warning);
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
    const loot = rules.rollTreasure(type, dice, level);
    const { why, filledIn } = loot;
    addLoot(loot);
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

/** A one-line summary of what a hoard or character holds, for the referee. */
export function describeHoldings(holder: Holdings, money: Money): string {
  const coins = Object.values(holder.coins).some(Boolean) ? [formatCoins(holder, money)] : [];
  const things = holder.gear.map(({ name, count }) => withCount(name, count));
  const more = things.length - MOST_NAMED;
  return (
    [...coins, ...(more > 1 ? [...things.slice(0, MOST_NAMED), `and ${more} more`] : things)].join(', ') || 'nothing'
  );
}

/** Notes a holder's coins and valuables. The result says what it has gained since, each coin by its own kind. */
export function watchGains(holder: Holdings, money: Money): () => string {
  const inValuables = (): number => wealthOf({ ...holder, coins: {} }, money);
  const [coins, valuables] = [{ ...holder.coins }, inValuables()];
  return () => {
    const gained = Object.entries(holder.coins).map(([coin, count]) => [coin, count - (coins[coin] ?? 0)] as const);
    const worth = inValuables() - valuables;
    return [
      gained.some(([, count]) => count > 0) && formatCoins({ coins: Object.fromEntries(gained) }, money),
      worth > 0 && `valuables worth ${formatMoney(worth, money)}`,
    ]
      .filter(Boolean)
      .join(' and ');
  };
}

/**
 * Deals out the coins and valuables as evenly as whole pieces allow: the dearest piece first, each to whoever
 * has had least for their `parts`, which are 1 unless given.
 */
export function shareOut(
  hoard: Holdings,
  takers: readonly Holdings[],
  money: Money,
  parts: readonly number[] = [],
): void {
  const shares = takers.map((taker, index) => ({ taker, worth: 0, part: parts[index] ?? 1 }));
  const deal = (count: number, each: number, hand: (taker: Holdings, pieces: number) => void): void => {
    const pieces = dealEvenly(shares, count, each);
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
}

/** Shares `count` pieces of equal value so that the poorest takers get them first. Returns the number for each. */
function dealEvenly(shares: readonly { worth: number; part: number }[], count: number, each: number): number[] {
  const takers = shares.map(({ worth, part }) => ({ worth, part, pieces: 0 }));
  const parts = takers.reduce((sum, { part }) => sum + part, 0);
  const step = each > 0 ? each : 1e-6;
  for (let left = count; left > 0;) {
    const poorest = takers.reduce((a, b) => (b.worth / b.part < a.worth / a.part ? b : a));
    // Never more than an equal part of what is left, so a handful cannot overshoot the final level.
    const handful = Math.max(1, Math.floor((left * poorest.part) / parts / 2));
    poorest.pieces += handful;
    poorest.worth += handful * step;
    left -= handful;
  }
  return takers.map(({ pieces }) => pieces);
}
