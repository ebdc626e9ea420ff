import { type ReactElement, type ReactNode, type SyntheticEvent, useState } from 'react';
import { listed } from '@shared/base/words';
import type { Token } from '@shared/engine/map/tokens';
import type { Point } from '@shared/geometry/shapes';
import type { Id } from '@shared/model/fields';
import { send } from '../../state/requests';
import { selectedIds } from '../../state/selection';
import { useView } from '../../state/view';
import { type MenuItem, OpenMenu } from '../../ui/Menu';
import { tokenItems } from './MapMenus';
import type { ToolContext } from './tool';

interface Props {
  readonly toolContext: ToolContext;
  readonly tokens: readonly Token[];
  /** What the Table can do to creatures. Without it, the menu has only the token's own settings. */
  readonly creatureItems?: (ids: Id[]) => MenuItem[];
  readonly children: ReactNode;
}

/** Gives the tokens inside it a menu, on a right-click, the Menu key or Shift+F10. */
export function TokenMenu({ toolContext, tokens, creatureItems, children }: Props): ReactElement {
  const [opening, setOpening] = useState<{ id: Id; button: HTMLElement; at: Point; byKey: boolean } | null>(null);
  const open = (event: SyntheticEvent, pointer?: Point): void => {
    const button = event.target instanceof Element ? event.target.closest<HTMLElement>('[data-piece]') : null;
    const token = tokens.find(({ id }) => id === button?.dataset.piece);
    if (!button || !token) return;
    event.preventDefault();
    event.stopPropagation();
    const { right, top } = button.getBoundingClientRect();
    setOpening({ id: token.id, button, at: pointer ?? { x: right, y: top }, byKey: !pointer });
  };
  const itemsFor = (id: Id): MenuItem[] => {
    const selected = selectedIds();
    const ids = selected.includes(id) ? selected : [id];
    const chosen = tokens.filter((token) => ids.includes(token.id));
    const attackers = tokens.filter((token) => token.seat && token.id !== id && selected.includes(token.id));
    const namesOf = (some: readonly Token[]): string =>
      some.length > 2 ? `the ${some.length} selected` : listed(some.map(({ creature }) => creature.name));
    const aim = (): void => send({ type: 'turn/target', ids: attackers.map((each) => each.id), targetId: id });
    const settings = tokenItems(toolContext, chosen, tokens);
    const select = (): void => useView.setState({ selected: ids });
    return [
      { heading: namesOf(chosen) },
      ...(attackers.length > 0 && ids !== selected ? [{ label: `Target of ${namesOf(attackers)}`, act: aim }] : []),
      ...(creatureItems
        ? [...creatureItems(ids), ...settings.slice(0, 1), { label: 'Light and size', items: settings.slice(1) }]
        : [{ label: 'Select', act: select }, ...settings]),
    ];
  };
  return (
    <>
      <div
        style={{ display: 'contents' }}
        onContextMenuCapture={(event) => open(event, { x: event.clientX, y: event.clientY })}
        onKeyDownCapture={(event) => {
          if (event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey)) open(event);
        }}
      >
        {children}
      </div>
      {opening && <OpenMenu {...opening} items={() => itemsFor(opening.id)} close={() => setOpening(null)} />}
    </>
  );
}
