import type { ReactElement } from 'react';
import { isOnMap } from '@shared/engine/combat/lineup';
import { isBehind } from '@shared/engine/combat/ranks';
import type { Seat } from '@shared/model/campaign/fight';
import type { Id } from '@shared/model/fields';
import { useCampaign } from '../../state/campaign-store';
import { send } from '../../state/requests';
import { groundNow } from './moves';

/** Marks one who is charging, or is behind the front rank of a fight with no map. */
export function RankChip({ id, seat }: { id: Id; seat: Seat }): ReactElement | null {
  const isShown = useCampaign((campaign) => {
    const ground = isBehind(seat) ? groundNow(campaign) : null;
    return ground !== null && !isOnMap(ground);
  });
  if (seat.manoeuvre === 'charge') return <span className="chip">charging</span>;
  if (!isShown) return null;
  return (
    <button
      type="button"
      className="chip"
      title="Behind the front rank, where only missiles, spells and long weapons reach. Press to step up"
      onClick={(event) => {
        event.stopPropagation();
        send({ type: 'ground/set-rank', ids: [id], inFront: true });
      }}
    >
      {seat.rank === 'waiting' ? 'reserve' : 'back rank'}
    </button>
  );
}
