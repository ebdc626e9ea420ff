import { Pin } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PanelContent } from '@shared/model/campaign/panels';
import { useCampaign } from '../state/campaign-store';
import { send } from '../state/requests';
import { Button, IconButton } from './Button';

/** Puts a table or monster on the DM screen, or takes it off again. */
export function PinButton({ content, small }: { content: PanelContent; small?: boolean }): ReactElement {
  const wanted = JSON.stringify(content);
  const pinned = useCampaign(({ panels }) => panels).find((panel) => JSON.stringify(panel.content) === wanted);
  const toggle = (): void => send(pinned ? { type: 'screen/remove', id: pinned.id } : { type: 'screen/add', content });
  if (small)
    return (
      <IconButton
        icon={Pin}
        look="quiet"
        label="Pin to the screen"
        aria-pressed={pinned !== undefined}
        onClick={toggle}
      />
    );
  return (
    <Button aria-pressed={pinned !== undefined} onClick={toggle}>
      <Pin size={14} aria-hidden /> Pin to the screen
    </Button>
  );
}
