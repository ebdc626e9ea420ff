import { plural } from '../../base/words';
import { describePower, describeTraits } from '../../engine/effects/describe';
import { formatMoney } from '../../engine/items/coins';
import { withQuality } from '../../engine/items/variants';
import { ofKind, type OwnRule, type RuleOf } from '../../model/campaign/own-rules';
import type { Content } from '../../model/content/content';
import type { ItemTemplate } from '../../model/content/item';
import type { ItemEntry } from '../../model/content/item-entry';
import { findItemEntry, nameKeyOf } from '../../packs/item-entries';
import type { ItemRules } from '../api/items';

const OWN_SHELF = 'House items';

/** The fields of an entry that a house rule states. A rule with a `value` is sold, at that price for each one. */
export function ownItemFields(rule: RuleOf<'item'>, entries: readonly ItemEntry[]): ItemEntry {
  const { name, text, like, item } = rule;
  const { value, ...fields } = item;
  const model = like === undefined ? undefined : findItemEntry(entries, like);
  const lot = Number(fields.count ?? model?.count) || 1;
  // A graded item's listed price is for the poor make, and the new item is like the usual one.
  const usual = model?.graded && { price: withQuality({ name, value: Number(model.price) }, undefined).value };
  const sold = value !== undefined && { shelf: OWN_SHELF, price: value * lot };
  const given = Object.entries({ ...fields, base: like, notes: text }).filter(([, each]) => each !== undefined);
  return { id: name.toLowerCase(), name, ...usual, ...sold, ...Object.fromEntries(given) };
}

/** A rule with the name of one of the game's items takes its place, on any treasure table too. */
function entryOf(rule: RuleOf<'item'>, entries: readonly ItemEntry[]): ItemEntry {
  const { base, ...own } = ownItemFields(rule, entries);
  const replaced = entries.find(({ name }) => [name, plural(name)].map(nameKeyOf).includes(nameKeyOf(own.name)));
  if (!replaced) return { ...own, base };
  const { id, aliases, table, share, tags = [] } = replaced;
  if (rule.like === undefined || findItemEntry(entries, rule.like) !== replaced)
    return { aliases, table, share, ...own, base, id };
  const unsold = { ...replaced, shelf: undefined, graded: undefined, face: undefined, filledIn: undefined };
  return { ...unsold, ...own, id, tags: [...tags, ...(own.tags ?? [])] };
}

/** The items among a referee's own rules, as entries to lay over those of the packs. */
export function ownItemEntries(own: readonly OwnRule[], { items }: Pick<Content, 'items'>): ItemEntry[] {
  return ofKind(own, 'item').map((rule) => entryOf(rule, items));
}

/** An item's numbers and powers, each as a phrase. */
export function describeItem(item: ItemTemplate, items: ItemRules): string[] {
  return [
    items.describe(item),
    ...describeTraits(item.traits ?? {}),
    item.onHit && `on a hit, ${describePower({ name: '', targets: 'one', effects: item.onHit })}`,
    ...(item.powers ?? []).map((power) => `${power.name}: ${describePower(power)}`),
    item.charges && `${item.charges} charges`,
    item.value && formatMoney(item.value, items),
  ].filter((phrase) => typeof phrase === 'string' && phrase !== '') as string[];
}
