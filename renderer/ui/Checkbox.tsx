import type { ReactElement, ReactNode } from 'react';
import { classes } from './classes';

interface Props {
  readonly label: ReactNode;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => unknown;
  /** Makes it a radio button of that group. */
  readonly group?: string;
  readonly title?: string;
  readonly className?: string;
}

export function Checkbox({ label, checked, onChange, group, title, className }: Props): ReactElement {
  return (
    <label className={classes('row', className)} title={title}>
      <input
        type={group ? 'radio' : 'checkbox'}
        name={group}
        checked={checked}
        onChange={({ target }) => void onChange(target.checked)}
      />
      {label}
    </label>
  );
}
