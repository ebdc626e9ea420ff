import type { Paper, Printable } from '@shared/ipc/fields';
import { writeOrExplain } from '../storage/files';
import type { Dialogs } from '../windows/dialogs';
import { pdfPrinter } from './pdf-printer';

/** Resolves to the path, or to null when the referee stops it. */
export async function exportPdf(sheet: Printable, paper: Paper, path: string): Promise<string | null> {
  const pdf = await pdfPrinter.print(sheet, paper);
  if (pdf) await writeOrExplain(path, pdf);
  return pdf && path;
}

/** Asks where to put it. Resolves to the path, or to null when cancelled. */
export async function savePdf(dialogs: Dialogs, sheet: Printable, paper: Paper): Promise<string | null> {
  const target = await dialogs.save(sheet.title, 'pdf');
  return target === null ? null : exportPdf(sheet, paper, target);
}
