import type { ItemTemplate } from '../../model/content/item';
import type { ItemRules } from '../../rules/api/items';

const BASE_FIELDS = [
  'damage',
  'thrownDamage',
  'fires',
  'grip',
  'protection',
  'ranges',
  'reachFeet',
  'carries',
] as const;
const MAGIC_FIELDS = ['powers', 'traits', 'onHit', 'charges', 'usageDie'] as const;

/** Changes an item's base. It keeps its name, its enchantment, and anything that did not come from the old base. */
export function countAs(item: ItemTemplate, base: string, items: ItemRules): void {
  const [before, after] = [item.base, base].map((id) => items.entryOf(id)).map((each) => each && items.makeEntry(each));
  item.base = base;
  const kept = (item.tags ?? []).filter((tag) => !before?.tags?.includes(tag));
  item.tags = [...new Set([...(after?.tags ?? []), ...kept])];
  if (!after) return;
  item.kind = after.kind ?? 'gear';
  for (const key of [...BASE_FIELDS, ...MAGIC_FIELDS.filter((each) => item[each] === undefined || before?.[each])]) {
    if (after[key] === undefined) delete item[key];
    else Object.assign(item, { [key]: JSON.parse(JSON.stringify(after[key])) as unknown });
  }
}
