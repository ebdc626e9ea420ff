import './screen.css';
import { Maximize2, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Fight } from '@shared/model/campaign/fight';
import { useLeaves } from '../../state/screen-view';
import { showOverlay } from '../../state/view';
import { IconButton } from '../../ui/Button';
import { Choice } from '../../ui/Menu';
import { classes } from '../../ui/classes';
import { mapItems } from '../map';
import { AddPanelDialog } from './AddPanelDialog';
import { LeafTabs } from './LeafTabs';
import { LeafView } from './LeafView';
import { raiseScreen } from './actions';

/** The current leaf at the Table: a strip under the map when `lowered`, otherwise the whole middle. */
export function Screen({ fight, lowered }: { fight: Fight | null; lowered: boolean }): ReactElement {
  const { leaf } = useLeaves();
  const tools = (
    <>
      <span className="grow" />
      {fight && !fight.mapId && <Choice compact text="Fight on a map" items={() => mapItems(fight)} />}
      <IconButton icon={Plus} look="quiet" label="Add a panel" onClick={() => showOverlay(AddPanelDialog, {})} />
      <IconButton icon={Maximize2} look="quiet" label="Show the whole DM screen (S)" onClick={() => raiseScreen()} />
    </>
  );
  return (
    <section className={classes('screen', lowered && 'lowered')} aria-label="DM screen">
      <LeafTabs tools={tools}>
        <LeafView key={fight?.id} leaf={leaf} form="pane" />
      </LeafTabs>
    </section>
  );
}
