import { useView } from '../state/view';
import { focusedField } from '../ui/typing';

/** The field that the referee has just emptied by hand. Undo there restores its text. */
let emptied: EventTarget | null = null;
/** How many changes Undo and Redo can reach that were made since the open dialog opened. */
const inDialog = { undo: 0, redo: 0 };
let awaited: 'undo' | 'redo' | null = null;

window.addEventListener('input', ({ target }) => (emptied = focusedField()?.value === '' ? target : null), true);
window.addEventListener('focusout', () => (emptied = null));

useView.subscribe(({ overlay }, before) => {
  if (overlay !== before.overlay) [inDialog.undo, inDialog.redo, awaited] = [0, 0, null];
});

window.lanthorn.listen(({ kind }) => {
  if (kind !== 'changed') return;
  if (awaited === null) [inDialog.undo, inDialog.redo] = [inDialog.undo + 1, 0];
  else inDialog[awaited === 'undo' ? 'redo' : 'undo']++;
  awaited = null;
});

/** What Ctrl+Z or Ctrl+Y acts on just now. It never changes the campaign unseen, from a field or behind a dialog. */
export function reachOf(kind: 'undo' | 'redo'): 'text' | 'campaign' | 'nothing' {
  const field = focusedField();
  const { overlay } = useView.getState();
  if (field && (field.value !== '' || field === emptied || overlay)) return 'text';
  if (!overlay) return 'campaign';
  if (inDialog[kind] === 0) return 'nothing';
  inDialog[kind]--;
  awaited = kind;
  return 'campaign';
}
