import { type KeyboardEvent, type PointerEvent, type ReactElement, useState } from 'react';
import { paceOf, snapToken } from '@shared/engine/map/grid';
import { distance, type Point } from '@shared/geometry/shapes';
import type { Grid } from '@shared/model/campaign/map';
import { ARROW_STEPS, toScreen, type Viewport } from '../../canvas/camera';
import { useView } from '../../state/view';
import { iconImage } from '../../ui/Icon';
import { classes } from '../../ui/classes';
import type { Draggable } from './draggables';

const SMALLEST = 14;
const DOT = 10;
/** In screen pixels. A press that moves less is a click. */
const CLICK_TOLERANCE = 4;
/** The dark theme's `--next-fill`, which an image cannot read. */
const INK = '#f0b24a';

interface Props {
  readonly piece: Draggable;
  readonly at: Point;
  readonly grid: Grid;
  readonly viewport: Viewport;
  readonly words: string;
  readonly selected: boolean;
  /** Whether it is only a dot, as one of a crowd. */
  readonly dot: boolean;
  readonly onMove: (to: Point) => void;
}

/** Where a token will be if the plan is accepted. It is dragged, or moved with the arrows. */
export function Ghost({ piece: { id, face }, at, grid, viewport, words, selected, dot, onMove }: Props): ReactElement {
  const [drag, setDrag] = useState<{ from: Point; to: Point | null } | null>(null);
  const size = dot
    ? DOT
    : Math.max(SMALLEST, grid.size * viewport.scale * (face.squares - 0.2 * Math.min(1, face.squares)));
  const { x, y } = toScreen(viewport, drag?.to ?? at);
  const shifted = (by: Point): Point => snapToken(grid, { x: at.x + by.x, y: at.y + by.y }, face.squares);
  const onPointerDown = ({ button, currentTarget, pointerId, clientX, clientY }: PointerEvent<HTMLElement>): void => {
    if (button !== 0) return;
    currentTarget.setPointerCapture(pointerId);
    setDrag({ from: { x: clientX, y: clientY }, to: null });
    useView.setState({ selected: [id] });
  };
  const onPointerMove = ({ clientX, clientY }: PointerEvent): void => {
    if (!drag || (!drag.to && distance(drag.from, { x: clientX, y: clientY }) < CLICK_TOLERANCE)) return;
    const { from } = drag;
    setDrag({ from, to: shifted({ x: (clientX - from.x) / viewport.scale, y: (clientY - from.y) / viewport.scale }) });
  };
  const onPointerUp = (): void => {
    setDrag(null);
    if (drag?.to) onMove(drag.to);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = ARROW_STEPS[event.key];
    if (event.key === 'Enter') useView.setState({ selected: [id] });
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    onMove(shifted({ x: step.x * paceOf(grid), y: step.y * paceOf(grid) }));
  };
  return (
    <button
      type="button"
      className={classes('ghost', selected && 'selected', dot && 'dot')}
      aria-label={words}
      title={words}
      style={{
        width: size,
        height: size,
        left: x,
        top: y,
        backgroundImage: dot ? undefined : iconImage(face.icon, INK, size * 0.62),
      }}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onPointerCancel={() => setDrag(null)}
      onKeyDown={onKeyDown}
    >
      {face.badge && size >= 2 * SMALLEST && <span>{face.badge}</span>}
    </button>
  );
}
