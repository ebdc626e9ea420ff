import './adventure.css';
import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';
import { Exploring } from '../screen/Exploring';
import { LogPanel } from '../table/LogPanel';
import { TabList } from '../ui/Tabs';
import { TABS, useAdventure } from './actions';
import { Journal } from './Journal';
import { Key } from './Key';
import { OwnTables } from './OwnTables';
import { Settings } from './Settings';
import { WanderersBar } from './WanderersBar';

const PAGES = { Key, Tables: OwnTables, Journal, Settings };

export function AdventureView(): ReactElement {
  const tab = useAdventure((browsing) => browsing.tab);
  const Page = PAGES[tab];
  return (
    <main className="place adventure-view">
      <Tabs.Root
        className="column"
        value={tab}
        onValueChange={(value) => useAdventure.setState({ tab: value as typeof tab })}
      >
        <TabList label="Adventure" tabs={TABS} />
        <WanderersBar />
        <Tabs.Content value={tab} className="column grow" tabIndex={-1}>
          <Page />
        </Tabs.Content>
      </Tabs.Root>
      <div className="column">
        <section className="panel beside" aria-label="Exploring">
          <h2 className="section-head caption">Exploring</h2>
          <div className="scroll">
            <Exploring />
          </div>
        </section>
        <LogPanel />
      </div>
    </main>
  );
}
