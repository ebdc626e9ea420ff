import { Ellipsis } from 'lucide-react';
import { memo, type ReactElement, type ReactNode, useState } from 'react';
import { findTable } from '@shared/engine/exploring/tables';
import type { Campaign, Panel } from '@shared/model/campaign/campaign';
import { specimenOf } from '@shared/model/campaign/encounter';
import type { Ruleset } from '@shared/rules/api/ruleset';
import { useCampaign, useRules } from '../../state/campaign-store';
import { run, send } from '../../state/requests';
import { IconButton } from '../../ui/Button';
import { Menu, type MenuItem } from '../../ui/Menu';
import { ProseField } from '../../ui/ProseField';
import { classes } from '../../ui/classes';
import { StatCard } from '../monsters';
import { RuleTableView, TableTitle } from '../rules';
import { ComingUp } from './ComingUp';
import { DicePanel } from './DicePanel';
import { Exploring } from './Exploring';
import { PartyGlance } from './PartyGlance';
import { SkillGrid } from './SkillGrid';

export const PANEL_TITLES = {
  party: 'Party at a glance',
  dice: 'Dice',
  'coming-up': 'Coming up',
  exploring: 'Exploring',
  notes: 'Notes',
} as const;
const DRAG_TYPE = 'application/x-lanthorn-panel';

function partsOf(
  { id, content }: Panel,
  rules: Ruleset,
  ownTables: Campaign['ownTables'],
): { name: string; heading?: ReactNode; body: ReactNode } {
  switch (content.kind) {
    case 'table': {
      const table = findTable({ ownTables }, rules, content.tableId);
      if (!table)
        return {
          name: 'Table',
          body: (
            <p className="muted">
              {rules.name} has no table called {content.tableId}.
            </p>
          ),
        };
      const skills = rules.exploring.skills.filter(({ tableId }) => tableId === table.id);
      const plain = <RuleTableView table={table} />;
      const body = skills.length > 0 ? <SkillGrid skills={skills} otherwise={plain} /> : plain;
      return { name: table.title, heading: <TableTitle table={table} />, body };
    }
    case 'monster':
      return { name: content.monster.name, heading: 'Pinned', body: <StatCard foe={specimenOf(content.monster)} /> };
    case 'notes':
      return {
        name: PANEL_TITLES.notes,
        body: (
          <ProseField
            label="Notes"
            placeholder="Anything you want at hand. Dice become buttons."
            value={content.text}
            onCommit={(text) => run({ type: 'screen/write', id, text })}
          />
        ),
      };
    case 'party':
      return { name: PANEL_TITLES.party, body: <PartyGlance /> };
    case 'exploring':
      return { name: PANEL_TITLES.exploring, body: <Exploring brief /> };
    case 'dice':
      return { name: PANEL_TITLES.dice, body: <DicePanel /> };
    case 'coming-up':
      return { name: PANEL_TITLES['coming-up'], body: <ComingUp /> };
  }
}

export const ScreenPanel = memo(function ScreenPanel({
  panel,
  index,
  isLast,
}: {
  panel: Panel;
  index: number;
  isLast: boolean;
}): ReactElement {
  const ownTables = useCampaign((campaign) => campaign.ownTables);
  const { name, heading = name, body } = partsOf(panel, useRules(), ownTables);
  const [hovered, setHovered] = useState(false);
  const move = (to: number) => (): void => send({ type: 'screen/move', id: panel.id, to });
  const items = (): MenuItem[] => [
    { label: 'Move to the front', disabled: index === 0, act: move(0) },
    { label: 'Move earlier', disabled: index === 0, act: move(index - 1) },
    { label: 'Move later', disabled: isLast, act: move(index + 1) },
    'line',
    { label: 'Remove', act: () => send({ type: 'screen/remove', id: panel.id }) },
  ];
  return (
    <article
      className={classes('panel screen-panel', hovered && 'drop-here')}
      aria-label={name}
      onDragOver={(event) => {
        if (!event.dataTransfer.types.includes(DRAG_TYPE)) return;
        event.preventDefault();
        setHovered(true);
      }}
      onDragLeave={() => setHovered(false)}
      onDrop={({ dataTransfer }) => {
        setHovered(false);
        const id = dataTransfer.getData(DRAG_TYPE);
        if (id) send({ type: 'screen/move', id, to: index });
      }}
    >
      <header className="row" draggable onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAG_TYPE, panel.id)}>
        <h3 className="caption grow clip">{heading}</h3>
        <Menu items={items}>
          <IconButton icon={Ellipsis} look="quiet" label={`Arrange ${name}`} />
        </Menu>
      </header>
      <div className="scroll" tabIndex={0}>
        {body}
      </div>
    </article>
  );
});
