import type { ReactElement } from 'react';
import { useOpen } from '../state/campaign-store';
import { Button } from '../ui/Button';
import { perform } from './actions';

export function UndoButton(): ReactElement {
  const undo = useOpen(({ history }) => history.undo);
  return (
    <Button
      compact
      look="quiet"
      keys="Ctrl Z"
      disabled={undo === null}
      title={undo ?? undefined}
      onClick={() => perform('undo')}
    >
      Undo
    </Button>
  );
}
