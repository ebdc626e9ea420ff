import { z } from 'zod';
import { layersOf, type Schema } from '../../base/schema-parts';

/** What a field can name: an entry of some kind by its id, a list of spells, or one of the game's procedures. */
export type ReferenceTarget =
  | 'spells'
  | 'items'
  | 'treasure'
  | 'classes'
  | 'races'
  | 'tables'
  | 'conditions'
  | 'monsters'
  | 'spellLists'
  | 'procedures';

const targets = z.registry<{ target: ReferenceTarget }>();

/** Marks a text field as naming something else. Import and the editor check it, and the editor offers the choices. */
export function refersTo<Field extends z.ZodType<string>>(target: ReferenceTarget, field: Field): Field {
  const marked = field.clone();
  targets.add(marked as Schema, { target });
  return marked;
}

export function targetOf(field: Schema): ReferenceTarget | undefined {
  return layersOf(field).flatMap((layer) => targets.get(layer)?.target ?? [])[0];
}
