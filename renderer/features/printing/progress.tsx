import './print-dialog.css';
import type { ReactElement } from 'react';
import { create } from 'zustand';
import type { PrintProgress } from '@shared/ipc/printing';
import { useView } from '../../state/view';
import { Button } from '../../ui/Button';
import { ProgressBar } from '../../ui/ProgressBar';

export const usePrinting = create<{ progress: PrintProgress | null }>(() => ({ progress: null }));

window.lanthorn.listen((event) => {
  if (event.kind === 'printing') usePrinting.setState({ progress: event.progress });
});

export function stopPrinting(): void {
  void window.lanthorn.stopPrinting(undefined);
}

export function PrintingProgress({ progress, cancel }: { progress: PrintProgress; cancel: () => void }): ReactElement {
  return (
    <>
      <ProgressBar {...progress} />
      <Button onClick={cancel}>Cancel</Button>
    </>
  );
}

/** For a PDF that is exported without a preview. */
export function PrintingNotice(): ReactElement | null {
  const { progress } = usePrinting();
  const covered = useView(({ overlay }) => overlay !== null);
  return progress && !covered ? (
    <section className="notice row printing-notice" aria-label="Making the PDF">
      <PrintingProgress progress={progress} cancel={stopPrinting} />
    </section>
  ) : null;
}
