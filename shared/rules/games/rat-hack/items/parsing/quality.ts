import type { ItemTemplate } from '../../../../../model/content/item';

/** An item's quality for its description, unless its name already says it, as "poor spear" does. */
export function unstatedQuality({ name, quality }: ItemTemplate): string | undefined {
  return quality && !name.includes(quality) ? quality : undefined;
}
