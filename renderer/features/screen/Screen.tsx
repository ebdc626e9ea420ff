import './screen.css';
import { ChevronsUp, Plus } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import type { Fight } from '@shared/model/campaign/fight';
import type { PanelContent } from '@shared/model/campaign/panels';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { createTable } from '../../state/adventure-view';
import { campaignNow, useCampaign, useRules } from '../../state/campaign-store';
import { goTo } from '../../state/navigation';
import { send } from '../../state/requests';
import { useView } from '../../state/view';
import { Button, IconButton } from '../../ui/Button';
import { Choice, Menu, type MenuItem } from '../../ui/Menu';
import { classes } from '../../ui/classes';
import { mapItems } from '../map';
import { PANEL_TITLES, ScreenPanel } from './ScreenPanel';
import { WanderersBar } from './WanderersBar';

function addItems(rules: Ruleset): MenuItem[] {
  const add = (label: string, content: PanelContent): MenuItem => ({
    label,
    act: () => send({ type: 'screen/add', content }),
  });
  return [
    ...(['party', 'dice', 'coming-up', 'exploring'] as const).map((kind) => add(PANEL_TITLES[kind], { kind })),
    add(PANEL_TITLES.notes, { kind: 'notes', text: '' }),
    { label: 'A monster…', hint: 'pin it from its card', act: () => goTo('Monsters') },
    { heading: 'Your tables' },
    ...Object.values(campaignNow().ownTables).map(({ id, title }) => add(title, { kind: 'table', tableId: id })),
    { label: 'A new table…', act: () => void createTable() },
    { heading: rules.name },
    ...rules.tables.map(({ id, title }) => add(title, { kind: 'table', tableId: id })),
  ];
}

/** The referee's own choice of panels: a strip under the map when `lowered`, otherwise the whole middle. */
export function Screen({ fight, lowered }: { fight: Fight | null; lowered: boolean }): ReactElement {
  const rules = useRules();
  const panels = useCampaign((campaign) => campaign.panels);
  const list = useRef<HTMLDivElement>(null);
  const known = useRef(panels.length);
  useEffect(() => {
    if (panels.length > known.current)
      list.current?.lastElementChild?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    known.current = panels.length;
  }, [panels.length]);
  const raise = (screenRaised: boolean) => (): void => useView.setState({ screenRaised });
  return (
    <>
      <WanderersBar />
      <section className={classes('screen', lowered && 'lowered')} aria-label="DM screen">
        {lowered ? (
          <div className="screen-tools">
            <IconButton icon={ChevronsUp} look="quiet" label="Raise the screen (S)" onClick={raise(true)} />
            <Menu items={() => addItems(rules)}>
              <IconButton icon={Plus} look="quiet" label="Add a panel" />
            </Menu>
          </div>
        ) : (
          <div className="row">
            <h2 className="caption grow" style={{ paddingLeft: 4 }}>
              DM screen
            </h2>
            {fight?.mapId && (
              <Button keys="S" onClick={raise(false)}>
                Show the map
              </Button>
            )}
            {fight && !fight.mapId && <Choice text="Fight on a map" items={() => mapItems(fight)} />}
            <Choice text="Add a panel" items={() => addItems(rules)} />
          </div>
        )}
        <div className="screen-panels" ref={list}>
          {panels.map((panel, index) => (
            <ScreenPanel key={panel.id} panel={panel} index={index} isLast={index === panels.length - 1} />
          ))}
          {panels.length === 0 && <p className="empty">Add the tables and notes that you want at hand.</p>}
        </div>
      </section>
    </>
  );
}
