import './adventure.css';
import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';
import { TABS, useAdventure } from '../../state/adventure-view';
import { useRules } from '../../state/campaign-store';
import { TabList } from '../../ui/Tabs';
import { classes } from '../../ui/classes';
import { LogPanel } from '../log';
import { PrintButton } from '../printing';
import { Exploring, WanderersBar } from '../screen';
import { Solo, SoloBar } from '../solo';
import { Journal } from './Journal';
import { Key } from './Key';
import { OwnTables } from './OwnTables';
import { Settings } from './Settings';

const PAGES = { Rooms: Key, Tables: OwnTables, Journal, Settings, Solo };

export function AdventureView(): ReactElement {
  const { solo } = useRules();
  const tabs = TABS.filter((each) => each !== 'Solo' || solo);
  const tab = useAdventure((browsing) => browsing.tab);
  const alone = tab === 'Solo';
  const Page = PAGES[tab];
  return (
    <main className={classes('place adventure-view', alone && 'alone')}>
      <Tabs.Root
        className="column"
        value={tab}
        onValueChange={(value) => useAdventure.setState({ tab: value as typeof tab })}
      >
        <div className="row">
          <TabList label="Adventure" tabs={tabs} />
          <span className="grow" />
          {alone ? <SoloBar /> : <PrintButton />}
        </div>
        <WanderersBar />
        <Tabs.Content value={tab} className="column grow" tabIndex={-1}>
          <Page />
        </Tabs.Content>
      </Tabs.Root>
      {!alone && (
        <div className="column">
          <section className="panel beside" aria-label="Exploring">
            <h2 className="section-head caption">Exploring</h2>
            <div className="scroll">
              <Exploring />
            </div>
          </section>
          <LogPanel />
        </div>
      )}
    </main>
  );
}
