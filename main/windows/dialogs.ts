import { dirname, join } from 'node:path';
import { type BrowserWindow, dialog, type OpenDialogOptions } from 'electron';
import { safeFileName } from '../storage/files';
import { documentsFolder } from './documents';

/** Native dialogs. Each resolves to a path, or to null when cancelled. */
export class Dialogs {
  private exportFolder = documentsFolder() ?? '';

  constructor(private readonly window: BrowserWindow) {}

  async open(options: OpenDialogOptions): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, options);
    return canceled ? null : (filePaths[0] ?? null);
  }

  /** `name` may be any text of the user's. */
  async save(name: string, extension: string): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      title: `Export ${extension.toUpperCase()}`,
      defaultPath: join(this.exportFolder, `${safeFileName(name)}.${extension}`),
      filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    if (canceled) return null;
    this.exportFolder = dirname(filePath);
    return filePath;
  }
}
