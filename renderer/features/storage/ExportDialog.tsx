import type { ReactElement } from 'react';
import { saveFile } from '../../state/requests';
import { closeOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';

async function exportCampaign(withHistory: boolean): Promise<void> {
  closeOverlay();
  await saveFile(window.lanthorn.exportCampaign({ withHistory }));
}

export function ExportDialog(): ReactElement {
  return (
    <Dialog title="Export the campaign">
      <section className="stack">
        <h3 className="caption">For another referee</h3>
        <p className="muted">
          The campaign as it stands, with your notes and secrets. It has no undo history, log or journal, so nothing
          that you have deleted goes with it.
        </p>
        <Button look="primary" autoFocus onClick={() => void exportCampaign(false)}>
          Export for sharing…
        </Button>
      </section>
      <section className="stack">
        <h3 className="caption">For yourself</h3>
        <p className="muted">
          Everything, to keep safe or to move to another computer. Whoever has the file can undo your changes, and so
          read what you have deleted.
        </p>
        <Button onClick={() => void exportCampaign(true)}>Export with history…</Button>
      </section>
    </Dialog>
  );
}
