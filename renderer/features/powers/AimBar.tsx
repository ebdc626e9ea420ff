import type { ReactElement } from 'react';
import { listed } from '@shared/base/words';
import { parseFaces } from '@shared/dice/source';
import { activeFight } from '@shared/engine/combat/lineup';
import type { Id, Side } from '@shared/model/fields';
import { useCampaign } from '../../state/campaign-store';
import { sendRoll } from '../../state/requests';
import { selectedIds, useSelected } from '../../state/selection';
import { useView } from '../../state/view';
import { Button } from '../../ui/Button';
import { laidTemplate, useToolbox } from '../map';
import { CrossedTwice, withRebounds } from './CrossedTwice';
import { useAiming } from './aiming';

/** Casts the spell that is waiting, at whoever is selected. */
export function releaseAim(): void {
  const { aim } = useAiming.getState();
  if (!aim) return;
  useAiming.setState({ aim: null });
  sendRoll({
    type: 'creature/use',
    id: aim.id,
    key: aim.key,
    option: aim.option,
    place: laidTemplate(),
    faces: parseFaces(useView.getState().tableDice) ?? undefined,
    targetIds: withRebounds(selectedIds(), aim.twice),
  });
  // The wall or cloud is drawn in the template's place.
  if (aim.stays) useToolbox.setState({ tool: 'Move', laid: null });
}

export function AimBar(): ReactElement | null {
  const { aim } = useAiming();
  const selected = useSelected();
  const fight = useCampaign(activeFight);
  if (!aim) return null;
  const sideOf = (id: Id): Side => fight?.seats[id]?.side ?? 'party';
  const friends = selected.filter(({ id }) => sideOf(id) === sideOf(aim.id)).map(({ name }) => name);
  return (
    <div className="aim-bar wrap">
      <p className="small" style={{ flex: '1 1 100%' }}>
        <b>{aim.name}</b>{' '}
        {selected.length > 0 ? `on ${listed(selected.map(({ name }) => name))}` : ': place it on the map'}
        {friends.length > 0 && friends.length < selected.length && (
          <span className="harm">. Friends caught: {friends.join(', ')}</span>
        )}
      </p>
      {aim.twice && selected.length > 0 && (
        <CrossedTwice
          targets={selected}
          twice={aim.twice}
          onChange={(twice) => useAiming.setState({ aim: { ...aim, twice } })}
        />
      )}
      <Button compact look="quiet" onClick={() => useAiming.setState({ aim: null })}>
        Cancel
      </Button>
      <Button compact look="primary" keys="C" onClick={releaseAim}>
        Cast
      </Button>
    </div>
  );
}
