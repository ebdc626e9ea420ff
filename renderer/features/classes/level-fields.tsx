import type { ReactElement } from 'react';
import type { z } from 'zod';
import { readWholeNumber } from '@shared/engine/combat/stat-overrides';
import type { CastingEntry } from '@shared/model/content/class';
import { bindFields, CheckboxInput, IntegerInput, parseField, TypedInput } from '../../ui/form-inputs';

/** A comma before three digits is inside a number: "0, 2,500, 5,000". */
export function numbersIn(text: string, between = /[\s,;]+/): number[] {
  return text
    .replace(/(?<=[1-9]\d*),(?=\d{3}\b)/g, '')
    .split(between)
    .filter(Boolean)
    .map(readWholeNumber);
}

interface ExperienceProps<Value> {
  readonly schema: z.ZodType<Value>;
  readonly value: readonly number[] | undefined;
  /** What stands while the field is empty. */
  readonly usual?: readonly number[];
  readonly onValue: (value: Value) => void;
}

export function ExperienceField<Value>({ schema, value, usual, onValue }: ExperienceProps<Value>): ReactElement {
  return (
    <TypedInput
      label={`Experience for each level, 1 to ${(value ?? usual)?.length ?? 1}`}
      span={6}
      long
      placeholder={usual?.join(', ')}
      value={value?.join(', ')}
      onText={(text) => onValue(parseField(schema, text ? numbersIn(text) : undefined))}
    />
  );
}

type Casting = Pick<CastingEntry, 'slots' | 'book' | 'spontaneous'>;

interface CastingProps<Value> {
  readonly shape: Record<keyof Casting, z.ZodType>;
  readonly value: Value;
  readonly onValue: (value: Value) => void;
}

/** How many spells a class has, and how it comes by them. */
export function CastingFields<Value extends Casting>({ shape, value, onValue }: CastingProps<Value>): ReactElement {
  const field = bindFields<Casting>(shape, value, (changes) => onValue({ ...value, ...changes }));
  const slots = field('slots');
  const readSlots = (text: string): number[][] =>
    text
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map((day) => (/^[0–-]$/.test(day) ? [] : numbersIn(day, /\//)));
  return (
    <>
      <IntegerInput label="Spells in a new book" placeholder="knows them all" span={2} {...field('book')} />
      <CheckboxInput label="Casts without preparing" span={2} {...field('spontaneous')} />
      <TypedInput
        label="Spells a day at each level, as in 0, 1, 2, 2/1"
        span={6}
        long
        value={value.slots?.map((day) => day.join('/') || '0').join(', ')}
        onText={(text) => slots.onValue(parseField(slots.schema, readSlots(text)))}
      />
    </>
  );
}
