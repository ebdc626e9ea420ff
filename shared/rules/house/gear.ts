import type { ItemTemplate } from '../../model/content/item';
import type { ItemEntry } from '../../model/content/item-entry';
import { plainEntryOf } from '../../packs/item-entries';

/** The figures that are stored with an item, and that a table of gear can change. */
const FIGURES = ['damage', 'thrownDamage', 'protection'] as const;

/** Applies edited tables to an item. A figure that differs from the printed one was typed or is magical, so it is kept. */
export function createGearEditor(
  printed: readonly ItemEntry[],
  edited: readonly ItemEntry[],
): (item: ItemTemplate) => ItemTemplate {
  if (printed === edited) return (item) => item;
  const soldMakes = printed.filter(({ shelf, base, tags, bonus }) => shelf && base && tags?.length && !bonus);
  return (item) => {
    // A silver dagger has its own row, though its base is a dagger.
    const make = soldMakes.find(
      ({ base, tags }) => base === item.base && tags?.every((tag) => item.tags?.includes(tag)),
    );
    const id = make?.id ?? item.base;
    const [before, after] = [plainEntryOf(printed, id), plainEntryOf(edited, id)];
    const changed = FIGURES.filter((key) => before && item[key] === before[key] && after?.[key] !== before[key]);
    return changed.length > 0 ? { ...item, ...Object.fromEntries(changed.map((key) => [key, after?.[key]])) } : item;
  };
}
