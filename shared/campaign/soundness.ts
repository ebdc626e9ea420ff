import type { Patch } from 'immer';
import { z } from 'zod';
import { type Campaign, campaignSchema } from './campaign';
import { checked } from './commands/command';

type Key = string | number;

/** The schema of one part, where the part can be judged without the whole. */
function schemaOfPart(schema: unknown, key: Key, isLast: boolean): unknown {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) {
    return schemaOfPart(schema.unwrap(), key, isLast);
  }
  // A change to a list's own entries may break a limit on its length.
  if (schema instanceof z.ZodArray) return isLast ? undefined : schema.element;
  if (schema instanceof z.ZodRecord)
    return z.safeParse(schema.keyType, key).success ? z.optional(schema.valueType) : undefined;
  return schema instanceof z.ZodObject && !schema.def.checks?.length
    ? (schema.shape as Record<Key, unknown>)[key]
    : undefined;
}

/** Checks the parts that a change touches, so that nothing is saved that would not open again. */
export function checkChange(campaign: Campaign, patches: readonly Patch[]): void {
  const seen = new Set<string>();
  for (const { path } of patches) {
    let schema: z.ZodType = campaignSchema;
    let value: unknown = campaign;
    const reached: Key[] = [];
    for (const [depth, key] of path.entries()) {
      const part = schemaOfPart(schema, key, depth === path.length - 1);
      if (!(part instanceof z.ZodType)) break;
      schema = part;
      value = (value as Record<Key, unknown>)[key];
      reached.push(key);
    }
    const place = reached.join('/');
    if (!seen.has(place)) checked(schema, value, reached);
    seen.add(place);
  }
}
