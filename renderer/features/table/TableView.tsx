import './table.css';
import './panes.css';
import type { ReactElement } from 'react';
import { activeFight } from '@shared/engine/combat/lineup';
import { tableMap } from '@shared/engine/map/tokens';
import { useCampaign } from '../../state/campaign-store';
import { classes } from '../../ui/classes';
import { LogPanel } from '../log';
import { MapFrame } from '../map';
import { Screen, WanderersBar } from '../screen';
import { Briefing, hasBriefing } from './Briefing';
import { FightPanel } from './FightPanel';
import { Inspector } from './Inspector';
import { Lobby } from './Lobby';
import { Pane } from './Pane';
import { PaneButtons } from './PaneButtons';
import { useFolded, usePanes, useRoomy } from './panes';
import { tokenItemsFor } from './token-items';

export function TableView(): ReactElement {
  const fight = useCampaign(activeFight);
  const map = useCampaign(tableMap);
  const filled = usePanes((panes) => panes.filled) && map !== undefined;
  const [roomy, notesFolded, screenFolded] = [useRoomy(), useFolded('notes'), useFolded('screen')];
  const notes = hasBriefing(fight) && !filled && !(map && notesFolded) && (
    <Pane name="notes">
      <Briefing fight={fight} />
    </Pane>
  );
  const notesUnderFight = !useFolded('fight') && roomy;
  return (
    <main className={classes('place table-view', filled && 'filled')}>
      <Pane name="fight" tab={fight ? 'Fight' : 'Party'} floating={filled}>
        {fight ? <FightPanel fight={fight} /> : <Lobby />}
        {notesUnderFight && notes}
      </Pane>
      <div className="column table-middle">
        {map && <MapFrame closeUp map={map} corner={<PaneButtons />} creatureItems={tokenItemsFor} />}
        {map && (screenFolded || filled) && <WanderersBar />}
        {!map && <Screen fight={fight} lowered={false} />}
        {!notesUnderFight && notes}
        {map && !screenFolded && !filled && (
          <Pane name="screen">
            <Screen fight={fight} lowered />
          </Pane>
        )}
      </div>
      <Pane name="side" tab="Log" floating={filled}>
        {!filled && <Inspector fight={fight} />}
        <LogPanel />
      </Pane>
    </main>
  );
}
