import { dirname, join } from 'node:path';
import { app, type BrowserWindow, dialog, type OpenDialogOptions } from 'electron';
import { safeFileName } from '../storage/files';

/** Native dialogs. Each resolves to a path, or to null when cancelled. */
export class Dialogs {
  private exportFolder = app.getPath('documents');

  constructor(private readonly window: BrowserWindow) {}

  campaignFolder(defaultPath: string): Promise<string | null> {
    return this.open({ title: 'Open a campaign’s folder', defaultPath, properties: ['openDirectory'] });
  }

  monsterFile(): Promise<string | null> {
    return this.open({ title: 'Import monsters', properties: ['openFile'] });
  }

  picture(): Promise<string | null> {
    const filters = [{ name: 'Pictures', extensions: ['png', 'jpg', 'jpeg', 'webp'] }];
    return this.open({ title: 'Add a map', filters, properties: ['openFile'] });
  }

  async pdfTarget(name: string): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      title: 'Export PDF',
      defaultPath: join(this.exportFolder, `${safeFileName(name)}.pdf`),
      filters: [{ name: 'PDF', extensions: ['pdf'] }],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    if (canceled) return null;
    this.exportFolder = dirname(filePath);
    return filePath;
  }

  private async open(options: OpenDialogOptions): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, options);
    return canceled ? null : (filePaths[0] ?? null);
  }
}
