import { type ReactElement, type ReactNode, useState } from 'react';
import { listed } from '@shared/base/words';
import { readQuickCommand } from '@shared/commands/quick-command';
import { useRules } from '../../state/campaign-store';
import { clearOnReply } from '../../state/deferred-clear';
import { run } from '../../state/requests';
import { stepSelection, useSelected } from '../../state/selection';
import { QUICK_COMMAND_FIELD } from './keys';

/** Where "5", "+1d8" or "asleep 4" is typed at the selected creatures. It says what Enter will do. */
export function QuickCommandBar({ children }: { children?: ReactNode }): ReactElement {
  const [text, setText] = useState('');
  const selected = useSelected();
  const order = readQuickCommand(
    text,
    selected.map(({ id }) => id),
    useRules(),
  );
  const preview = (): string => {
    if (selected.length === 0) return 'Select a creature first: click it, or use ↑ and ↓.';
    return order
      ? `${order.summary} ${listed(selected.map(({ name }) => name))}`
      : 'Try 5, 2d6, +4, =12, asleep 3, save, attack 17 or flee.';
  };
  return (
    <footer className="quick-command row">
      {text !== '' && (
        <p className="quick-command-preview" role="status">
          {preview()}
          {order?.doubt && <span className="next"> · {order.doubt}</span>}
        </p>
      )}
      <input
        id={QUICK_COMMAND_FIELD}
        className="input grow"
        aria-label="Damage, healing or condition"
        placeholder="Damage, +heal, condition"
        maxLength={200}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={(event) => {
          const { key, currentTarget } = event;
          if (key === 'ArrowUp' || key === 'ArrowDown') {
            event.preventDefault();
            stepSelection(key === 'ArrowUp' ? -1 : 1, event.shiftKey);
          }
          if (key === 'Escape') setText('');
          if (key !== 'Enter' || !order || selected.length === 0) return;
          clearOnReply(run(order.command, order.faces), () => {
            setText('');
            currentTarget.blur();
          });
        }}
      />
      {children}
    </footer>
  );
}
