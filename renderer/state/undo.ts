import { showNotice } from './notices';
import { save } from './requests';

export async function undoOrRedo(kind: 'undo' | 'redo'): Promise<void> {
  const label = await save(window.lanthorn[kind](undefined));
  if (label === null) showNotice(`There is nothing to ${kind}.`);
  else if (label !== undefined) showNotice(`${kind === 'undo' ? 'Undone' : 'Redone'}: ${label}`);
}
