import { InputError } from '@shared/errors';
import type { Paper, Printable } from '@shared/ipc/fields';
import { causeOf, writeWhole } from '../storage/files';
import { Backstage } from '../windows/backstage';
import type { Dialogs } from '../windows/dialogs';

async function print(sheet: Printable, paper: Paper): Promise<Buffer> {
  const page = new Backstage('print.html');
  try {
    await page.call('layOutSheet', sheet);
    return await page.window.webContents.printToPDF({
      pageSize: paper,
      landscape: 'landscape' in sheet && sheet.landscape === true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    });
  } finally {
    page.close();
  }
}

/** Writes the whole file or none of it. */
export async function exportPdf(sheet: Printable, paper: Paper, path: string): Promise<void> {
  const pdf = await print(sheet, paper);
  try {
    await writeWhole(path, pdf);
  } catch (error) {
    throw new InputError(`${path} could not be written: ${causeOf(error)}.`);
  }
}

/** Asks where to put it. Resolves to the path, or to null when cancelled. */
export async function savePdf(dialogs: Dialogs, sheet: Printable, paper: Paper): Promise<string | null> {
  const target = await dialogs.save(sheet.title, 'pdf');
  if (target !== null) await exportPdf(sheet, paper, target);
  return target;
}
