import type { ReactElement } from 'react';
import { listed } from '@shared/base/words';
import { parseFaces } from '@shared/dice/source';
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
  if (!aim) return null;
  return (
    <div className="aim-bar wrap">
      <p className="grow small">
        <b>{aim.name}</b>{' '}
        {selected.length > 0 ? `on ${listed(selected.map(({ name }) => name))}` : ': place it on the map'}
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
