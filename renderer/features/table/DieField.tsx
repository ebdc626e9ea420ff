import { type ReactElement, useState } from 'react';
import type { Command } from '@shared/commands';
import { readRollWords } from '@shared/commands/quick-command';
import type { Ruling } from '@shared/rules/api/combat';
import { showError } from '../../state/notices';
import { run } from '../../state/requests';
import { stepSelection } from '../../state/selection';
import { focusPlayersDie } from './actions';

interface Props {
  readonly label: string;
  readonly placeholder?: string;
  readonly wide?: boolean;
  readonly command: (ruling: Ruling) => Command;
}

/** Takes the faces that a player rolled. Enter with nothing typed rolls for them. */
export function DieField({ label, placeholder = 'd20', wide, command }: Props): ReactElement {
  const [text, setText] = useState('');
  const submit = async (): Promise<void> => {
    const words = readRollWords(text);
    if (!words) {
      showError('Type the die’s face, such as 17. A damage die, a bonus such as +2, or "adv" may follow.');
      return;
    }
    setText('');
    if (!(await run(command(words.ruling), words.faces))) setText(text);
    else focusPlayersDie();
  };
  return (
    <input
      className="input die"
      style={wide ? { flex: '1 1 0', height: 'var(--control)', borderColor: 'var(--edge)', fontSize: 12 } : undefined}
      data-die
      aria-label={label}
      title={`${label}. Enter alone rolls it.`}
      placeholder={placeholder}
      value={text}
      onChange={({ target }) => setText(target.value)}
      onClick={(event) => event.stopPropagation()}
      onKeyDown={({ key, shiftKey, currentTarget }) => {
        if (key === 'Enter') void submit();
        if (key !== 'ArrowUp' && key !== 'ArrowDown') return;
        currentTarget.blur();
        stepSelection(key === 'ArrowUp' ? -1 : 1, shiftKey);
      }}
    />
  );
}
