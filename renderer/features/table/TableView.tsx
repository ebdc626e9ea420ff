import './table.css';
import type { ReactElement } from 'react';
import { activeFight } from '@shared/engine/combat/lineup';
import { useCampaign } from '../../state/campaign-store';
import { useView } from '../../state/view';
import { LogPanel } from '../log';
import { TableMap, useTableMap } from '../map';
import { Screen } from '../screen';
import { FightPanel } from './FightPanel';
import { Inspector } from './Inspector';
import { Lobby } from './Lobby';

export function TableView(): ReactElement {
  const fight = useCampaign(activeFight);
  const map = useTableMap();
  const raised = useView(({ screenRaised }) => screenRaised);
  return (
    <main className="place table-view">
      {fight ? <FightPanel fight={fight} /> : <Lobby />}
      <div className="column">
        {!raised && <TableMap />}
        <Screen fight={fight} lowered={map !== undefined && !raised} />
      </div>
      <div className="column">
        <Inspector fight={fight} />
        <LogPanel />
      </div>
    </main>
  );
}
