import { Ellipsis } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Leaf } from '@shared/engine/screen/leaves';
import { rulesOf } from '@shared/rules/registry';
import { campaignNow } from '../../state/campaign-store';
import { run, send } from '../../state/requests';
import { leavesNow, showLeaf, useLeaves } from '../../state/screen-view';
import { closeOverlay, showOverlay } from '../../state/view';
import { Button, IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Labelled } from '../../ui/Field';
import { Menu, type MenuItem } from '../../ui/Menu';
import { LEAF_DRAG, PANEL_DRAG } from './arranging';

/** With no leaf given, it adds one. */
function NameDialog({ leaf }: { leaf?: Leaf }): ReactElement {
  const [name, setName] = useState(leaf?.name ?? '');
  const submit = async (): Promise<void> => {
    const done = await run(
      leaf ? { type: 'screen/rename-leaf', leafId: leaf.id, name } : { type: 'screen/add-leaf', name },
    );
    if (done?.created) showLeaf(done.created);
    if (done) closeOverlay();
  };
  return (
    <Dialog title={leaf ? 'Rename the leaf' : 'Add a leaf'}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
      >
        <Labelled text="Name">
          <input
            className="input"
            autoFocus
            required
            maxLength={200}
            value={name}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setName(target.value)}
          />
        </Labelled>
        <div className="actions">
          <Button type="submit" look="primary">
            {leaf ? 'Rename' : 'Add the leaf'}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

function leafItems(): MenuItem[] {
  const { leaves, leaf } = leavesNow();
  const [at, leafId] = [leaves.indexOf(leaf), leaf.id];
  const move = (to: number) => (): void => {
    showLeaf(leafId);
    send({ type: 'screen/move-leaf', leafId, to });
  };
  const resets = rulesOf(campaignNow())
    .exploring.screen.leaves.filter(({ id }) => id === leafId || !leaves.some((each) => each.id === id))
    .map(({ id, name }) => ({
      label: id === leafId ? 'Reset this leaf to the game’s' : `Bring back the game’s leaf “${name}”`,
      act: () => void run({ type: 'screen/reset-leaf', leafId: id }).then(() => showLeaf(id)),
    }));
  return [
    { label: 'Add a leaf…', act: () => showOverlay(NameDialog, {}) },
    { label: 'Rename this leaf…', act: () => showOverlay(NameDialog, { leaf }) },
    { label: 'Move this leaf left', disabled: at === 0, act: move(at - 1) },
    { label: 'Move this leaf right', disabled: at === leaves.length - 1, act: move(at + 1) },
    'line',
    ...resets,
    {
      label: 'Delete this leaf',
      disabled: leaves.length === 1,
      act: () => send({ type: 'screen/remove-leaf', leafId }),
    },
  ];
}

interface Props {
  /** What stands at the end of the row of tabs. */
  readonly tools: ReactNode;
  /** Whether each tab shows the digit that turns to it. */
  readonly numbered?: boolean;
  readonly children: ReactNode;
}

/** A tab for each leaf, over the leaf that is shown. A tab takes a panel or another tab that is dropped on it. */
export function LeafTabs({ tools, numbered, children }: Props): ReactElement {
  const { leaves, leaf } = useLeaves();
  return (
    <Tabs.Root className="leaves" value={leaf.id} onValueChange={showLeaf}>
      <div className="row leaf-bar">
        <Tabs.List className="tabs" aria-label="Leaves of the DM screen">
          {leaves.map(({ id, name }, index) => (
            <Tabs.Trigger
              key={id}
              value={id}
              title={name}
              draggable
              onDoubleClick={() => showOverlay(NameDialog, { leaf })}
              onDragStart={({ dataTransfer }) => dataTransfer.setData(LEAF_DRAG, id)}
              onDragOver={(event) => {
                if ([LEAF_DRAG, PANEL_DRAG].some((type) => event.dataTransfer.types.includes(type)))
                  event.preventDefault();
              }}
              onDrop={({ dataTransfer }) => {
                const [leafId, panelId] = [dataTransfer.getData(LEAF_DRAG), dataTransfer.getData(PANEL_DRAG)];
                if (leafId) send({ type: 'screen/move-leaf', leafId, to: index });
                if (panelId && id !== leaf.id) send({ type: 'screen/send', id: panelId, leafId: id });
              }}
            >
              {numbered && index < 9 && <kbd aria-hidden>{index + 1}</kbd>}
              <span className="clip">{name}</span>
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <Menu items={leafItems}>
          <IconButton icon={Ellipsis} look="quiet" label="Add, rename or delete a leaf" />
        </Menu>
        {tools}
      </div>
      <Tabs.Content key={leaf.id} value={leaf.id} className="leaf-room">
        {children}
      </Tabs.Content>
    </Tabs.Root>
  );
}
