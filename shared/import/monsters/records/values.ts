import { isRecord } from '../../../base/is-record';
import { squash } from '../keys';
import type { Doubt } from '../result';

export type Data = Readonly<Record<string, unknown>>;

/** An object that describes one monster, and what its surroundings add. */
export interface Located {
  readonly record: Data;
  readonly where: string;
  /** Its key, or the name of its file. */
  readonly name?: string;
  readonly notes?: string;
  readonly sourceText?: string;
  readonly doubts?: readonly Doubt[];
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || value === '' || (Array.isArray(value) && value.length === 0);
}

/** The value under the first of these squashed names that has one, however the key is spelt. */
export function pick(data: unknown, ...names: string[]): unknown {
  if (!isRecord(data)) return undefined;
  const keys = Object.keys(data);
  const squashed = keys.map(squash);
  for (const name of names) {
    const value = data[keys[squashed.indexOf(name)] ?? ''];
    if (!isBlank(value)) return value;
  }
  return undefined;
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : isBlank(value) ? [] : [value];
}

/** Any value in words. An object with a `value` is that value, as Foundry has it. */
export function wordsOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return String(value);
  if (Array.isArray(value)) return value.map(wordsOf).filter(Boolean).join(', ');
  if (!isRecord(value)) return value === true ? 'yes' : '';
  if ('value' in value) return wordsOf(value.value);
  const parts = Object.entries(value).map(([key, inner]) => [key, wordsOf(inner)]);
  return parts.flatMap(([key, words]) => (words ? `${key} ${words}` : [])).join(', ');
}

export function textAt(data: unknown, ...names: string[]): string {
  return wordsOf(pick(data, ...names)).trim();
}

export function sourceTextOf({ record, sourceText }: Located): string {
  return sourceText ?? JSON.stringify(record, null, 2);
}
