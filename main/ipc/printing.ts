import { found } from '@shared/campaign/commands/command';
import type { PRINT_REQUESTS } from '@shared/ipc/printing';
import { mapSheetFor } from '../export/map-sheet';
import { sheetFor } from '../export/sheet';
import { savePdf } from '../export/pdf';
import type { HandlersOf } from './gateway';
import type { Services } from './services';

export function printHandlers({ dialogs, workspace }: Services): HandlersOf<typeof PRINT_REQUESTS> {
  return {
    async exportMap({ id, copy, paper }) {
      await workspace.settled();
      const { campaign } = workspace.current.ledger;
      return savePdf(dialogs, mapSheetFor(campaign, found(campaign.maps[id], 'map'), copy), paper);
    },
    async exportEncounter({ id, paper }) {
      await workspace.settled();
      const { campaign } = workspace.current.ledger;
      return savePdf(dialogs, sheetFor(campaign, [found(campaign.encounters[id], 'encounter')]), paper);
    },
  };
}
