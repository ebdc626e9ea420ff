import type { ContentKind, Entry } from '../model/content/content';
import { nameKeyOf } from './item-entries';

/** The kinds that typed words refer to, such as "scroll of sleep" in a hoard or a monster's treasure type. */
const FOUND_BY_NAME: readonly ContentKind[] = ['spells', 'items', 'treasure'];
const MOST_ALIASES = 20;

/** Keeps a renamed entry's former name among its aliases, so that whatever names it still finds it. */
export function withFormerName<Renamed extends Entry & { aliases?: readonly string[] }>(
  kind: ContentKind,
  entry: Renamed,
  former: string,
): Renamed {
  const { name, aliases = [] } = entry;
  const isKnown = [name, ...aliases].map(nameKeyOf).includes(nameKeyOf(former));
  if (isKnown || !FOUND_BY_NAME.includes(kind) || aliases.length >= MOST_ALIASES) return entry;
  return { ...entry, aliases: [...aliases, former] };
}
