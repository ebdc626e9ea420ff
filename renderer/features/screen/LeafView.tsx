import { type DragEvent, type ReactElement, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Leaf } from '@shared/engine/screen/leaves';
import type { Placed } from '@shared/engine/screen/packing';
import { LEAF_COLUMNS } from '@shared/model/campaign/panels';
import { run, send } from '../../state/requests';
import { useScreenView } from '../../state/screen-view';
import { layOutLeaf, type LeafRoom } from '../../ui/leaf-layout';
import { type Arranger, ScreenPanel } from './ScreenPanel';
import { moved, PANEL_DRAG, type Spot, spotsOf } from './arranging';

/** The room that a leaf has in a window of 1366×768, for which the games' leaves are made. */
const USUAL = { width: 1350, height: 670 };
const NARROWEST_COLUMN = 290;
const MOST_SLACK = 150;

/** As many columns as a pane has room for, or all the columns and as large as fits. */
type Form = 'pane' | 'whole';

function roomIn({ offsetWidth: width, clientHeight: height }: HTMLElement, form: Form): LeafRoom {
  const columns = Math.max(1, Math.min(LEAF_COLUMNS, Math.floor(width / NARROWEST_COLUMN)));
  if (form === 'pane') return { columns, height, scales: [1, 1], otherwise: 1, keepsColumns: false, slack: MOST_SLACK };
  const across = width / USUAL.width;
  const scale = Math.min(across, Math.max(1, height / USUAL.height));
  const scales = [Math.min(across, scale * 0.9), scale * 1.12] as const;
  return { columns: LEAF_COLUMNS, height, scales, otherwise: scale, keepsColumns: true, slack: MOST_SLACK };
}

export function LeafView({ leaf: { panels }, form }: { leaf: Leaf; form: Form }): ReactElement {
  const [room, sheet] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const laid = useRef<{ panels: Leaf['panels']; placed: Placed[] }>({ panels: [], placed: [] });
  const [dropAt, setDropAt] = useState<{ column: number; top: number } | null>(null);
  const added = useScreenView((view) => view.added);

  useLayoutEffect(() => {
    const [outer, inner] = [room.current, sheet.current];
    if (!outer || !inner) return;
    const layOut = (): void => {
      laid.current = { panels, placed: layOutLeaf(inner, roomIn(outer, form)).placed };
    };
    layOut();
    let frame = 0;
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(layOut);
    });
    for (const each of [outer, ...inner.querySelectorAll('.panel-body > div')]) observer.observe(each);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [panels, form, room, sheet]);

  const arrived = panels.find(({ id }) => id === added)?.id;
  useEffect(() => {
    const panel = arrived ? sheet.current?.querySelector(`[data-id="${arrived}"]`) : undefined;
    panel?.scrollIntoView({ block: 'nearest' });
    // A new note takes the keyboard, or its first words would run as shortcuts.
    panel?.querySelector('textarea')?.focus();
  }, [arrived, sheet]);

  const arranger = useMemo(
    (): Arranger => ({
      spots: () => spotsOf(laid.current.panels, laid.current.placed),
      arrange: (spots) =>
        run({
          type: 'screen/arrange',
          panels: spots.map(({ id, column, width, height }) => ({ id, column, width, height })),
        }),
    }),
    [],
  );

  /** Where the pointer is, in the leaf's own columns and pixels. */
  const pointed = ({ clientX, clientY, currentTarget }: DragEvent<HTMLElement>): { column: number; y: number } => {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const column = Math.floor(((clientX - left) / width) * LEAF_COLUMNS);
    return { column, y: (clientY - top) / currentTarget.currentCSSZoom };
  };
  const over = (event: DragEvent<HTMLElement>): void => {
    if (!event.dataTransfer.types.includes(PANEL_DRAG)) return;
    event.preventDefault();
    if (form !== 'whole') return;
    const { column, y } = pointed(event);
    const isAbove = (spot: Spot): boolean =>
      spot.column <= column && column < spot.column + spot.width && spot.top + spot.shownHeight / 2 <= y;
    const last = arranger.spots().findLast(isAbove);
    const top = last ? last.top + last.shownHeight : 0;
    if (dropAt?.column !== column || dropAt.top !== top) setDropAt({ column, top });
  };
  const drop = (event: DragEvent<HTMLElement>): void => {
    setDropAt(null);
    const id = event.dataTransfer.getData(PANEL_DRAG);
    if (form === 'whole') {
      const [spots, { column, y }] = [arranger.spots(), pointed(event)];
      const spot = spots.find((each) => each.id === id);
      if (spot) void arranger.arrange(moved(spots, spot, column, y));
      return;
    }
    const onto = event.target instanceof Element ? event.target.closest<HTMLElement>('[data-id]') : null;
    const to = panels.findIndex((panel) => panel.id === onto?.dataset.id);
    if (id && to >= 0) send({ type: 'screen/move', id, to });
  };

  return (
    <div className="leaf-scroll" ref={room}>
      <div className="leaf" ref={sheet} onDragOver={over} onDragLeave={() => setDropAt(null)} onDrop={drop}>
        {panels.map((panel) => (
          <ScreenPanel
            key={panel.id}
            panel={panel}
            isNew={panel.id === added}
            arranger={form === 'whole' ? arranger : undefined}
          />
        ))}
        {dropAt && (
          <div className="drop-line" style={{ left: `${(dropAt.column / LEAF_COLUMNS) * 100}%`, top: dropAt.top }} />
        )}
        {panels.length === 0 && (
          <p className="empty">This leaf is empty. Add a panel: a rule, table, spell, monster, picture or note.</p>
        )}
      </div>
    </div>
  );
}
