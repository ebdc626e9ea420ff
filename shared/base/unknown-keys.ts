import { z } from 'zod';
import { isRecord } from './is-record';
import { partsOf, type Schema, unwrapped } from './schema-parts';
import { quote } from './words';

/** Whether two keys differ only in case, punctuation, or one slip of up to two neighbouring letters. */
function areNear(typed: string, known: string): boolean {
  const [a = '', b = ''] = [typed, known].map((key) => key.toLowerCase().replace(/[^a-z0-9]/g, ''));
  const shorter = Math.min(a.length, b.length);
  let same = 0;
  while (same < shorter && a[same] === b[same]) same++;
  for (let back = 1; same < shorter && a.at(-back) === b.at(-back); back++) same++;
  return same >= 2 && Math.max(a.length, b.length) - same <= Math.min(2, same - 1);
}

/** A sentence that offers the known word which was probably meant, or nothing. */
export function didYouMean(typed: string, known: Iterable<string>): string {
  const near = [...known].find((other) => areNear(typed.slice(0, 50), other));
  return near === undefined ? '' : ` Did you mean "${near}"?`;
}

/** A sentence for each key that the schema would drop in silence. */
export function* unknownKeys(schema: Schema, whole: unknown, within = ''): Generator<string> {
  for (const { schema: field, value, path } of partsOf(schema, whole)) {
    const object = unwrapped(field);
    if (!(object instanceof z.ZodObject) || !isRecord(value)) continue;
    const known = Object.keys(object.shape);
    for (const key of Object.keys(value).filter((each) => !known.includes(each))) {
      const place = [within, z.core.toDotPath(path), key].filter(Boolean).join('.');
      yield `The key ${quote(place)} is not known and is left out.${didYouMean(key, known)}`;
    }
  }
}
