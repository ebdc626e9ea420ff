import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';

const BATCH = 10;
/** This many rows are always drawn, which covers an ordinary fight. */
const DRAWN_AT_ONCE = 30;
const ROW_HEIGHT = 41;

interface Props<Item> {
  readonly items: readonly Item[];
  /** Whether its row must exist though it is out of sight, to be scrolled to or typed in. */
  readonly isWanted: (item: Item) => boolean;
  readonly children: (item: Item) => ReactElement;
}

function Batch<Item>({ items, isWanted, children, first }: Props<Item> & { first: number }): ReactElement {
  const list = useRef<HTMLUListElement>(null);
  const [seen, setSeen] = useState(first < DRAWN_AT_ONCE);
  useLayoutEffect(() => {
    list.current?.addEventListener('contentvisibilityautostatechange', (event) => {
      if (event instanceof ContentVisibilityAutoStateChangeEvent && !event.skipped) setSeen(true);
    });
  }, []);
  return (
    <ul ref={list} style={{ contentVisibility: first > 0 ? 'auto' : undefined, minHeight: items.length * ROW_HEIGHT }}>
      {(seen || items.some(isWanted)) && items.map(children)}
    </ul>
  );
}

/** A side's rows, in batches. Those far down a crowd are made when they come near, and skipped while out of sight. */
export function Rows<Item>({ items, ...rest }: Props<Item>): ReactElement[] {
  return Array.from({ length: Math.ceil(items.length / BATCH) }, (_, batch) => (
    <Batch key={batch} first={batch * BATCH} items={items.slice(batch * BATCH, (batch + 1) * BATCH)} {...rest} />
  ));
}
