import type { Id } from '@shared/campaign/fields';
import type { ReactElement } from 'react';
import { run } from '../state/requests';
import { showOverlay } from '../state/view';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { HoardCard } from './HoardCard';

function HoardDialog({ id }: { id: Id }): ReactElement {
  return (
    <Dialog title="Treasure">
      <HoardCard id={id} />
      <p className="muted small">It is kept in Party, under Treasure.</p>
    </Dialog>
  );
}

export function showHoard(id: Id): void {
  showOverlay(HoardDialog, { id });
}

export async function rollTreasure(types: string, name?: string, onRolled = showHoard): Promise<void> {
  const done = await run({ type: 'treasure/roll', types, name });
  if (done?.created) onRolled(done.created);
}

interface Props {
  /** Such as "O, R". When empty, the hoard is too. */
  readonly types: string;
  readonly name?: string;
  /** When left out, the hoard opens in a dialog. */
  readonly onRolled?: (id: Id) => void;
}

export function RollTreasure({ types, name, onRolled }: Props): ReactElement {
  return (
    <Button compact onClick={() => void rollTreasure(types, name, onRolled)}>
      {types.trim() ? `Roll treasure ${types}` : 'Add treasure'}
    </Button>
  );
}
