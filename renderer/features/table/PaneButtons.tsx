import { Expand, PanelsTopLeft, Shrink } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../../ui/Button';
import { Menu, type MenuItem } from '../../ui/Menu';
import { type PaneName, PANES, resetPanes, toggleFilled, togglePane, useFolded, usePanes } from './panes';

/** The buttons in the map's corner that fold the panes around it. */
export function PaneButtons(): ReactElement {
  const filled = usePanes((panes) => panes.filled);
  const item = (name: PaneName, label: string, folded: boolean): MenuItem => ({
    label,
    hint: PANES[name].key,
    checked: !folded && !filled,
    act: () => togglePane(name),
  });
  const items: MenuItem[] = [
    item('fight', 'The fight', useFolded('fight')),
    item('side', 'The log and stat block', useFolded('side')),
    item('notes', 'The room’s notes', useFolded('notes')),
    item('screen', 'The DM screen, under the map', useFolded('screen')),
    'line',
    { label: 'Back to the usual layout', act: resetPanes },
  ];
  return (
    <>
      <Menu items={() => items}>
        <IconButton icon={PanelsTopLeft} compact={false} label="Show or fold panes" />
      </Menu>
      <IconButton
        icon={filled ? Shrink : Expand}
        compact={false}
        label={filled ? 'Bring the panes back (F)' : 'Fill the window with the map (F)'}
        onClick={toggleFilled}
      />
    </>
  );
}
