import { Ellipsis, GripVertical } from 'lucide-react';
import { type KeyboardEvent, memo, type ReactElement } from 'react';
import { canTurn, tableFor, titleOf, widthOf } from '@shared/engine/screen/contents';
import type { Panel } from '@shared/model/campaign/panels';
import { useCampaign, useRules } from '../../state/campaign-store';
import { send } from '../../state/requests';
import { leavesNow } from '../../state/screen-view';
import { IconButton } from '../../ui/Button';
import { Menu, type MenuItem } from '../../ui/Menu';
import { classes } from '../../ui/classes';
import { TableTitle } from '../rules';
import { PanelBody } from './PanelBody';
import { ResizeCorner } from './ResizeCorner';
import { type Nudge, nudged, PANEL_DRAG, resized, type Spot } from './arranging';

/** How a panel finds and changes its place on a leaf that has all its columns. */
export interface Arranger {
  readonly spots: () => Spot[];
  readonly arrange: (spots: readonly Spot[]) => Promise<unknown>;
}

const NUDGES: readonly { nudge: Nudge; label: string; key?: string }[] = [
  { nudge: 'left', label: 'Move left', key: 'ArrowLeft' },
  { nudge: 'right', label: 'Move right', key: 'ArrowRight' },
  { nudge: 'up', label: 'Move up', key: 'ArrowUp' },
  { nudge: 'down', label: 'Move down', key: 'ArrowDown' },
  { nudge: 'wider', label: 'Wider', key: 'Shift+ArrowRight' },
  { nudge: 'narrower', label: 'Narrower', key: 'Shift+ArrowLeft' },
  { nudge: 'taller', label: 'Taller', key: 'Shift+ArrowDown' },
  { nudge: 'shorter', label: 'Shorter', key: 'Shift+ArrowUp' },
  { nudge: 'fit', label: 'As tall as its content' },
];

function afterNudge({ spots }: Arranger, id: string, nudge: Nudge): Spot[] | undefined {
  const all = spots();
  const spot = all.find((each) => each.id === id);
  return spot && nudged(all, spot, nudge);
}

function moveItems(id: string, arranger: Arranger | undefined): MenuItem[] {
  if (arranger)
    return NUDGES.map(({ nudge, label }) => {
      const spots = afterNudge(arranger, id, nudge);
      return { label, disabled: !spots, act: () => spots && void arranger.arrange(spots) };
    });
  const { panels } = leavesNow().leaf;
  const at = panels.findIndex((panel) => panel.id === id);
  const move = (to: number) => (): void => send({ type: 'screen/move', id, to });
  return [
    { label: 'Move to the front', disabled: at === 0, act: move(0) },
    { label: 'Move earlier', disabled: at === 0, act: move(at - 1) },
    { label: 'Move later', disabled: at === panels.length - 1, act: move(at + 1) },
  ];
}

function Grip({ id, name, arranger }: { id: string; name: string; arranger: Arranger }): ReactElement {
  const press = (event: KeyboardEvent<HTMLElement>): void => {
    const { nudge } = NUDGES.find(({ key }) => key === `${event.shiftKey ? 'Shift+' : ''}${event.key}`) ?? {};
    if (!nudge) return;
    event.preventDefault();
    const [grip, spots] = [event.currentTarget, afterNudge(arranger, id, nudge)];
    if (spots) void arranger.arrange(spots).then(() => grip.scrollIntoView({ block: 'nearest' }));
  };
  return (
    <IconButton
      icon={GripVertical}
      look="quiet"
      label={`Move or resize ${name}`}
      title="Drag the heading, or press the arrows. With Shift they resize."
      onKeyDown={press}
    />
  );
}

interface Props {
  readonly panel: Panel;
  readonly isNew: boolean;
  readonly arranger: Arranger | undefined;
}

export const ScreenPanel = memo(function ScreenPanel({ panel, isNew, arranger }: Props): ReactElement {
  const { id, content, column, height } = panel;
  const [rules, campaign] = [useRules(), { ownTables: useCampaign(({ ownTables }) => ownTables) }];
  const [name, table] = [titleOf(content, campaign, rules), tableFor(content, campaign, rules)];
  const items = (): MenuItem[] => {
    const { leaves, leaf } = leavesNow();
    const swap = { label: 'Swap rows and columns', act: () => send({ type: 'screen/turn', id }) };
    return [
      { label: 'Remove', act: () => send({ type: 'screen/remove', id }) },
      ...(table && canTurn(table) ? [swap] : []),
      'line',
      ...moveItems(id, arranger),
      ...(leaves.length > 1 ? [{ heading: 'Move to another leaf' }] : []),
      ...leaves
        .filter((each) => each !== leaf)
        .map((each) => ({ label: each.name, act: () => send({ type: 'screen/send', id, leafId: each.id }) })),
    ];
  };
  const resize = (columns: number, pixels = height): void => {
    const spots = arranger?.spots() ?? [];
    const spot = spots.find((each) => each.id === id);
    if (spot) void arranger?.arrange(resized(spots, spot, columns, pixels));
  };
  return (
    <article
      className={classes('panel screen-panel', isNew && 'new')}
      aria-label={name}
      data-id={id}
      data-column={column}
      data-width={widthOf(panel, campaign, rules)}
      data-height={height}
    >
      <header className="row" draggable onDragStart={({ dataTransfer }) => dataTransfer.setData(PANEL_DRAG, id)}>
        <h3 className="grow clip">
          {table ? <TableTitle table={table} /> : name}
          {table?.dice && <span className="muted"> {table.dice}</span>}
        </h3>
        <span className="panel-tools">
          {arranger && <Grip id={id} name={name} arranger={arranger} />}
          <Menu items={items}>
            <IconButton icon={Ellipsis} look="quiet" label={`Arrange ${name}`} />
          </Menu>
        </span>
      </header>
      <div className="panel-body" tabIndex={0}>
        <div>
          <PanelBody panel={panel} />
        </div>
      </div>
      {arranger && <ResizeCorner onResize={resize} />}
    </article>
  );
});
