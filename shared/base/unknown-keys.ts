import { z } from 'zod';
import { quote } from './words';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether two keys differ only in case, punctuation, or one slip of up to two neighbouring letters. */
function areNear(typed: string, known: string): boolean {
  const [a = '', b = ''] = [typed, known].map((key) => key.toLowerCase().replace(/[^a-z0-9]/g, ''));
  const shorter = Math.min(a.length, b.length);
  let same = 0;
  while (same < shorter && a[same] === b[same]) same++;
  for (let back = 1; same < shorter && a.at(-back) === b.at(-back); back++) same++;
  return same >= 2 && Math.max(a.length, b.length) - same <= Math.min(2, same - 1);
}

/** A sentence for each key that the schema would drop in silence. */
export function* unknownKeys(schema: z.core.$ZodType, value: unknown, path = ''): Generator<string> {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
    yield* unknownKeys(schema.unwrap(), value, path);
  else if (schema instanceof z.ZodArray && Array.isArray(value)) {
    for (const [i, item] of value.entries()) yield* unknownKeys(schema.element, item, `${path}[${i}]`);
  } else if (schema instanceof z.ZodObject && isRecord(value)) {
    const shape: z.core.$ZodShape = schema.shape;
    for (const [key, inner] of Object.entries(value)) {
      const place = path ? `${path}.${key}` : key;
      const known = Object.hasOwn(shape, key) ? shape[key] : undefined;
      if (known) yield* unknownKeys(known, inner, place);
      else {
        const near = Object.keys(shape).find((other) => areNear(key.slice(0, 50), other));
        yield `The key ${quote(place)} is not known and is left out.${near ? ` Did you mean "${near}"?` : ''}`;
      }
    }
  }
}
