import './screen.css';
import { AppWindow, Plus, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { headlineOf } from '@shared/model/campaign/log';
import { useOpen } from '../../state/campaign-store';
import { useLeaves } from '../../state/screen-view';
import { showOverlay } from '../../state/view';
import { Button, IconButton } from '../../ui/Button';
import { PrintDialog } from '../printing';
import { AddPanelDialog } from './AddPanelDialog';
import { LeafTabs } from './LeafTabs';
import { LeafView } from './LeafView';
import { WanderersBar } from './WanderersBar';
import { openScreenWindow, raiseScreen } from './actions';

/** The log is out of sight, so its latest line is kept here. */
function LatestLine(): ReactElement {
  const line = useOpen(({ log }) => log.at(-1));
  return (
    <p className="grow clip latest-line" role="status" aria-label="The log’s latest line" title={line?.why}>
      {line && headlineOf(line)} <span className="muted small">{line?.why}</span>
    </p>
  );
}

/** The DM screen with the window to itself. `apart`, that window is one of its own. */
export function WholeScreen({ apart }: { apart?: boolean }): ReactElement {
  const { leaf } = useLeaves();
  const tools = (
    <>
      <LatestLine />
      <Button compact onClick={() => showOverlay(AddPanelDialog, {})}>
        <Plus size={14} aria-hidden /> Add a panel
      </Button>
      {!apart && (
        <>
          <IconButton
            icon={Printer}
            label="Print the DM screen…"
            onClick={() => showOverlay(PrintDialog, { kind: 'screen' })}
          />
          <IconButton icon={AppWindow} label="Open in its own window" onClick={openScreenWindow} />
          <Button compact keys="S" onClick={() => raiseScreen(false)}>
            Back
          </Button>
        </>
      )}
    </>
  );
  return (
    <main className="whole-screen">
      <WanderersBar />
      <section className="screen" aria-label="DM screen">
        <LeafTabs tools={tools} numbered>
          <LeafView leaf={leaf} form="whole" />
        </LeafTabs>
      </section>
    </main>
  );
}
