import { Pin } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PanelContent } from '@shared/model/campaign/panels';
import { showNotice } from '../state/notices';
import { send } from '../state/requests';
import { pin, useLeaves } from '../state/screen-view';
import { Button, IconButton } from './Button';

function isSame(shown: PanelContent, wanted: PanelContent): boolean {
  if (shown.kind === 'table' && wanted.kind === 'table') return shown.tableId === wanted.tableId;
  if (shown.kind === 'rule' && wanted.kind === 'rule')
    return shown.title === wanted.title && (shown.section ?? wanted.section) === wanted.section;
  if (shown.kind === 'monster' && wanted.kind === 'monster')
    return shown.monster.id === wanted.monster.id && shown.monster.name === wanted.monster.name;
  return JSON.stringify(shown) === JSON.stringify(wanted);
}

/** Puts something on the DM screen's current leaf, or takes it off again. */
export function PinButton({ content, small }: { content: PanelContent; small?: boolean }): ReactElement {
  const { leaf } = useLeaves();
  const pinned = leaf.panels.find((panel) => isSame(panel.content, content));
  const toggle = (): void => {
    if (pinned) send({ type: 'screen/remove', id: pinned.id });
    else void pin(content).then((done) => done && showNotice(`Pinned to the DM screen’s leaf “${leaf.name}”.`));
  };
  const common = { 'aria-pressed': pinned !== undefined, onClick: toggle };
  if (small) return <IconButton icon={Pin} look="quiet" label="Pin to the screen" {...common} />;
  return (
    <Button {...common}>
      <Pin size={14} aria-hidden /> Pin to the screen
    </Button>
  );
}
