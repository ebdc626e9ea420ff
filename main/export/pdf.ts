import { InputError } from '@shared/base/errors';
import type { Paper, Printable } from '@shared/ipc/fields';
import { causeOf, writeAtomically } from '../storage/files';
import type { Dialogs } from '../windows/dialogs';
import { press } from './pdf-printer';

/** Writes the whole file or none of it. */
export async function writePdf(pdf: Uint8Array, path: string): Promise<void> {
  try {
    await writeAtomically(path, pdf);
  } catch (error) {
    throw new InputError(`${path} could not be written: ${causeOf(error)}.`);
  }
}

/** Resolves to the path, or to null when the referee stops it. */
export async function exportPdf(sheet: Printable, paper: Paper, path: string): Promise<string | null> {
  const pdf = await press.print(sheet, paper);
  if (pdf) await writePdf(pdf, path);
  return pdf && path;
}

/** Asks where to put it. Resolves to the path, or to null when cancelled. */
export async function savePdf(dialogs: Dialogs, sheet: Printable, paper: Paper): Promise<string | null> {
  const target = await dialogs.save(sheet.title, 'pdf');
  return target === null ? null : exportPdf(sheet, paper, target);
}
