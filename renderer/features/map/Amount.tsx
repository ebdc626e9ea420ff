import type { ReactElement } from 'react';
import { showError } from '../../state/notices';
import { Field } from '../../ui/Field';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly onCommit: (value: number) => unknown;
  /** Whether it may be zero or less. */
  readonly signed?: boolean;
}

/** A measurement, which may have a fraction. */
export function Amount({ label, value, onCommit, signed }: Props): ReactElement {
  const commit = (typed: string): unknown => {
    const number = Number(typed.trim().replace(',', '.') || NaN);
    if (Math.abs(number) <= 1e6 && (signed || number > 0)) return onCommit(number);
    showError(`"${typed.slice(0, 40)}" is not a number ${signed ? '' : 'above 0 and '}up to a million.`);
    return undefined;
  };
  return <Field label={label} value={Number(value.toFixed(2))} onCommit={commit} />;
}
