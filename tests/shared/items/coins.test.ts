import { describe, expect, test } from 'vitest';
import { seededDice } from '@shared/dice/source';
import { cashOf, formatMoney, pay, wealthOf } from '@shared/engine/items/coins';
import { shareOut } from '@shared/engine/items/hoards';
import { readCoins } from '@shared/engine/parsing/sums';
import { rulesetOf } from '@shared/rules/registry';
import { Outfitted } from './outfitted';

const gold = rulesetOf('first-quest').items;
const silver = rulesetOf('rat-hack').items;

describe('coins', () => {
  test('a coin is broken only when the exact sum is not there, and change comes back', () => {
    const purse = { coins: { gold: 2, silver: 15 } };
    pay(purse, 3, gold);
    expect(purse.coins).toEqual({ silver: 5 });
    pay(purse, 0.06, gold);
    expect(purse.coins).toEqual({ silver: 4, copper: 4 });
  });

  test('no payment makes or loses a copper', () => {
    const dice = seededDice(5);
    for (let trial = 0; trial < 500; trial++) {
      const purse = { coins: { gold: dice.roll(9) - 1, silver: dice.roll(40) - 1, copper: dice.roll(200) - 1 } };
      const [before, price] = [cashOf(purse, gold), dice.roll(1200) / 100];
      const short = pay(purse, price, gold);
      expect(cashOf(purse, gold) - short).toBeCloseTo(before - price, 6);
      expect(Object.values(purse.coins).every((count) => Number.isInteger(count) && count >= 0)).toBe(true);
    }
  });

  test('silver is cut into eighths where it is the only coin', () => {
    const purse = { coins: { silver: 10 } };
    pay(purse, 0.375, silver);
    expect(formatMoney(purse.coins.silver, silver)).toBe('9⅝ sp');
  });

  test('coins are typed as a count or a change', () => {
    expect(['1,200', '2½', '+20', '-5', ''].map((text) => readCoins(text, 10))).toEqual([1200, 2.5, 30, 5, 0]);
    expect(() => readCoins('lots', 10)).toThrow('not a number of coins');
    expect(() => readCoins('-11', 10)).toThrow('only 10');
  });

  test('a hoard is shared without loss, and evenly when it is mostly coin', () => {
    const dice = seededDice(9);
    for (let trial = 0; trial < 100; trial++) {
      const gems = { id: '1', name: 'quartz', kind: 'valuable' as const, value: 50, count: dice.roll(9), worn: false };
      const hoard = {
        gear: [gems],
        coins: { gold: 400 + dice.roll(5000), silver: dice.roll(999), copper: 1000 + dice.roll(999) },
      };
      const takers = Array.from({ length: dice.roll(7) }, () => ({ gear: [], coins: {} }));
      const worth = wealthOf(hoard, gold);
      shareOut(hoard, takers, gold);
      const shares = takers.map((taker) => wealthOf(taker, gold));
      expect(shares.reduce((a, b) => a + b)).toBeCloseTo(worth, 6);
      expect(Math.max(...shares) - Math.min(...shares)).toBeLessThan(0.011);
      expect(wealthOf(hoard, gold)).toBe(0);
    }
  });
});

describe('the store', () => {
  const shopper = (rulesetId, coin: string, count: number) => {
    const table = new Outfitted(rulesetId, ['Maud, fighter 1, 9 hp']);
    table.run({ type: 'gear/coins', id: table.hero.id, coin, count });
    return table;
  };

  test('it sells at the list price, and buys gear at half and gems in full', () => {
    const table = shopper('first-quest', 'gold', 100).carry('topaz');
    table.run({ type: 'store/buy', id: table.hero.id, name: 'chain mail' });
    expect([table.hero.coins, table.armor]).toEqual([{ gold: 25 }, 'AC 5']);
    table.run({ type: 'store/sell', ...table.which('chain mail') });
    table.run({ type: 'store/sell', ...table.which('topaz') });
    expect([table.hero.coins, table.armor]).toEqual([{ gold: 562, silver: 5 }, 'AC 10']);
  });

  test('a gold piece buys 24 arrows', () => {
    const table = shopper('first-quest', 'gold', 5);
    table.run({ type: 'store/buy', id: table.hero.id, name: 'arrow', lots: 2 });
    expect([table.item('arrow').count, table.hero.coins.gold]).toEqual([48, 3]);
  });

  test('it changes small coins for large', () => {
    const table = shopper('first-quest', 'copper', 1234);
    table.run({ type: 'store/change', id: table.hero.id });
    expect(table.hero.coins).toEqual({ gold: 12, silver: 3, copper: 4 });
  });

  test('a buyer who is short gets a warning, and the goods', () => {
    const table = shopper('first-quest', 'gold', 5);
    const [line] = table.run({ type: 'store/buy', id: table.hero.id, name: 'shield' });
    expect([line.warning, table.armor]).toEqual(['Maud is 2 gp short.', 'AC 9']);
  });

  test('normal quality costs half as much again, good three times, and silver ten times', () => {
    const names = ['poor mace', 'mace', 'good mace', 'good silver mace', 'good club', 'small shield'];
    expect(names.map((name) => silver.make(name).value)).toEqual([5, 7.5, 15, 150, 0.25, 30]);
  });

  test('a service leaves nothing to carry', () => {
    const table = shopper('rat-hack', 'silver', 5);
    table.run({ type: 'store/buy', id: table.hero.id, name: 'guide, a night', lots: 3 });
    expect([table.hero.gear, table.hero.coins]).toEqual([[], { silver: 3.5 }]);
  });
});
