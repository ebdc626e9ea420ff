import { editBetween } from './typing';

// Unfinished work was begun on something that may have changed since. These carry it over, so that neither is lost.

/** This many characters on each side of some typing serve to find its place again. */
const LANDMARK = 20;

/** `newer` with the typing that turned `base` into `typed`, and where that typing now ends. */
export function retyped(base: string, typed: string, newer: string): { text: string; caret: number } {
  const { at, removed, added } = editBetween(base, typed);
  const other = editBetween(base, newer);
  const end = at + removed.length;
  const put = (from: number, length: number): { text: string; caret: number } => ({
    text: newer.slice(0, from) + added + newer.slice(from + length),
    caret: from + added.length,
  });
  if (at >= other.at + other.removed.length) return put(at + newer.length - base.length, removed.length);
  if (end <= other.at) return put(at, removed.length);
  const from = Math.max(0, at - LANDMARK);
  const found = newer.indexOf(base.slice(from, end + LANDMARK));
  // Where both rewrote the same words, both wordings stay.
  return found < 0 ? put(other.at + other.added.length, 0) : put(found + at - from, removed.length);
}

/** `newer` with those fields of `edited` that differ from `base`. */
export function reedited<Value extends object>(base: Value, edited: Value, newer: Value): Value {
  const result = { ...newer };
  for (const key of Object.keys({ ...base, ...edited }) as (keyof Value)[])
    if (JSON.stringify(base[key]) !== JSON.stringify(edited[key])) result[key] = edited[key];
  return result;
}
