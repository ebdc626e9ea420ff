import { seededDice, type Dice } from '@shared/dice/source';
import { capitalised } from '@shared/words';
import type { ReactElement } from 'react';
import { warn } from '../state/notices';
import { Labelled } from '../ui/Field';
import type { Commit } from '../ui/typing';

/** For a draft in a dialog, which is no part of the campaign until it is accepted. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function freshDice(): Dice {
  return seededDice(freshSeed());
}

interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly (string | { readonly id: string; readonly label: string })[];
  /** What the empty value reads as, where there is one. */
  readonly none?: string;
  readonly onChange: (value: string) => void;
}

export function Select({ label, value, options, none, onChange }: SelectProps): ReactElement {
  return (
    <Labelled text={label}>
      <select className="input" aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
        {none !== undefined && <option value="">{none}</option>}
        {options
          .map((option) => (typeof option === 'string' ? { id: option, label: capitalised(option) } : option))
          .map(({ id, label: text }) => (
            <option key={id} value={id}>
              {text}
            </option>
          ))}
      </select>
    </Labelled>
  );
}

export function splitList(text: string): string[] {
  return [...new Set(text.split(/[,;\n]/).map((part) => part.trim()))].filter(Boolean);
}

/** Like `asNumber`, for money, which may have a fraction. */
export function asSum(take: (sum: number) => unknown): Commit {
  return (text) => {
    const digits = text.trim().replaceAll(',', '');
    if (/^\d*\.?\d+$/.test(digits)) return take(Number(digits));
    warn('Type a sum in figures, such as 250 or 0.5.');
    return undefined;
  };
}
