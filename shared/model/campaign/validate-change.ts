import type { Patch } from 'immer';
import { z } from 'zod';
import { parseOrExplain } from '../../base/refusals';
import { type Campaign, campaignSchema } from './campaign';

type Key = string | number;

function unwrapped(schema: unknown): unknown {
  const isWrapper =
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault ||
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable;
  return isWrapper ? unwrapped(schema.unwrap()) : schema;
}

/** The schema of one part, where the part can be judged without the whole. */
export function schemaOfPart(whole: z.ZodType | undefined, key: Key): z.ZodType | undefined {
  const schema = unwrapped(whole);
  let part: unknown;
  if (schema instanceof z.ZodArray) part = schema.element;
  else if (schema instanceof z.ZodRecord) part = z.safeParse(schema.keyType, key).success && schema.valueType;
  else if (schema instanceof z.ZodObject && !schema.def.checks?.length) part = schema.shape[key];
  return part instanceof z.ZodType ? part : undefined;
}

/** Whether the value at a path is words that somebody types, and not an id or one of a list of choices. */
export function isFreeText(campaign: Campaign, path: readonly Key[]): boolean {
  const narrowed = (whole: unknown, value: unknown): unknown => {
    const schema = unwrapped(whole);
    if (schema instanceof z.ZodLazy) return narrowed(schema.unwrap(), value);
    if (!(schema instanceof z.ZodUnion)) return schema;
    return narrowed(
      schema.options.find((option) => z.safeParse(option, value).success),
      value,
    );
  };
  let schema: unknown = campaignSchema;
  let value: unknown = campaign;
  for (const key of path) {
    value = (value as Record<Key, unknown>)[key];
    if (schema instanceof z.ZodObject) schema = narrowed(schema.shape[key], value);
    else schema = schema instanceof z.ZodType ? narrowed(schemaOfPart(schema, key), value) : undefined;
  }
  return schema instanceof z.ZodString && schema.format === null;
}

/** Checks the parts that a change touches, so that nothing is saved that would not open again. */
export function checkChange(campaign: Campaign, patches: readonly Patch[]): void {
  const seen = new Set<string>();
  for (const { path } of patches) {
    let schema: z.ZodType = campaignSchema;
    let value: unknown = campaign;
    let isRemoved = false;
    const reached: Key[] = [];
    for (const [depth, key] of path.entries()) {
      const part = schemaOfPart(schema, key);
      // A change to a list's own entries may break a limit on its length.
      if (!part || (Array.isArray(value) && depth === path.length - 1)) break;
      value = (value as Record<Key, unknown>)[key];
      // Short of the path's end, a later patch has taken the part away, and is checked in its turn.
      isRemoved =
        depth < path.length - 1
          ? value === undefined || value === null
          : value === undefined && unwrapped(schema) instanceof z.ZodRecord;
      if (isRemoved) break;
      schema = part;
      reached.push(key);
    }
    const place = reached.join('/');
    if (!isRemoved && !seen.has(place)) parseOrExplain(schema, value, reached);
    seen.add(place);
  }
}
