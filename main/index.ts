import { enableCompileCache, flushCompileCache } from 'node:module';
import { join, resolve } from 'node:path';
import { app, dialog } from 'electron';
import { messageOf } from '@shared/base/errors';
import { PRINT_JOB, printJob } from './export/print-job';
import './library/bundled-files';
import { openEarlyWindow } from './windows/early-window';
import { FilesToOpen } from './windows/files-to-open';
import { declareScheme, seal } from './windows/security';

/** Prints for `lanthorn pdf`, with no window and none of the referee's own data. */
async function printAndQuit(folder: string): Promise<void> {
  app.setPath('userData', folder);
  app.disableHardwareAcceleration();
  await app.whenReady();
  app.dock?.hide();
  const [{ exportPdf }, { picturePath }] = await Promise.all([import('./export/pdf'), import('./storage/pictures')]);
  await printJob(folder, ({ sheet, paper, target, campaignFolder }) => {
    seal((file) => picturePath(campaignFolder, file));
    return exportPdf(sheet, paper, target);
  });
  app.exit(0);
}

async function openApp(): Promise<void> {
  const home = process.env.LANTHORN_HOME;
  if (home) app.setPath('userData', resolve(home));
  const filesToOpen = new FilesToOpen();
  // Two copies would write to the same settings and packs, so a second hands its files to the first.
  if (!app.requestSingleInstanceLock({ paths: filesToOpen.atLaunch })) {
    app.quit();
    return;
  }
  // Only what is loaded after this is cached, which is why this file imports so little.
  enableCompileCache(join(app.getPath('userData'), 'Code Cache', 'main'));
  await app.whenReady();
  const early = openEarlyWindow();
  await early.fetched;
  const { launch } = await import('./launch');
  await launch(filesToOpen, early);
  flushCompileCache();
}

declareScheme();
// Each mode quits when its own work is done.
app.on('window-all-closed', () => undefined);

const job = process.env[PRINT_JOB];
(job ? printAndQuit(job) : openApp()).catch((error: unknown) => {
  if (job) console.error(error);
  else dialog.showErrorBox('Lanthorn could not start', messageOf(error));
  app.exit(1);
});
