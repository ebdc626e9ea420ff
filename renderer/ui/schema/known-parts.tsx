import type { ComponentType, ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import { describeArea, describeEffect, describeTraits } from '@shared/engine/effects/describe';
import { areaSchema, type Effect, effectSchema, type Traits, traitsSchema } from '@shared/model/content/effect';
import { formatRange, formatSpan, rangeSchema, readRange, readSpan, spanSchema } from '@shared/model/content/measures';
import { TypedInput } from '../form-inputs';
import type { FieldProps, KnownPart } from './context';

/** A measure that is typed and shown in words, and stored as numbers. */
function inWords<Value>(
  read: (text: string) => Value,
  describe: (value: Value) => string,
  example: string,
): Omit<KnownPart, 'schema'> {
  function Input({ label, value, onValue }: FieldProps<Value | undefined>): ReactElement {
    return (
      <TypedInput
        label={label}
        placeholder={example}
        value={value && describe(value)}
        onText={(text) => onValue(text ? read(text) : undefined)}
      />
    );
  }
  return { Input: Input as ComponentType<FieldProps>, describe, isNarrow: true };
}

/** `describeEffect` describes one level only, so an effect that grows with level is shown field by field. */
function describeUnlessLevelled(effect: Effect): string {
  return JSON.stringify(effect).includes('{L') || effect.atLevels ? '' : capitalised(describeEffect(effect));
}

/** Better inputs and words for the parts of an entry, wherever their schemas occur. */
export const KNOWN_PARTS: readonly KnownPart[] = [
  { schema: rangeSchema, ...inWords(readRange, formatRange, '60 ft, touch') },
  { schema: spanSchema, ...inWords(readSpan, formatSpan, '2 rounds a level') },
  { schema: areaSchema, describe: describeArea },
  { schema: effectSchema, describe: describeUnlessLevelled, usual: ['damage', 'heal', 'save', 'tags'] },
  { schema: traitsSchema, describe: (traits: Traits) => capitalised(describeTraits(traits).join('; ')) },
];
