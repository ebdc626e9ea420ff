import './exploring.css';
import type { ReactElement } from 'react';
import { iconFor } from '@shared/packs/icons';
import { fightWanderers } from '../../state/adventure-view';
import { useCampaign } from '../../state/campaign-store';
import { send } from '../../state/requests';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';

/** The monsters that a table has just given. */
export function WanderersBar(): ReactElement | null {
  const wanderers = useCampaign((campaign) => campaign.wanderers);
  const fighting = useCampaign(({ activeFightId }) => activeFightId !== null);
  const [first] = wanderers?.bands ?? [];
  if (!wanderers || !first) return null;
  return (
    <section className="wanderers row" aria-label="Wandering monsters are here">
      <Icon name={iconFor(first.monster)} className="side-monsters" />
      <b className="grow clip">{wanderers.name}</b>
      <Button look="primary" keys="W" onClick={fightWanderers}>
        {fighting ? 'Bring them in' : 'Fight them'}
      </Button>
      <Button look="quiet" onClick={() => send({ type: 'wandering/dismiss' })}>
        Let them pass
      </Button>
    </section>
  );
}
