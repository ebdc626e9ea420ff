import './party.css';
import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';
import { type PartyTab, TABS, usePartyView } from '../../state/party-view';
import { TabList } from '../../ui/Tabs';
import { Treasure } from '../items';
import { FullSheet } from './FullSheet';
import { NewCharacters } from './NewCharacters';
import { Progress } from './Progress';
import { Roster } from './Roster';
import { Town } from './Town';

const VIEWS: Record<PartyTab, () => ReactElement> = { Roster, Sheet: FullSheet, Town, Treasure, Progress };

export function PartyView(): ReactElement {
  const tab = usePartyView((view) => view.tab);
  const View = VIEWS[tab];
  return (
    <Tabs.Root asChild value={tab} onValueChange={(value) => usePartyView.setState({ tab: value as PartyTab })}>
      <main className="place party-view">
        <div className="row">
          <div className="grow">
            <TabList label="Party" tabs={TABS} />
          </div>
          <NewCharacters />
        </div>
        <Tabs.Content value={tab} className={`party-tab party-${tab.toLowerCase()}`} tabIndex={-1}>
          <View />
        </Tabs.Content>
      </main>
    </Tabs.Root>
  );
}
