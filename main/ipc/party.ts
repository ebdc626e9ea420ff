import type { PARTY_REQUESTS } from '@shared/ipc/party';
import { characterSheetsFor } from '../export/character-sheets';
import { savePdf } from '../export/pdf';
import type { HandlersOf } from './gateway';
import type { Services } from './services';

export function partyHandlers({ dialogs, workspace }: Services): HandlersOf<typeof PARTY_REQUESTS> {
  return {
    async exportCharacters({ ids, paper }) {
      return savePdf(dialogs, characterSheetsFor(await workspace.settledCampaign(), ids), paper);
    },
  };
}
