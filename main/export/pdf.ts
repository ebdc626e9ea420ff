import { InputError } from '@shared/errors';
import type { EncounterSheet, Paper } from '@shared/ipc/contract';
import { BrowserWindow } from 'electron';
import { causeOf, writeWhole } from '../storage/files';
import { pageUrl, SEALED } from '../windows/security';

async function print(sheet: EncounterSheet, paper: Paper): Promise<Buffer> {
  const window = new BrowserWindow({ show: false, webPreferences: { ...SEALED, backgroundThrottling: false } });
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
export async function exportPdf(sheet: EncounterSheet, paper: Paper, path: string): Promise<void> {
  const pdf = await print(sheet, paper);
  try {
    await writeWhole(path, pdf);
  } catch (error) {
    throw new InputError(`${path} could not be written: ${causeOf(error)}.`);
  }
}
