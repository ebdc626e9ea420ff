import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { historySchema } from '@shared/model/campaign/history';

function wordsOf(part: unknown, seen: Set<unknown>): string[] {
  if (Array.isArray(part)) return part.flatMap((each) => wordsOf(each, seen));
  if (!(part instanceof z.ZodType) || seen.has(part)) return [];
  seen.add(part);
  if (part instanceof z.ZodEnum) return part.options.map(String);
  if (part instanceof z.ZodLiteral) return [...part.values].map(String);
  if (part instanceof z.ZodObject)
    return Object.entries(part.shape).flatMap(([key, field]) => [key, ...wordsOf(field, seen)]);
  const inner = wordsOf(Object.values(part.def), seen);
  return part instanceof z.ZodDefault || part instanceof z.ZodPrefault ? ['=', ...inner] : inner;
}

const WORDS = wordsOf(historySchema, new Set());

/**
 * Tells builds of one format apart: how many fields and choices this one stores, and a checksum of their names.
 * None is ever dropped, so a greater count is a newer build.
 */
export const SCHEMA_FINGERPRINT = `${WORDS.length}-${crc32(WORDS.join(' ')).toString(16)}`;

/** Changes whenever a field or a choice of the schema does. */
export function checksumOf(schema: z.ZodType): string {
  return crc32(wordsOf(schema, new Set()).join(' ')).toString(16);
}

export function isNewerSchema(shape = ''): boolean {
  return parseInt(shape, 10) > WORDS.length;
}
