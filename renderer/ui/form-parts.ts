import type { EntrySetting } from '@shared/packs/references';
import type { MenuItem } from './Menu';

export interface PartProps<Value> {
  readonly value: Value;
  readonly change: (changes: Partial<Value>) => void;
}

/** Undefined once nothing in it is set. */
export function unlessEmpty<Value extends object>(value: Value): Value | undefined {
  return Object.values(value).some((part) => part !== undefined) ? value : undefined;
}

/** What the form of a pack's entry is given. While it is being written, the entry may lack even its required fields. */
export interface EntryFormProps<Entry> extends PartProps<Entry> {
  readonly setting: EntrySetting;
}

/** Menu items that add a group of optional fields to a record, at their starting values, or take it out again. */
export function partItems<Value extends object>(
  parts: readonly (readonly [label: string, start: Value])[],
  value: Value,
  onValue: (value: Value) => void,
): MenuItem[] {
  return parts.map(([label, start]) => {
    const checked = Object.keys(start).every((key) => key in value);
    const without = Object.fromEntries(Object.entries(value).filter(([key]) => !(key in start))) as Value;
    return { label, checked, act: () => onValue(checked ? without : { ...value, ...start }) };
  });
}
