import { type FieldPath, partsOf } from '../base/schema-parts';
import { type ContentKind, ENTRY_SCHEMAS } from '../model/content/content';
import { type ReferenceTarget, targetOf } from '../model/content/references';

export interface Reference {
  readonly target: ReferenceTarget;
  readonly id: string;
  /** The field of the entry that holds it. */
  readonly path: FieldPath;
}

/** Everything else that an entry names. */
export function referencesIn(kind: ContentKind, entry: unknown): Reference[] {
  return [...partsOf(ENTRY_SCHEMAS[kind], entry)].flatMap(({ schema, value, path }) => {
    const target = typeof value === 'string' && targetOf(schema);
    return target ? { target, id: value, path } : [];
  });
}
