import { type ReactElement, useMemo } from 'react';
import type { z } from 'zod';
import type { ReferenceTarget } from '@shared/model/content/references';
import { choicesFor } from '@shared/packs/references';
import type { PartProps } from '../../ui/form-parts';
import { SchemaForm } from '../../ui/schema/SchemaForm';
import { SchemaContext } from '../../ui/schema/context';
import { KNOWN_PARTS } from '../../ui/schema/known-parts';
import { useKnownWords } from './known-words';

interface Props<Value> extends PartProps<Value> {
  readonly schema: z.ZodObject;
  /** The fields that the form around it has inputs for. */
  readonly omit: readonly (keyof Value & string)[];
}

/** Generated inputs for the rarer fields that a record has. */
export function OtherParts<Value extends object>({ schema, value, change, omit }: Props<Value>): ReactElement | null {
  const { content } = useKnownWords();
  const surroundings = useMemo(
    () => ({
      parts: KNOWN_PARTS,
      choices: (target: ReferenceTarget) => choicesFor(target, 'spells', { game: content, content }),
    }),
    [content],
  );
  const keys = Object.keys(schema.shape);
  const hidden = keys.filter((key) => !(key in value) || omit.some((each) => each === key));
  if (hidden.length === keys.length) return null;
  return (
    <SchemaContext value={surroundings}>
      <SchemaForm
        schema={schema}
        value={value as Record<string, unknown>}
        change={(changes) => change(changes as Partial<Value>)}
        omit={hidden}
      />
    </SchemaContext>
  );
}
