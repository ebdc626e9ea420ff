import { mustExist } from '@shared/base/errors';
import type { PRINT_REQUESTS } from '@shared/ipc/printing';
import { mapSheetFor } from '../export/map-sheet';
import { savePdf } from '../export/pdf';
import { pdfPrinter } from '../export/pdf-printer';
import { encounterSheet, orderedSheet } from '../export/sheet';
import { writeOrExplain } from '../storage/files';
import type { HandlersOf } from './gateway';
import type { Services } from './services';

export function printHandlers({ dialogs, workspace, publish }: Services): HandlersOf<typeof PRINT_REQUESTS> {
  pdfPrinter.onProgress = (progress) => publish({ kind: 'printing', progress });
  /** Kept, so that what is saved is the very file that was looked at. */
  let preview: { title: string; pdf: Uint8Array } | null = null;
  let stops = 0;

  return {
    stopPrinting() {
      stops++;
      pdfPrinter.stop();
      preview = null;
    },
    async exportMap({ id, copy, paper }) {
      const campaign = await workspace.settledCampaign();
      return savePdf(dialogs, mapSheetFor(campaign, mustExist(campaign.maps[id], 'map'), copy), paper);
    },
    async exportEncounter({ id, paper }) {
      const campaign = await workspace.settledCampaign();
      return savePdf(dialogs, encounterSheet(campaign, [mustExist(campaign.encounters[id], 'encounter')]), paper);
    },
    async previewPdf({ order, paper }) {
      const stopsBefore = stops;
      const sheet = orderedSheet(await workspace.settledCampaign(), order);
      const pdf = stops === stopsBefore ? await pdfPrinter.print(sheet, paper) : null;
      if (pdf) preview = { title: sheet.title, pdf };
      return pdf;
    },
    async savePreview() {
      const { title, pdf } = mustExist(preview, 'preview');
      const target = await dialogs.save(title, 'pdf');
      if (target !== null) await writeOrExplain(target, pdf);
      return target;
    },
  };
}
