import './table.css';
import type { ReactElement } from 'react';
import { activeFight } from '@shared/engine/combat/lineup';
import { tableMap } from '@shared/engine/map/tokens';
import { useCampaign } from '../../state/campaign-store';
import { useView } from '../../state/view';
import { LogPanel } from '../log';
import { MapFrame } from '../map';
import { Screen } from '../screen';
import { FightPanel } from './FightPanel';
import { Inspector } from './Inspector';
import { Lobby } from './Lobby';

export function TableView(): ReactElement {
  const fight = useCampaign(activeFight);
  const map = useCampaign(tableMap);
  const raised = useView(({ screenRaised }) => screenRaised);
  return (
    <main className="place table-view">
      {fight ? <FightPanel fight={fight} /> : <Lobby />}
      <div className="column">
        {map && !raised && <MapFrame closeUp map={map} />}
        <Screen fight={fight} lowered={map !== undefined && !raised} />
      </div>
      <div className="column">
        <Inspector fight={fight} />
        <LogPanel />
      </div>
    </main>
  );
}
