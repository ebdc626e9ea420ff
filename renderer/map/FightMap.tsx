import { isFoe } from '@shared/campaign/creature';
import type { Fight } from '@shared/campaign/fight';
import { isStanding, lineupOf } from '@shared/combat/lineup';
import type { GameMap } from '@shared/map/schema';
import type { ReactElement } from 'react';
import { useCampaign } from '../state/mirror';
import { run } from '../state/requests';
import { useView } from '../state/view';
import { aimSelectedAt } from '../table/selection';
import { iconOf } from '../ui/Icon';
import { Choice } from '../ui/Menu';
import { mapItems } from './actions';
import { MapFrame } from './MapFrame';
import type { Piece } from './Token';

/** The tokens are the fight's own combatants: selecting or slaying one in either place shows in both. */
export function FightMap({ fight, map }: { fight: Fight; map: GameMap }): ReactElement {
  const { combatants } = lineupOf(
    fight,
    useCampaign(({ characters }) => characters),
  );
  const selected = useView((view) => view.selected);
  const pieces = combatants.flatMap((combatant): Piece[] => {
    const { seat, creature } = combatant;
    if (!seat.token || seat.left === 'fled') return [];
    const { id, name } = creature;
    const badge = isFoe(creature) ? / (\d+)$/.exec(name)?.[1] : Array.from(name.split(' ').at(-1) ?? '')[0];
    return [
      {
        id,
        name,
        badge,
        at: seat.token,
        icon: iconOf(creature),
        side: seat.side,
        out: !isStanding(combatant),
        targetId: seat.intent === null ? seat.targetId : null,
      },
    ];
  });
  return (
    <MapFrame
      closeUp
      map={map}
      viewKey={`fight ${fight.id} ${map.picture.file}`}
      pieces={pieces}
      selected={selected}
      onSelect={(ids) => useView.setState({ selected: ids })}
      onMove={(places) => run({ type: 'fight/move-tokens', places })}
      onAim={aimSelectedAt}
      tools={
        <span style={{ maxWidth: '45%' }}>
          <Choice text={map.name} items={() => mapItems(fight)} />
        </span>
      }
    />
  );
}
