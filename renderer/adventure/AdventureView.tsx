import './adventure.css';
import type { ReactElement } from 'react';
import { Exploring } from '../screen/Exploring';
import { LogPanel } from '../table/LogPanel';
import { Button } from '../ui/Button';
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
      <div className="column">
        <nav className="row" aria-label="Parts of the adventure">
          {TABS.map((name) => (
            <Button key={name} aria-pressed={name === tab} onClick={() => useAdventure.setState({ tab: name })}>
              {name}
            </Button>
          ))}
        </nav>
        <WanderersBar />
        <Page />
      </div>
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
