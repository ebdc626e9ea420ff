import { type ReactElement, use } from 'react';
import { z } from 'zod';
import { InputError } from '@shared/base/errors';
import { causeOf } from '@shared/base/refusals';
import { type Schema, unwrapped } from '@shared/base/schema-parts';
import { capitalised } from '@shared/base/words';
import { targetOf } from '@shared/model/content/references';
import { CheckboxInput, SelectInput, TypedInput } from '../form-inputs';
import { type FieldProps, SchemaContext } from './context';
import { fixedChoicesOf, isOptional, isProse, wordsFor } from './reading';

const GROUPED_NUMBER = /^\d{1,3}(?:,\d{3})+$/;

/** Reads typed text as a number where the schema takes one, and otherwise as words. */
function read(schema: Schema, text: string): unknown {
  const number = Number(GROUPED_NUMBER.test(text) ? text.replaceAll(',', '') : text.replace('−', '-'));
  const readings = [...(Number.isFinite(number) ? [number] : []), text, ...(/^yes$/i.test(text) ? [true] : [])];
  const results = readings.map((reading) => z.safeParse(unwrapped(schema), reading));
  const sound = results.find(({ success }) => success);
  if (sound) return sound.data;
  const issues = results.flatMap(({ error }) => error?.issues[0] ?? []);
  const issue = issues.find(({ code }) => code !== 'invalid_type') ?? issues[0];
  throw new InputError(issue ? causeOf(issue) : '');
}

/** The choices for a field that has a fixed set, or that names something else. */
export function useOptions(schema: Schema): (readonly [value: unknown, label: string])[] | undefined {
  const { choices } = use(SchemaContext);
  const target = targetOf(schema);
  if (!target) return fixedChoicesOf(schema)?.map((value) => [value, capitalised(wordsFor(value))]);
  const entries = [...choices(target).values()];
  const namesakes = Map.groupBy(entries, ({ name }) => name.toLowerCase());
  return entries
    .map(({ id, name }) => {
      const isShared = (namesakes.get(name.toLowerCase())?.length ?? 0) > 1;
      return [id, capitalised(isShared ? `${name} (${id})` : name)] as const;
    })
    .sort(([, a], [, b]) => a.localeCompare(b));
}

/** One word, number, choice or tick. */
export function SingleInput({ label, schema, value, onValue }: FieldProps): ReactElement {
  const options = useOptions(schema);
  if (unwrapped(schema) instanceof z.ZodBoolean) {
    const off = isOptional(schema) ? undefined : false;
    return <CheckboxInput label={label} value={value === true} onValue={(on) => onValue(on ?? off)} />;
  }
  if (options) {
    const isStray = value !== undefined && !options.some(([option]) => option === value);
    const stray = isStray ? [[value, `${wordsFor(value)} (not found)`] as const] : [];
    return (
      <SelectInput label={label} value={value} onValue={onValue} options={[[undefined, '—'], ...stray, ...options]} />
    );
  }
  return (
    <TypedInput
      label={label}
      value={wordsFor(value)}
      long={isProse(schema)}
      onText={(text) => onValue(text ? read(schema, text) : undefined)}
    />
  );
}

function splitNumbers(text: string): string[] {
  return text.split(/,?\s+|[;/]/).flatMap((part) => (GROUPED_NUMBER.test(part) ? part : part.split(',')));
}

/** Words or numbers on one line. `schema` is that of each. */
export function LineInput({ label, schema, value, onValue }: FieldProps<readonly unknown[]>): ReactElement {
  const isNumbers = unwrapped(schema) instanceof z.ZodNumber;
  const partsIn = (text: string): string[] => (isNumbers ? splitNumbers(text) : text.split(/\s*,\s*/)).filter(Boolean);
  return (
    <TypedInput
      label={label}
      value={value.map(wordsFor).join(', ')}
      placeholder={isNumbers ? '1, 2, 3' : 'With commas between'}
      onText={(text) => onValue(partsIn(text).map((part) => read(schema, part)))}
    />
  );
}

/** Several of a set of choices. `schema` is that of each. */
export function ChosenInput({ label, schema, value, onValue }: FieldProps<readonly unknown[]>): ReactElement {
  const options = useOptions(schema) ?? [];
  return (
    <div className="stack">
      <SelectInput
        label={label}
        value={undefined}
        options={[[undefined, 'Add…'], ...options]}
        onValue={(added) => added !== undefined && onValue([...value, added])}
      />
      <div className="wrap">
        {value.map((chosen, at) => {
          const name = options.find(([option]) => option === chosen)?.[1] ?? wordsFor(chosen);
          return (
            <button
              key={at}
              type="button"
              className="chip"
              aria-label={`Remove ${name}`}
              onClick={() => onValue(value.toSpliced(at, 1))}
            >
              {name}
            </button>
          );
        })}
      </div>
    </div>
  );
}
