import type { ReactElement } from 'react';
import { useDraftState } from '../../state/drafts';
import { showOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import type { MenuItem } from '../../ui/Menu';
import { PASTE_DRAFT } from './actions';
import { previewImport } from './import-dialog';

export function PasteDialog(): ReactElement {
  const { value: text, set: setText } = useDraftState(
    { name: PASTE_DRAFT, isShared: true, title: () => 'Stat blocks to import', opens: { at: 'paste' } },
    '',
  );
  return (
    <Dialog title="Paste stat blocks" wide>
      <textarea
        className="input"
        aria-label="Stat blocks"
        autoFocus
        rows={14}
        placeholder={'Bog Imp\nArmor Class: 6\nHit Dice: 3+1\nDamage: 1d4/1d4/1d8'}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div className="actions">
        <p className="muted grow">Text from a book, an adventure or a blog; a table; JSON or YAML.</p>
        <Button look="primary" disabled={text.trim() === ''} onClick={() => void previewImport({ text })}>
          Preview
        </Button>
      </div>
    </Dialog>
  );
}

export function importItems(): MenuItem[] {
  return [
    { label: 'A file or a zip…', hint: 'Ctrl I', act: () => void previewImport({ choose: 'file' }) },
    { label: 'A folder…', act: () => void previewImport({ choose: 'folder' }) },
    { label: 'Paste stat blocks…', act: () => showOverlay(PasteDialog, {}) },
  ];
}
