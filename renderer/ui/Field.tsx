import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { messageOf } from '@shared/base/errors';
import { readWholeNumber } from '@shared/engine/combat/stat-overrides';
import { showError } from '../state/notices';
import { type Commit, useDraft } from './typing';

interface FieldProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  readonly label: string;
  readonly value: string | number;
  readonly onCommit: Commit;
}

/** One line that can be typed over. Enter or leaving it makes the change; Escape takes it back. */
export function Field({ label, value, onCommit, className = 'input', ...rest }: FieldProps): ReactElement {
  const draft = useDraft(String(value), onCommit);
  return (
    <input
      aria-label={label}
      className={className}
      {...draft.field}
      onFocus={({ target }) => target.select()}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Escape') draft.revert();
        if (key === 'Enter' || key === 'Escape') currentTarget.blur();
      }}
      {...rest}
    />
  );
}

/** Narrows a list as it is typed in. */
export function SearchField({
  label,
  placeholder = label,
  value,
  onChange,
}: {
  label: string;
  placeholder?: string;
  value: string;
  onChange: (text: string) => void;
}): ReactElement {
  return (
    <input
      className="input"
      type="search"
      aria-label={label}
      placeholder={placeholder}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

/** Passes a field's text to `take` as `read` reads it, or shows why it cannot be read. */
export function commitWith<Value>(read: (text: string) => Value, take: (value: Value) => unknown): Commit {
  return (text) => {
    try {
      return take(read(text));
    } catch (error) {
      showError(messageOf(error));
      return undefined;
    }
  };
}

export function asNumber(take: (number: number) => unknown): Commit {
  return commitWith(readWholeNumber, take);
}

export function Labelled({ text, children }: { text: string; children: ReactNode }): ReactElement {
  return (
    <label className="labelled">
      <span>{text}</span>
      {children}
    </label>
  );
}

/** A `Field` with its label shown above it. */
export function LabelledField(props: FieldProps): ReactElement {
  return (
    <Labelled text={props.label}>
      <Field {...props} />
    </Labelled>
  );
}
