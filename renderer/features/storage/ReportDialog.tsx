import type { ReactElement } from 'react';
import type { Report } from '@shared/ipc/storage';
import { useCampaignStore } from '../../state/campaign-store';
import { request } from '../../state/requests';
import { closeOverlay } from '../../state/view';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';

export function ReportDialog({ title, lines }: Report): ReactElement {
  const isOpen = useCampaignStore(({ open }) => open !== null);
  return (
    <Dialog title={title}>
      {lines.map((line) => (
        <p key={line} className="path">
          {line}
        </p>
      ))}
      <div className="actions">
        {isOpen && (
          <Button onClick={() => void request(window.lanthorn.showCampaignFolder(undefined))}>
            Show the campaign’s folder
          </Button>
        )}
        <Button look="primary" onClick={closeOverlay}>
          Carry on
        </Button>
      </div>
    </Dialog>
  );
}
