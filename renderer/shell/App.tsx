import './shell.css';
import type { ReactElement } from 'react';
import type { Place } from '@shared/ipc/contract';
import { AdventureView } from '../features/adventure/AdventureView';
import { EncountersView } from '../features/encounters/EncountersView';
import { MapView } from '../features/map/MapView';
import { MonstersView } from '../features/monsters/MonstersView';
import { PartyView } from '../features/party/PartyView';
import { RulesView } from '../features/rules/RulesView';
import { TableView } from '../features/table/TableView';
import { PrintingNotice } from '../print/dialog/progress';
import { useCampaignStore } from '../state/campaign-store';
import { useView } from '../state/view';
import { Notices } from '../ui/Notices';
import { ErrorBoundary } from './ErrorBoundary';
import { Rail } from './Rail';
import { TopBar } from './TopBar';
import { Welcome } from './Welcome';

const VIEWS: Record<Place, () => ReactElement> = {
  Table: TableView,
  Encounters: EncountersView,
  Map: MapView,
  Monsters: MonstersView,
  Party: PartyView,
  Adventure: AdventureView,
  Rules: RulesView,
};

export function App(): ReactElement {
  const folder = useCampaignStore(({ open }) => open?.folder);
  const overlay = useView((view) => view.overlay);
  const place = useView((view) => view.place);
  const View = VIEWS[place];
  return (
    <>
      {folder === undefined ? (
        <Welcome />
      ) : (
        <div className="app" key={folder}>
          <TopBar />
          <Rail />
          <ErrorBoundary key={place}>
            <View />
          </ErrorBoundary>
        </div>
      )}
      {overlay && <ErrorBoundary>{overlay}</ErrorBoundary>}
      <PrintingNotice />
      <Notices />
    </>
  );
}
