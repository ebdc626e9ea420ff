import { type ReactElement, type ReactNode, useRef } from 'react';
import { ARROW_STEPS, useSize } from '../../canvas/camera';
import { classes } from '../../ui/classes';
import { type PaneName, PANES, resizePane, togglePane, useFolded, usePanes } from './panes';

const KEY_STEP = 16;
/** The share of the window that one pane may take. */
const MOST = 0.45;

interface Props {
  readonly name: PaneName;
  /** The words on the tab that it leaves when folded. A pane with a tab slides out while it holds the focus. */
  readonly tab?: string;
  /** Whether it lies over the map, in its short form. */
  readonly floating?: boolean;
  readonly children: ReactNode;
}

/** A part of the Table with a divider that resizes it, by a drag or by the arrow keys. */
export function Pane({ name, tab, floating = false, children }: Props): ReactElement {
  const { label, key, edge, least } = PANES[name];
  const element = useRef<HTMLDivElement>(null);
  const grip = useRef<{ at: number; size: number } | null>(null);
  const wanted = usePanes(({ sizes }) => sizes[name]);
  const folded = useFolded(name) && tab !== undefined && !floating;
  const [length, axis] = edge === 'top' ? (['height', 'y'] as const) : (['width', 'x'] as const);
  const outwards = edge === 'right' ? 1 : -1;
  const size = Math.round(useSize(element)?.[length] ?? least);
  const most = Math.round(MOST * (edge === 'top' ? innerHeight : innerWidth));
  const sizeNow = (): number => element.current?.getBoundingClientRect()[length] ?? least;
  const resize = (to: number): void => resizePane(name, Math.round(Math.min(most, Math.max(least, to))));
  const hint = key && ` (${key})`;
  return (
    <div
      ref={element}
      className={classes(
        'pane',
        `pane-${name}`,
        `edge-${edge}`,
        folded && 'folded',
        floating && 'floating',
        wanted !== undefined && 'sized',
      )}
      style={folded || floating ? undefined : { [length]: wanted, [edge === 'top' ? 'minHeight' : 'minWidth']: least }}
    >
      {folded && (
        <button
          type="button"
          className="pane-tab caption"
          aria-label={`Open ${label}`}
          title={`Open ${label}${hint}`}
          onClick={() => togglePane(name)}
        >
          {tab}
        </button>
      )}
      <div className="pane-body">{children}</div>
      {!folded && !floating && (
        <div
          className="divider"
          role="separator"
          tabIndex={0}
          aria-label={`Size of ${label}`}
          aria-orientation={edge === 'top' ? 'horizontal' : 'vertical'}
          aria-valuemin={least}
          aria-valuemax={most}
          aria-valuenow={size}
          title="Drag to resize, or use the arrow keys. Double-click for the usual size."
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            grip.current = { at: event.nativeEvent[axis], size: sizeNow() };
          }}
          onPointerMove={({ nativeEvent }) => {
            if (grip.current) resize(grip.current.size + (nativeEvent[axis] - grip.current.at) * outwards);
          }}
          onLostPointerCapture={() => (grip.current = null)}
          onDoubleClick={() => resizePane(name, undefined)}
          onKeyDown={(event) => {
            const step = ARROW_STEPS[event.key]?.[axis];
            if (step) resize(sizeNow() + step * outwards * KEY_STEP);
            if (event.key === 'Home') resizePane(name, undefined);
          }}
        />
      )}
    </div>
  );
}
