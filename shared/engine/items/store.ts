import type { ItemTemplate } from '../../model/content/item';
import type { ItemRules, Money } from '../../rules/api/items';
import { payable } from './coins';

export function priceOf({ value = 0, count = 1 }: ItemTemplate, money: Money): number {
  return payable(value * count, money);
}

/** The store pays full value for valuables, a share for used gear, and nothing for a broken item. */
export function offerFor(item: ItemTemplate, rules: ItemRules): number {
  const share = item.kind === 'valuable' ? 1 : rules.resale;
  return item.broken ? 0 : priceOf({ ...item, value: (item.value ?? 0) * share }, rules);
}
