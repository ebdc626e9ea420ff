import { InputError } from '../../base/errors';
import { parseDice } from '../../dice/parse';
import { totalOf } from '../../dice/roll';
import type { Dice } from '../../dice/source';
import type { Coin, Money } from '../../rules/api/items';
import { EIGHTHS, formatCount } from '../items/coins';

const NUMBER = String.raw`(?:\d{1,3}(?:[,. ]\d{3})+(?!\d)|\d+(?:\.\d+)?k?)`;
/** "1,200", "2.5", "3k", "2d6x10" or "10-60". */
export const AMOUNT = String.raw`(?:(?:\d*d\d+(?:\+\d+)?|\d+-\d+)(?: ?[x×*] ?${NUMBER})?|${NUMBER})`;
export const COIN = String.raw`(?:(?:gold|silver|copper|electrum|platinum)(?: pieces?| coins?)?|[gscep]\.?p\.?s?)(?![\p{L}\d])`;
/** Its two groups are the amount and the coin. */
export const SUM = String.raw`(?<![\p{L}\d+])(${AMOUNT}) ?(${COIN})`;

export function readAmount(written: string, dice: Dice): number {
  const text = written.toLowerCase().replace(/(?<=\d)[,. ](?=\d{3}(?!\d))/g, '');
  if (/^[\d.]+k?$/.test(text)) return parseFloat(text) * (text.endsWith('k') ? 1000 : 1);
  return Math.max(0, totalOf(parseDice(text), dice));
}

export function readCoin(written: string, { coins }: Money): Coin {
  const coin = coins.find(({ name }) => name.startsWith(written.charAt(0).toLowerCase()));
  if (coin) return coin;
  throw new InputError(`This game has no ${written}. Give the sum in ${coins.map(({ short }) => short).join(' or ')}.`);
}

/** Reads "1,200", "2½" or "2.5", or a change such as "+20" or "-5". */
export function readCoins(text: string, now: number): number {
  const tidy = text.replace(/[\s,]/g, '').replace(/[\u2013\u2212]/g, '-');
  const match = /^([+-]?)(\d*\.?\d+)?([⅛¼⅜½⅝¾⅞]?)$/.exec(tidy);
  if (!match) throw new InputError(`"${text.slice(0, 40)}" is not a number of coins. Type one such as 120, +20 or -5.`);
  const [, sign, whole = '0', fraction = ''] = match;
  const amount = Number(whole) + EIGHTHS.indexOf(fraction) / 8;
  if (sign === '-' && amount > now) throw new InputError(`There are only ${formatCount(now)} to take from.`);
  return sign ? now + (sign === '-' ? -amount : amount) : amount;
}
