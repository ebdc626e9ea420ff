import './table.css';
import { activeFight } from '@shared/combat/lineup';
import type { ReactElement } from 'react';
import { FightMap } from '../map/FightMap';
import { Screen } from '../screen/Screen';
import { useCampaign } from '../state/mirror';
import { useView } from '../state/view';
import { FightPanel } from './FightPanel';
import { Inspector } from './Inspector';
import { Lobby } from './Lobby';
import { LogPanel } from './LogPanel';

export function TableView(): ReactElement {
  const fight = useCampaign(activeFight);
  const map = useCampaign(({ maps }) => (fight?.mapId ? maps[fight.mapId] : undefined));
  const raised = useView(({ screenRaised }) => screenRaised);
  return (
    <main className="place table-view">
      {fight ? <FightPanel fight={fight} /> : <Lobby />}
      <div className="column">
        {fight && map && !raised && <FightMap fight={fight} map={map} />}
        <Screen fight={fight} lowered={map !== undefined && !raised} />
      </div>
      <div className="column">
        <Inspector fight={fight} />
        <LogPanel />
      </div>
    </main>
  );
}
