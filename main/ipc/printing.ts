import { mustExist } from '@shared/base/errors';
import type { PRINT_REQUESTS } from '@shared/ipc/printing';
import type { Campaign } from '@shared/model/campaign/campaign';
import { mapSheetFor } from '../export/map-sheet';
import { savePdf, writePdf } from '../export/pdf';
import { press } from '../export/pdf-printer';
import { encounterSheet, orderedSheet } from '../export/sheet';
import type { HandlersOf } from './gateway';
import type { Services } from './services';

export function printHandlers({ dialogs, workspace, publish }: Services): HandlersOf<typeof PRINT_REQUESTS> {
  press.onProgress = (progress) => publish({ kind: 'printing', progress });
  /** Kept, so that what is saved is the very file that was looked at. */
  let preview: { title: string; pdf: Uint8Array } | null = null;
  let stops = 0;

  const settledCampaign = async (): Promise<Campaign> => {
    await workspace.settled();
    return workspace.current.ledger.campaign;
  };
  const stopPrinting = (): void => {
    stops++;
    press.stop();
    preview = null;
  };
  return {
    stopPrinting,
    async exportMap({ id, copy, paper }) {
      const campaign = await settledCampaign();
      return savePdf(dialogs, mapSheetFor(campaign, mustExist(campaign.maps[id], 'map'), copy), paper);
    },
    async exportEncounter({ id, paper }) {
      const campaign = await settledCampaign();
      return savePdf(dialogs, encounterSheet(campaign, [mustExist(campaign.encounters[id], 'encounter')]), paper);
    },
    async previewPdf({ order, paper }) {
      const stopsBefore = stops;
      const sheet = orderedSheet(await settledCampaign(), order);
      const pdf = stops === stopsBefore ? await press.print(sheet, paper) : null;
      if (pdf) preview = { title: sheet.title, pdf };
      return pdf;
    },
    async savePreview() {
      const { title, pdf } = mustExist(preview ?? undefined, 'preview');
      const target = await dialogs.save(title, 'pdf');
      if (target !== null) await writePdf(pdf, target);
      return target;
    },
  };
}
