import type { ReactElement } from 'react';
import { ImportPreview, PasteDialog } from '../monsters/ImportDialogs';
import { MonsterDialog } from '../monsters/MonsterDialog';
import { TableDialog } from '../rules/TableDialog';
import { useView } from '../state/view';
import { Dialog } from '../ui/Dialog';
import { NewCampaignForm, RenameDialog } from './CampaignForms';
import { KeysDialog } from './KeysDialog';
import { Palette } from './Palette';

export function Overlays(): ReactElement | null {
  const overlay = useView((view) => view.overlay);
  switch (overlay?.kind) {
    case undefined:
      return null;
    case 'find':
      return <Palette reinforcing={overlay.reinforcing ?? false} />;
    case 'keys':
      return <KeysDialog />;
    case 'new':
      return (
        <Dialog title="New campaign">
          <NewCampaignForm autoFocus />
        </Dialog>
      );
    case 'rename':
      return <RenameDialog />;
    case 'paste':
      return <PasteDialog />;
    case 'import':
      return <ImportPreview source={overlay.source} result={overlay.result} />;
    case 'monster':
      return <MonsterDialog monster={overlay.monster} />;
    case 'table':
      return <TableDialog tableId={overlay.tableId} />;
  }
}
