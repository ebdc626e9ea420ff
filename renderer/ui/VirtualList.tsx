import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { classes } from './classes';

const ROW_HEIGHT = 38;

interface Props<Item> {
  readonly items: readonly Item[];
  readonly current: Item | undefined;
  readonly empty: string;
  readonly children: (item: Item, at: number) => ReactNode;
}

/** A list of monsters that draws only the rows in sight, so that its length does not matter. A search refills them. */
export function VirtualList<Item>(props: Props<Item>): ReactElement {
  const { items, current, empty, children } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 2,
  });
  useEffect(() => {
    const at = current ? Math.max(0, items.indexOf(current)) : 0;
    // Scrolling forces a layout, and while a search is typed the list is mostly at its top already.
    if (at > 0 || rows.scrollOffset) rows.scrollToIndex(at);
  }, [rows, items, current]);
  return (
    <div className="scroll" ref={scroller}>
      <ul className="monster-rows" aria-label="Monsters" style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const item = items[index];
          return (
            item && (
              <li key={index} className={classes('list-row', item === current && 'selected')} style={{ top: start }}>
                {children(item, index)}
              </li>
            )
          );
        })}
      </ul>
      {items.length === 0 && <p className="empty">{empty}</p>}
    </div>
  );
}
