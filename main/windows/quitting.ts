import { join } from 'node:path';
import { app, dialog } from 'electron';
import { messageOf } from '@shared/base/errors';
import type { Services } from '../ipc/services';

/** Warns before unsaved changes are left behind, and lets the last words typed reach the disk. */
export function guardQuitting({ window, workspace, settings, publish, beforeQuit }: Services): void {
  let mayClose = false;
  window.on('close', (event) => {
    if (mayClose || window.webContents.isCrashed()) return;
    event.preventDefault();
    // The folder may have gone since the last change.
    void workspace.save().then(() => {
      mayClose = !workspace.trouble || !workspace.current.isChanged;
      if (!mayClose) publish({ kind: 'leaving', quit: true });
      else if (!window.isDestroyed()) window.close();
    });
  });
  window.on('closed', () => app.quit());

  const rescued = join(app.getPath('userData'), 'rescued');
  const { openFolder } = settings.values;
  if (openFolder?.startsWith(rescued)) {
    const lines = [
      `Its own folder could not be written when Lanthorn last quit, so it was saved in ${openFolder}.`,
      'Use File › Save Elsewhere to keep it somewhere better.',
    ];
    publish({ kind: 'report', report: { title: 'This campaign was rescued', lines } });
  }
  const finish = async (): Promise<void> => {
    // With no window left to ask in, what the rescue folder could not take is tried once more as a whole campaign.
    if (!(await workspace.finish())) await workspace.saveElsewhere(rescued);
  };
  app.once('will-quit', (event) => {
    event.preventDefault();
    void finish()
      .catch((error: unknown) => dialog.showErrorBox('The last changes were not saved', messageOf(error)))
      .then(() => Promise.all(beforeQuit.map((job) => job())))
      .then(() => app.exit());
  });
}
