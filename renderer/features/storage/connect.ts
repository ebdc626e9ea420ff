import './storage.css';
import type { Report, Trouble } from '@shared/ipc/storage';
import { useCampaignStore } from '../../state/campaign-store';
import { dismiss, showError, showNotice } from '../../state/notices';
import { closeOverlay, showOverlay, useView } from '../../state/view';
import { ReportDialog } from './ReportDialog';
import { UnsavedDialog } from './UnsavedDialog';
import { VersionsDialog } from './VersionsDialog';
import { keepPlace } from './restore-view';
import { useRivals, useTrouble } from './state';

function followTrouble(trouble: Trouble | null): void {
  const before = useTrouble.getState().trouble;
  useTrouble.setState({ trouble });
  if (trouble && !before)
    showError(`Not saved: ${trouble.cause}. You can play on. Choose “Not saved” in the top bar to save elsewhere.`);
  if (trouble || !before) return;
  dismiss();
  const { overlay } = useView.getState();
  if (overlay?.type === UnsavedDialog) closeOverlay();
  if (useCampaignStore.getState().open && overlay?.type !== ReportDialog) showNotice('Everything is saved again.');
}

/** A report that arrives while another is open is added to it. */
function showReport({ title, lines }: Report): void {
  const { overlay } = useView.getState();
  const earlier = overlay?.type === ReportDialog ? (overlay.props as Report).lines : [];
  isChoiceDue ||= overlay?.type === VersionsDialog;
  showOverlay(ReportDialog, { title, lines: [...new Set([...earlier, ...lines])] });
}

/** Whether there is a choice of versions that waits for another dialog to close. */
let isChoiceDue = false;

function offerChoice(): void {
  if (!isChoiceDue || useView.getState().overlay) return;
  isChoiceDue = false;
  showOverlay(VersionsDialog, {});
}

/** The dialog opens by itself when another version appears, but not each time that version changes. */
function followRivals(rivals: readonly string[]): void {
  const isShown = useView.getState().overlay?.type === VersionsDialog;
  isChoiceDue = rivals.length > 0 && !isShown && (isChoiceDue || rivals.length > useRivals.getState().rivals.length);
  useRivals.setState({ rivals });
  if (isShown && rivals.length === 0) closeOverlay();
  offerChoice();
}

/** To be called once the store holds the campaign. `receiveFiles` gets those that are opened from the desktop. */
export function connectStorage(receiveFiles: (paths: readonly string[]) => Promise<void>): void {
  keepPlace();
  useView.subscribe(offerChoice);
  window.lanthorn.listen((event) => {
    const { open } = useCampaignStore.getState();
    if (event.kind === 'trouble') followTrouble(event.trouble);
    else if (event.kind === 'opened' && !event.keepsView) followRivals([]);
    else if (event.kind === 'rivals') followRivals(event.rivals);
    else if (event.kind === 'followed') showNotice(event.message);
    else if (event.kind === 'leaving') showOverlay(UnsavedDialog, { quit: event.quit });
    else if (event.kind === 'moved' && open) useCampaignStore.setState({ open: { ...open, folder: event.folder } });
    else if (event.kind === 'report') showReport(event.report);
    else if (event.kind === 'files') void receiveFiles(event.paths);
  });
  void window.lanthorn.ready(undefined);
}
