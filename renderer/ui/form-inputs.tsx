import { Plus } from 'lucide-react';
import { type ReactElement, useId, useRef, useState } from 'react';
import type { z } from 'zod';
import { InputError, messageOf } from '@shared/base/errors';
import { readWholeNumber } from '@shared/engine/combat/stat-overrides';
import { type TextField, useFieldDraft } from '../state/field-drafts';
import { IconButton } from './Button';
import { Menu } from './Menu';

interface Common<Value> {
  readonly label: string;
  readonly value: Value | undefined;
  readonly onValue: (value: Value | undefined) => void;
  readonly placeholder?: string;
  /** In columns of the form. */
  readonly span?: number;
}

interface TypedProps extends Omit<Common<string | number>, 'onValue'> {
  /** Throws an InputError when the text will not do. */
  readonly onText: (text: string) => void;
  readonly long?: boolean;
  /** Shown under it, while what is typed will do. */
  readonly note?: string;
  readonly children?: ReactElement;
}

/** Passes on every keystroke that can be read, which keeps the card live, and says what is wrong with the rest. */
export function Typed({ label, value, onText, placeholder, span = 1, long, note, children }: TypedProps): ReactElement {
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

export function fitting<Value>(schema: z.ZodType<Value>, value: unknown): Value {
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

export function Words({ schema, onValue, ...rest }: Checked<string> & { long?: boolean }): ReactElement {
  return <Typed {...rest} onText={(text) => onValue(fitting(schema, text || undefined))} />;
}

export function Whole({ schema, onValue, ...rest }: Checked<number>): ReactElement {
  return <Typed {...rest} onText={(text) => onValue(fitting(schema, text ? readWholeNumber(text) : undefined))} />;
}

/** Words with commas between them, and a menu of those that the rules know. */
export function WordList(props: Checked<string[]> & { known?: readonly string[] }): ReactElement {
  const { schema, onValue, value = [], known, ...rest } = props;
  const set = (words: string[]): void => onValue(words.length > 0 ? fitting(schema, words) : undefined);
  const toggle = (word: string): void => set(value.includes(word) ? value.filter((w) => w !== word) : [...value, word]);
  return (
    <Typed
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
    </Typed>
  );
}

interface PickProps<Value> extends Common<Value> {
  readonly options: readonly (readonly [value: Value | undefined, label: string])[];
}

export function Pick<Value>({ label, value, onValue, options, span = 1 }: PickProps<Value>): ReactElement {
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

export function Tick({ label, value, onValue, span = 1 }: Common<boolean>): ReactElement {
  return (
    <label className="row tick" style={{ gridColumn: `span ${span}` }}>
      <input type="checkbox" checked={value ?? false} onChange={({ target }) => onValue(target.checked || undefined)} />
      {label}
    </label>
  );
}

/** The props that tie an input to one field of a record and to that field's schema. */
export function binder<Value extends object>(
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
