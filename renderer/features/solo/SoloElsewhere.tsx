import type { ReactElement } from 'react';
import { openBook } from '@shared/solo/play';
import { useCampaign } from '../../state/campaign-store';
import { request, send } from '../../state/requests';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { openSoloGame } from './actions';

/** What the Solo tab shows in a group's campaign. */
export function SoloElsewhere(): ReactElement {
  const title = useCampaign((campaign) => openBook(campaign)?.adventure.title);
  return (
    <section className="panel grow" aria-label="Solo play">
      <div className="empty">
        <Icon name="old-lantern" size={44} />
        <h2 className="title">Play alone</h2>
        <p>A solo game has its own characters, clock and house rules. It changes nothing in this campaign.</p>
        <Button look={title === undefined ? 'primary' : undefined} onClick={openSoloGame}>
          Go to my solo game
        </Button>
        {title !== undefined && (
          <>
            <p>
              This campaign holds a game of <b>{title}</b>. A copy goes on from where it stands, with its character,
              journal and maps, and becomes your solo game.
            </p>
            <div className="row">
              <Button look="primary" onClick={() => void request(window.lanthorn.copyAsSoloGame(undefined))}>
                Carry on in a copy
              </Button>
              <Button onClick={() => send({ type: 'solo/remove' })}>Remove it from this campaign</Button>
            </div>
          </>
        )}
      </div>
    </section>
  );
}
