import type { ReactElement } from 'react';
import type { Id } from '@shared/model/fields';
import { showOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { PrintDialog } from './PrintDialog';

/** With no encounters given, it offers the whole adventure. */
export function PrintButton({
  encounterIds = [],
  compact,
}: {
  encounterIds?: readonly Id[];
  compact?: boolean;
}): ReactElement {
  return (
    <Button
      compact={compact}
      title="A booklet, monster cards, screen sheets or a handout"
      onClick={() => showOverlay(PrintDialog, { encounterIds: encounterIds.length > 0 ? encounterIds : null })}
    >
      Print…
    </Button>
  );
}
