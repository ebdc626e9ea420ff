import type { ReactElement } from 'react';
import { counted } from '@shared/base/words';
import { useOpen } from '../../state/campaign-store';
import { showError } from '../../state/notices';
import { request } from '../../state/requests';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { classes } from '../../ui/classes';
import { useTrouble } from './state';

async function tryAgain(): Promise<void> {
  await request(window.lanthorn.saveAgain(undefined));
  const { trouble } = useTrouble.getState();
  if (trouble) showError(`Still not saved: ${trouble.cause}.`);
}

/** `quit` is given when the referee was about to quit, or to leave for another campaign. */
export function UnsavedDialog({ quit }: { quit?: boolean }): ReactElement | null {
  const folder = useOpen((open) => open.folder);
  const { trouble } = useTrouble();
  if (!trouble) return null;
  const { cause, changes, isRescued } = trouble;
  const held = changes > 0 ? `${counted(changes, 'change')} ${changes > 1 ? 'are' : 'is'}` : 'The campaign is';
  return (
    <Dialog title={quit === undefined ? 'Not saved' : `Save before ${quit ? 'quitting' : 'leaving'}?`}>
      <p>Lanthorn cannot write to the campaign’s folder, because {cause}.</p>
      <p className="path muted small">{folder}</p>
      <p>
        <b>
          {held} held {isRescued ? 'in a rescue folder on this computer' : 'only in memory'}.
        </b>{' '}
        You can play on. Lanthorn tries again every few seconds
        {isRescued && ', and when you next open the campaign here'}, and saves everything as soon as it can.
      </p>
      <div className="actions">
        {quit !== undefined && (
          <Button
            className={classes('leave', !isRescued && 'abandon')}
            onClick={() => void request(window.lanthorn.abandonChanges({ quit }))}
          >
            {quit ? 'Quit' : 'Close'} {isRescued ? 'anyway' : 'without saving'}
          </Button>
        )}
        <Button onClick={() => void tryAgain()}>Try again</Button>
        <Button look="primary" onClick={() => void request(window.lanthorn.saveElsewhere(undefined))}>
          Save elsewhere…
        </Button>
      </div>
    </Dialog>
  );
}
