import type { ReactElement } from 'react';
import { useRules } from '../../state/campaign-store';
import { sendRoll } from '../../state/requests';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { PinButton } from '../../ui/PinButton';
import { RuleTableView } from './RuleTableView';
import { editTable } from './house/RuleEditor';

export function TableDialog({ tableId }: { tableId: string }): ReactElement | null {
  const table = useRules().tables.find(({ id }) => id === tableId);
  if (!table) return null;
  return (
    <Dialog title={table.title} wide={(table.columns?.length ?? 0) > 7}>
      <RuleTableView table={table} />
      <div className="actions">
        <Button onClick={() => editTable(tableId)}>Edit</Button>
        <PinButton content={{ kind: 'table', tableId }} />
        {table.dice && (
          <Button look="primary" autoFocus onClick={() => sendRoll({ type: 'roll/table', tableId })}>
            Roll {table.dice}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
