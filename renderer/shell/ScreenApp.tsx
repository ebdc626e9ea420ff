import { type ReactElement, useEffect } from 'react';
import { screenKey, WholeScreen } from '../features/screen';
import { fightWanderers } from '../state/adventure-view';
import { send } from '../state/requests';
import { undoOrRedo } from '../state/undo';
import { useView } from '../state/view';
import { focusedField } from '../ui/typing';

function actionFor({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): (() => unknown) | undefined {
  const letter = key.toLowerCase();
  if (!ctrlKey && !metaKey) return { t: () => send({ type: 'clock/pass-turn' }), w: fightWanderers }[letter];
  if (letter === 'z' || letter === 'y') return () => undoOrRedo(letter === 'z' && !shiftKey ? 'undo' : 'redo');
  return undefined;
}

function onKey(event: KeyboardEvent): void {
  const isInMenu = event.target instanceof Element && event.target.closest('[role=menu]');
  if (event.repeat || event.altKey || isInMenu || focusedField() || useView.getState().overlay) return;
  if (!screenKey(event)) actionFor(event)?.();
}

/** What the DM screen's own window shows. It has the screen's keys, and none that lead elsewhere. */
export function ScreenApp(): ReactElement {
  useEffect(() => {
    useView.setState({ screenRaised: true });
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
  return <WholeScreen apart />;
}
