import { payable } from './coins';
import type { ItemRules, Money } from './rules';
import type { Thing } from './schema';

export function priceOf({ value = 0, count = 1 }: Thing, money: Money): number {
  return payable(value * count, money);
}

/** What the store pays: gems and loot in full, used gear in part, and nothing for a wreck. */
export function offerFor(thing: Thing, rules: ItemRules): number {
  const share = thing.kind === 'valuable' ? 1 : rules.resale;
  return thing.broken ? 0 : priceOf({ ...thing, value: (thing.value ?? 0) * share }, rules);
}
