/** The list with the item taken out if it is there, and added if it is not. */
export function toggled<Item>(list: readonly Item[], item: Item): Item[] {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}

/** An optional list is stored only while it has something in it. */
export function unlessNone<Item>(list: Item[]): Item[] | undefined {
  return list.length > 0 ? list : undefined;
}
