import { signed } from '../../base/words';
import type { Dice } from '../../dice/source';
import type { ItemTemplate } from '../../model/content/item';
import type { ArmsVariant } from '../parsing/item-names';

/** Dice that always show their middle face. */
export const AVERAGE_DICE: Dice = { nextIsTyped: false, roll: (sides) => Math.ceil(sides / 2) };
const ARMS: readonly ItemTemplate['kind'][] = ['weapon', 'armor', 'shield', 'ammunition'];
const SILVER_COSTS_TIMES = 10;
const COLD_IRON_COSTS_TIMES = 2;

export function isArms({ kind }: Pick<ItemTemplate, 'kind'>): boolean {
  return ARMS.includes(kind);
}

export function canBeSilver({ kind, tags = [] }: Pick<ItemTemplate, 'kind' | 'tags'>): boolean {
  return !tags.includes('silver') && (kind === 'ammunition' || (kind === 'weapon' && tags.includes('metal')));
}

export function withSilver(item: ItemTemplate, tags: readonly string[]): ItemTemplate {
  return {
    ...item,
    name: `silver ${item.name}`,
    value: (item.value ?? 0) * SILVER_COSTS_TIMES,
    tags: [...(item.tags ?? []), 'silver', ...tags],
  };
}

export function withColdIron(item: ItemTemplate): ItemTemplate {
  return {
    ...item,
    name: `cold iron ${item.name}`,
    value: (item.value ?? 0) * COLD_IRON_COSTS_TIMES,
    tags: [...(item.tags ?? []), 'cold iron'],
  };
}

/** The listed price is that of poor quality. */
export function withQuality(item: ItemTemplate, quality: ArmsVariant['quality']): ItemTemplate {
  const value = (item.value ?? 0) * { poor: 1, normal: 1.5, good: 3 }[quality ?? 'normal'];
  return quality ? { ...item, value, quality, name: `${quality} ${item.name}` } : { ...item, value };
}

/** An item with a penalty is cursed, and appears to be +1. */
export function withEnchantment(item: ItemTemplate, bonus: number): ItemTemplate {
  return {
    ...item,
    name: `${item.name} ${signed(bonus)}`,
    bonus,
    tags: [...new Set([...(item.tags ?? []), 'magic'])],
    ...(bonus < 0 ? { face: `${item.name} +1`, curse: { wakes: 'fighting' } } : {}),
  };
}
