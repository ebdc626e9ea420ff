import { grouped } from '../../base/words';
import type { Holdings, ItemTemplate } from '../../model/content/item';
import type { Money } from '../../rules/api/items';

type Purse = Pick<Holdings, 'coins'>;

export const EIGHTHS = ['', '⅛', '¼', '⅜', '½', '⅝', '¾', '⅞'];

// Sums are worked in whole numbers of the smallest unit, so that no copper is lost to rounding.
function unitsIn(amount: number, { smallest }: Money): number {
  return Math.round(amount / smallest);
}

function amountOf(units: number, { smallest }: Money): number {
  return units / Math.round(1 / smallest);
}

/** Rounds a sum to the smallest amount that can be paid. */
export function payable(amount: number, money: Money): number {
  return amountOf(unitsIn(amount, money), money);
}

export function addCoins({ coins }: Purse, coin: string, count: number): void {
  const total = (coins[coin] ?? 0) + count;
  if (total > 0) coins[coin] = total;
  else delete coins[coin];
}

/** The value of the coins alone, in the standard coin. */
export function cashOf({ coins }: Purse, money: Money): number {
  return payable(
    money.coins.reduce((sum, { name, worth }) => sum + (coins[name] ?? 0) * worth, 0),
    money,
  );
}

/** An item's value as treasure. Only gems and other valuables have any. */
export function treasureValue({ kind, value = 0, count = 1 }: ItemTemplate): number {
  return kind === 'valuable' ? value * count : 0;
}

/** Coins, gems and other valuables, in the standard coin. */
export function wealthOf(holder: Holdings, money: Money): number {
  return payable(
    holder.gear.reduce((sum, item) => sum + treasureValue(item), cashOf(holder, money)),
    money,
  );
}

/** Adds a sum in the fewest coins. The last coin takes any fraction. */
export function receive(purse: Purse, amount: number, money: Money): void {
  let units = unitsIn(amount, money);
  for (const coin of money.coins) {
    const each = unitsIn(coin.worth, money);
    const count = coin === money.coins.at(-1) ? units / each : Math.floor(units / each);
    addCoins(purse, coin.name, count);
    units -= count * each;
  }
}

/** Pays in the largest coins that fit, and breaks one for the rest. Returns what could not be paid. */
export function pay(purse: Purse, amount: number, money: Money): number {
  let owed = unitsIn(amount, money);
  const handOver = (coins: Money['coins'][number][], rounded: (count: number) => number): void => {
    for (const { name, worth } of coins) {
      const each = unitsIn(worth, money);
      const count = Math.min(purse.coins[name] ?? 0, Math.max(0, rounded(owed / each)));
      addCoins(purse, name, -count);
      owed -= Math.round(count * each);
    }
  };
  handOver([...money.coins], Math.floor);
  handOver(money.coins.toReversed(), Math.ceil);
  if (owed < 0) receive(purse, amountOf(-owed, money), money);
  return amountOf(Math.max(0, owed), money);
}

/** Changes every coin for the fewest of the same worth. */
export function changeUp(purse: Purse, money: Money): void {
  const cash = cashOf(purse, money);
  for (const { name } of money.coins) delete purse.coins[name];
  receive(purse, cash, money);
}

export function formatCount(count: number): string {
  const whole = Math.floor(count);
  const fraction = EIGHTHS[(count - whole) * 8];
  if (fraction === undefined) return grouped(count);
  return whole === 0 && fraction ? fraction : grouped(whole) + fraction;
}

/** "12 gp 5 sp". */
export function formatCoins({ coins }: Purse, money: Money): string {
  const parts = money.coins.flatMap(({ name, short }) => (coins[name] ? `${formatCount(coins[name])} ${short}` : []));
  return parts.join(' ') || `0 ${money.coins[0].short}`;
}

export function formatMoney(amount: number, money: Money): string {
  const purse = { coins: {} };
  receive(purse, amount, money);
  return formatCoins(purse, money);
}
