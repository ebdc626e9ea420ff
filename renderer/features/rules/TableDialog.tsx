import type { ReactElement } from 'react';
import { wanderingOf } from '@shared/engine/exploring/settings';
import { canWander } from '@shared/engine/exploring/tables';
import { useCampaign, useRules } from '../../state/campaign-store';
import { send, sendRoll } from '../../state/requests';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { PinButton } from '../../ui/PinButton';
import { RuleTableView } from './RuleTableView';
import { editTable } from './house/RuleEditor';

export function TableDialog({ tableId }: { tableId: string }): ReactElement | null {
  const rules = useRules();
  const wanders = useCampaign((campaign) => wanderingOf(campaign, rules).tableId === tableId);
  const table = rules.tables.find(({ id }) => id === tableId);
  if (!table) return null;
  return (
    <Dialog title={table.title} wide={(table.columns?.length ?? 0) > 7}>
      <RuleTableView table={table} />
      <div className="actions">
        <Button onClick={() => editTable(tableId)}>Edit</Button>
        {canWander(table, rules) && (
          <Button disabled={wanders} onClick={() => send({ type: 'wandering/set', changes: { tableId } })}>
            {wanders ? 'The wandering table' : 'Use for wandering monsters'}
          </Button>
        )}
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
