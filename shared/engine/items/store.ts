import type { ItemTemplate } from '../../model/content/item';
import type { ItemRules, Money } from '../../rules/api/items';
import { hasTag } from './carrying';
import { payable } from './coins';

export function priceOf({ value = 0, count = 1 }: ItemTemplate, money: Money): number {
  return payable(value * count, money);
}

/** The experience that a magic item earns when it is found, and the more that it earns when sold. */
export function experienceFor(
  item: ItemTemplate,
  { magicExperience }: Pick<ItemRules, 'magicExperience'>,
): { found: number; sold: number } {
  if (magicExperience === undefined || !isMagicGear(item) || item.broken) return { found: 0, sold: 0 };
  const worth = Math.round((item.value ?? 0) * (item.count ?? 1));
  const found = Math.round(worth * magicExperience);
  return { found, sold: worth - found };
}

function isMagicGear(item: ItemTemplate): boolean {
  return item.kind !== 'valuable' && hasTag(item, 'magic');
}

/** The store pays full value for valuables and for magic that the game prices, a share for used gear, and nothing for a broken item. */
export function offerFor(item: ItemTemplate, rules: ItemRules): number {
  const isPrized = item.kind === 'valuable' || (rules.magicExperience !== undefined && isMagicGear(item));
  const share = isPrized ? 1 : rules.resale;
  return item.broken ? 0 : priceOf({ ...item, value: (item.value ?? 0) * share }, rules);
}
