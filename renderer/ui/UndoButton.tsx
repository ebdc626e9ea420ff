import type { ReactElement } from 'react';
import { useOpen } from '../state/campaign-store';
import { undoOrRedo } from '../state/undo';
import { Button } from './Button';
import { finishTyping } from './typing';

export function UndoButton(): ReactElement {
  const undo = useOpen(({ history }) => history.undo);
  return (
    <Button
      compact
      look="quiet"
      keys="Ctrl Z"
      disabled={undo === null}
      title={undo ?? undefined}
      onClick={() => {
        finishTyping();
        void undoOrRedo('undo');
      }}
    >
      Undo
    </Button>
  );
}
