import { InputError } from '@shared/errors';
import type { Paper, Printable } from '@shared/ipc/fields';
import { BrowserWindow } from 'electron';
import { causeOf, writeWhole } from '../storage/files';
import type { Dialogs } from '../windows/dialogs';
import { pageUrl, SEALED } from '../windows/security';

async function print(sheet: Printable, paper: Paper): Promise<Buffer> {
  // Off-screen, it needs no display, so the command line can print on a server.
  const window = new BrowserWindow({
    show: false,
    webPreferences: { ...SEALED, backgroundThrottling: false, offscreen: true },
  });
  try {
    await window.loadURL(pageUrl('print.html'));
    // The sheet travels as a string literal, so no text in it can be taken for code.
    await window.webContents.executeJavaScript(`window.layOutSheet(${JSON.stringify(JSON.stringify(sheet))})`);
    return await window.webContents.printToPDF({
      pageSize: paper,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    });
  } finally {
    window.destroy();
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
