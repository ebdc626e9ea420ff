import type { RequestOf } from '@shared/ipc/contract';
import { showOverlay, useView } from '../../state/view';
import { ImportDialog } from './ImportPreview';
import { awaitPreview, beginImport, cancelImport, READING, useImporting } from './actions';

/** An import that takes less time than this shows no progress bar. */
const QUICK_MS = 400;

const isOpen = ({ overlay } = useView.getState()): boolean => overlay?.type === ImportDialog;

function open(): void {
  if (!isOpen()) showOverlay(ImportDialog, {});
}

useView.subscribe((view, before) => {
  if (isOpen(before) && !isOpen(view)) cancelImport();
});

/** `{ path: null }` asks for a file. */
export async function previewImport(source: RequestOf<'previewImport'> | { path: null }): Promise<void> {
  const request = 'path' in source ? ({ choose: 'file' } as const) : source;
  const { overlay } = useView.getState();
  const earlier = isOpen() ? null : overlay;
  beginImport('text' in request && earlier !== null);
  // While a native dialog is open nothing is being read, so the wait starts at the first word of progress.
  let timer: number | undefined;
  const stopWatching = useImporting.subscribe(({ progress }) => {
    if (progress && progress !== READING) timer ??= window.setTimeout(open, QUICK_MS);
  });
  const read = await awaitPreview(window.lanthorn.previewImport(request));
  stopWatching();
  window.clearTimeout(timer);
  if (read) open();
  else if (read === false && isOpen()) useView.setState({ overlay: earlier });
}

export async function importFiles(paths: readonly string[]): Promise<void> {
  if (paths.length > 0) await previewImport({ paths: [...paths] });
}
