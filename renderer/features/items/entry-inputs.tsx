import type { ReactElement } from 'react';
import type { z } from 'zod';
import { parseField, TypedInput } from '../../ui/form-inputs';

interface AmountProps<Value> {
  readonly label: string;
  readonly value: Value | undefined;
  readonly schema: z.ZodType<Value | undefined>;
  readonly onValue: (value: Value | undefined) => void;
  readonly placeholder?: string;
  readonly span?: number;
}

function readAmount(text: string): number | string | undefined {
  const number = Number(text.replace(/,(?=\d{3})/g, ''));
  return text === '' ? undefined : Number.isNaN(number) ? text : number;
}

/** A number, or dice where the field takes them. */
export function Amount<Value extends number | string>({ schema, onValue, ...rest }: AmountProps<Value>): ReactElement {
  return <TypedInput {...rest} onText={(text) => onValue(parseField(schema, readAmount(text)))} />;
}

/** One number, or several with commas between them, of which one is rolled. */
export function Numbers({ schema, onValue, value, ...rest }: AmountProps<number | number[]>): ReactElement {
  const read = (text: string): void => {
    const numbers = text
      .replaceAll('−', '-')
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(Number);
    onValue(parseField(schema, numbers.length > 1 ? numbers : numbers[0]));
  };
  return <TypedInput {...rest} value={[value ?? []].flat().join(', ')} onText={read} />;
}
