import { Plus } from 'lucide-react';
import { type ReactElement, useId, useRef, useState } from 'react';
import type { z } from 'zod';
import { InputError, messageOf } from '@shared/base/errors';
import { readWholeNumber } from '@shared/engine/combat/stat-overrides';
import { type TextField, useFieldDraft } from '../state/field-drafts';
import { IconButton } from './Button';
import { toggled } from './lists';
import { Menu } from './Menu';

interface Common<Value> {
  readonly label: string;
  readonly value: Value | undefined;
  readonly onValue: (value: Value | undefined) => void;
  readonly placeholder?: string;
  /** The width, in columns of the form. */
  readonly span?: number;
}

interface TypedProps extends Omit<Common<string | number>, 'onValue'> {
  /** Throws an InputError when the text is not valid. */
  readonly onText: (text: string) => void;
  readonly long?: boolean;
  /** Shown under the input while its text is valid. */
  readonly note?: string;
  readonly children?: ReactElement;
}

/** Passes on the text at each keystroke if it can be read, and otherwise shows why it cannot. */
export function TypedInput({
  label,
  value,
  onText,
  placeholder,
  span = 1,
  long,
  note,
  children,
}: TypedProps): ReactElement {
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; fault?: string } | null>(null);
  const Input = long ? 'textarea' : 'input';
  const element = useRef<TextField | null>(null);
  // What cannot be read never reaches the form's draft, so it is kept by itself.
  const unread = useFieldDraft(element, String(value ?? ''), (text) => type(text));
  const type = (text: string): void => {
    try {
      onText(text.trim());
      setTyped({ text });
      unread.drop();
    } catch (error) {
      setTyped({ text, fault: messageOf(error) });
      unread.keep(text);
    }
  };
  return (
    <div className="labelled" style={{ gridColumn: `span ${span}` }}>
      <span className="clip">
        <label htmlFor={id}>{label}</label>
      </span>
      <div className="row">
        <Input
          id={id}
          ref={(field: TextField | null) => void (element.current = field)}
          className="input grow"
          placeholder={placeholder}
          value={typed?.text ?? value ?? ''}
          aria-invalid={typed?.fault !== undefined}
          aria-describedby={typed?.fault && `${id}-fault`}
          onChange={({ target }) => type(target.value)}
          onBlur={() => typed?.fault ?? setTyped(null)}
        />
        {children}
      </div>
      {note && !typed?.fault && <p className="muted small">{note}</p>}
      {typed?.fault && (
        <p id={`${id}-fault`} className="fault next small">
          {typed.fault}
        </p>
      )}
    </div>
  );
}

export function parseField<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  if (issue?.code === 'too_big') {
    throw new InputError(`At most ${issue.maximum}${issue.origin === 'string' ? ' letters' : ''}.`);
  }
  if (issue?.code === 'too_small') throw new InputError(`${issue.inclusive ? 'At least' : 'Over'} ${issue.minimum}.`);
  throw new InputError(value === undefined ? 'This is needed.' : (issue?.message ?? ''));
}

type Checked<Value> = Common<Value> & { readonly schema: z.ZodType<Value | undefined> };

export function TextInput({ schema, onValue, ...rest }: Checked<string> & { long?: boolean }): ReactElement {
  return <TypedInput {...rest} onText={(text) => onValue(parseField(schema, text || undefined))} />;
}

export function IntegerInput({ schema, onValue, ...rest }: Checked<number>): ReactElement {
  return (
    <TypedInput {...rest} onText={(text) => onValue(parseField(schema, text ? readWholeNumber(text) : undefined))} />
  );
}

/** Words with commas between them, and a menu of those that the rules know. */
export function WordListInput(props: Checked<string[]> & { known?: readonly string[] }): ReactElement {
  const { schema, onValue, value = [], known, ...rest } = props;
  const set = (words: string[]): void => onValue(words.length > 0 ? parseField(schema, words) : undefined);
  const toggle = (word: string): void => set(toggled(value, word));
  return (
    <TypedInput
      {...rest}
      value={value.join(', ')}
      onText={(text) =>
        set(
          text
            .toLowerCase()
            .split(/\s*,\s*/)
            .filter(Boolean),
        )
      }
    >
      {known && (
        <Menu
          items={() => known.map((word) => ({ label: word, checked: value.includes(word), act: () => toggle(word) }))}
        >
          <IconButton icon={Plus} look="quiet" label={`Choose for “${rest.label}”`} />
        </Menu>
      )}
    </TypedInput>
  );
}

interface SelectProps<Value> extends Common<Value> {
  readonly options: readonly (readonly [value: Value | undefined, label: string])[];
}

export function SelectInput<Value>({ label, value, onValue, options, span = 1 }: SelectProps<Value>): ReactElement {
  return (
    <label className="labelled" style={{ gridColumn: `span ${span}` }}>
      <span className="clip">{label}</span>
      <select
        className="input"
        aria-label={label}
        value={options.findIndex(([option]) => option === value)}
        onChange={({ target }) => onValue(options[Number(target.value)]?.[0])}
      >
        {options.map(([, text], at) => (
          <option key={text} value={at}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function CheckboxInput({ label, value, onValue, span = 1 }: Common<boolean>): ReactElement {
  return (
    <label className="row tick" style={{ gridColumn: `span ${span}` }}>
      <input type="checkbox" checked={value ?? false} onChange={({ target }) => onValue(target.checked || undefined)} />
      {label}
    </label>
  );
}

/** The props that tie an input to one field of a record and to that field's schema. */
export function bindFields<Value extends object>(
  shape: { readonly [Key in keyof Value]?: z.ZodType },
  value: Value,
  change: (changes: Partial<Value>) => void,
): <Key extends keyof Value>(key: Key) => Omit<Checked<NonNullable<Value[Key]>>, 'label'> {
  return (key) => ({
    schema: shape[key] as never,
    value: value[key] ?? undefined,
    onValue: (part) => change({ [key]: part } as Partial<Value>),
  });
}
