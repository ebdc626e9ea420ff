import type { ItemTemplate } from '../../model/content/item';
import type { ItemEntry } from '../../model/content/item-entry';
import { plainEntryOf } from '../../packs/item-entries';

/** The figures that are stored with a thing, and that a table of gear can change. */
const FIGURES = ['damage', 'thrownDamage', 'protection'] as const;

/** Gives a thing the figures of an edited table. One that is not its entry's was typed, or is its own magic, and stands. */
export function createGearEditor(
  printed: readonly ItemEntry[],
  edited: readonly ItemEntry[],
): (thing: ItemTemplate) => ItemTemplate {
  if (printed === edited) return (thing) => thing;
  const soldMakes = printed.filter(({ shelf, base, tags, bonus }) => shelf && base && tags?.length && !bonus);
  return (thing) => {
    // A silver dagger has its own row, though its base is a dagger.
    const make = soldMakes.find(
      ({ base, tags }) => base === thing.base && tags?.every((tag) => thing.tags?.includes(tag)),
    );
    const id = make?.id ?? thing.base;
    const [before, after] = [plainEntryOf(printed, id), plainEntryOf(edited, id)];
    const changed = FIGURES.filter((key) => before && thing[key] === before[key] && after?.[key] !== before[key]);
    return changed.length > 0 ? { ...thing, ...Object.fromEntries(changed.map((key) => [key, after?.[key]])) } : thing;
  };
}
