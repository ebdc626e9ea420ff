import { InputError } from '../../base/errors';
import { parseDice } from '../../dice/parse';
import { totalOf } from '../../dice/roll';
import type { Dice } from '../../dice/source';
import type { Coin, Money } from '../../rules/api/items';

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
