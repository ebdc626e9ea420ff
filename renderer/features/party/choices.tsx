import type { ReactElement } from 'react';
import { capitalised } from '@shared/base/words';
import type { Command } from '@shared/commands';
import { type Dice, parseFaces, seededDice } from '@shared/dice/source';
import type { Spell } from '@shared/model/content/effect';
import { showError } from '../../state/notices';
import { run } from '../../state/requests';
import { Checkbox } from '../../ui/Checkbox';
import { Labelled } from '../../ui/Field';
import { toggled } from '../../ui/lists';
import type { Commit } from '../../ui/typing';

/** A seed for the dice of a dialog's draft, which is not part of the campaign until it is accepted. */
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
    showError('Type a sum in figures, such as 250 or 0.5.');
    return undefined;
  };
}

export function SpellChoice({
  spells,
  chosen,
  onChange,
}: {
  spells: readonly Spell[];
  chosen: readonly string[];
  onChange: (ids: string[]) => void;
}): ReactElement {
  return (
    <div className="book-choice">
      {spells.map(({ id, name, summary }) => (
        <Checkbox
          key={id}
          title={summary}
          checked={chosen.includes(id)}
          onChange={() => onChange(toggled(chosen, id))}
          label={name}
        />
      ))}
    </div>
  );
}

/** The faces of hit dice that were rolled on the table, as they were typed. */
interface OwnDiceProps {
  readonly value: string;
  readonly autoFocus?: boolean;
  readonly onChange: (text: string) => void;
}

export function OwnDice({ value, autoFocus, onChange }: OwnDiceProps): ReactElement {
  return (
    <Labelled text="The player’s own hit dice">
      <input
        className="input"
        placeholder="Leave empty to roll them here"
        autoFocus={autoFocus}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </Labelled>
  );
}

export async function runWithDice(command: Command, typed: string): ReturnType<typeof run> {
  const faces = parseFaces(typed);
  if (faces) return run(command, faces);
  showError('Type real dice as their faces, such as 6 3.');
  return undefined;
}

export function Objections({ of }: { of: readonly (string | false | undefined)[] }): ReactElement[] {
  return of.flatMap((objection) =>
    objection ? (
      <p key={objection} className="next small">
        {objection}
      </p>
    ) : (
      []
    ),
  );
}
