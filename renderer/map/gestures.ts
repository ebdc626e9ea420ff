import type { Id, Point } from '@shared/campaign/fields';
import { snapToSquare } from '@shared/map/grid';
import type { Grid } from '@shared/map/schema';
import { type KeyboardEvent, type MouseEvent, type PointerEvent, useState } from 'react';
import { type Camera, type Size, toPicture } from './camera';
import type { Piece } from './Token';

export type Places = Record<Id, Point>;

/** What the map's owner does about its pieces. */
export interface PieceHandlers {
  readonly pieces: readonly Piece[];
  readonly selected: readonly Id[];
  readonly onSelect: (ids: Id[]) => void;
  readonly onMove: (places: Places) => Promise<unknown>;
  readonly onAim?: (id: Id) => void;
  /** While set, a drag draws a box and hands over its corners. */
  readonly onBox?: (from: Point, to: Point) => void;
}

type Gesture =
  | { kind: 'pan'; from: Point; camera: Camera; moved: boolean }
  | { kind: 'box'; from: Point; to: Point }
  | { kind: 'drag'; from: Point; ids: readonly Id[]; places: Places | null };

interface Gestures {
  /** In the picture's pixels. */
  readonly box: { from: Point; to: Point } | null;
  /** Where pieces are while they are dragged, or until their move is saved. */
  readonly places: Places;
  readonly listeners: {
    onPointerDown: (event: PointerEvent<HTMLElement>) => void;
    onPointerMove: (event: PointerEvent<HTMLElement>) => void;
    onPointerUp: (event: PointerEvent<HTMLElement>) => void;
    onPointerCancel: () => void;
    onContextMenu: (event: MouseEvent) => void;
    onKeyDown: (event: KeyboardEvent) => void;
  };
}

const SLACK = 4;
const STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function pointerIn({ clientX, clientY, currentTarget }: MouseEvent<HTMLElement>): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

function pieceUnder({ target }: { target: EventTarget }): Id | undefined {
  return target instanceof Element ? target.closest<HTMLElement>('[data-piece]')?.dataset.piece : undefined;
}

/** A drag stays in the window until it ends, and then becomes one change. */
export function useGestures(
  grid: Grid,
  camera: Camera,
  frame: Size,
  look: (camera: Camera) => void,
  handlers: PieceHandlers,
): Gestures {
  const { pieces, selected, onSelect, onMove, onAim, onBox } = handlers;
  const [gesture, setGesture] = useState<Gesture | null>(null);
  const [landing, setLanding] = useState<Places>({});

  const shifted = (ids: readonly Id[], by: Point, snap: boolean): Places =>
    Object.fromEntries(
      pieces
        .filter(({ id }) => ids.includes(id))
        .map(({ id, at }) => {
          const place = { x: at.x + by.x, y: at.y + by.y };
          return [id, snap ? snapToSquare(grid, place) : place];
        }),
    );
  const land = (places: Places): void => {
    setLanding(places);
    void onMove(places).then(() => setLanding({}));
  };
  const withSelection = (id: Id): Id[] => (selected.includes(id) ? [...selected] : [id]);

  const onPointerDown = (event: PointerEvent<HTMLElement>): void => {
    if (event.button === 2) return;
    const from = pointerIn(event);
    const id = event.button === 0 && !onBox ? pieceUnder(event) : undefined;
    event.currentTarget.setPointerCapture(event.pointerId);
    if (id !== undefined && (event.ctrlKey || event.metaKey || event.shiftKey)) {
      onSelect(selected.includes(id) ? selected.filter((other) => other !== id) : [...selected, id]);
    } else if (id !== undefined) {
      onSelect(withSelection(id));
      setGesture({ kind: 'drag', from, ids: [id, ...withSelection(id)], places: null });
    } else if (event.button === 0 && (onBox || event.shiftKey)) {
      const corner = toPicture(camera, frame, from);
      setGesture({ kind: 'box', from: corner, to: corner });
    } else {
      setGesture({ kind: 'pan', from, camera, moved: false });
    }
  };

  const onPointerMove = (event: PointerEvent<HTMLElement>): void => {
    if (!gesture) return;
    const at = pointerIn(event);
    if (gesture.kind === 'box') {
      setGesture({ ...gesture, to: toPicture(camera, frame, at) });
      return;
    }
    const by = { x: (at.x - gesture.from.x) / camera.scale, y: (at.y - gesture.from.y) / camera.scale };
    const begun = gesture.kind === 'pan' ? gesture.moved : gesture.places !== null;
    if (!begun && Math.hypot(by.x, by.y) * camera.scale < SLACK) return;
    if (gesture.kind === 'drag') {
      setGesture({ ...gesture, places: shifted(gesture.ids, by, !event.altKey) });
    } else {
      setGesture({ ...gesture, moved: true });
      look({ ...camera, x: gesture.camera.x - by.x, y: gesture.camera.y - by.y });
    }
  };

  const onPointerUp = (): void => {
    setGesture(null);
    if (gesture?.kind === 'pan' && !gesture.moved) onSelect([]);
    if (gesture?.kind === 'drag' && gesture.places) land(gesture.places);
    if (gesture?.kind === 'drag' && !gesture.places) onSelect(gesture.ids.slice(0, 1));
    if (gesture?.kind !== 'box') return;
    const { from, to } = gesture;
    const inside = (at: Point): boolean => (at.x - from.x) * (at.x - to.x) <= 0 && (at.y - from.y) * (at.y - to.y) <= 0;
    if (!onBox) onSelect(pieces.filter(({ at }) => inside(at)).map(({ id }) => id));
    else if (Math.hypot(to.x - from.x, to.y - from.y) * camera.scale > 4 * SLACK) onBox(from, to);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const id = pieceUnder(event);
    if (id !== undefined && (event.key === 'Enter' || event.key === ' ')) onSelect([id]);
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const by = { x: step.x * grid.size, y: step.y * grid.size };
    if (id === undefined) look({ ...camera, x: camera.x + by.x, y: camera.y + by.y });
    else land(shifted(withSelection(id), by, false));
  };

  const onContextMenu = (event: MouseEvent): void => {
    const id = pieceUnder(event);
    if (id !== undefined) onAim?.(id);
  };

  return {
    box: gesture?.kind === 'box' ? gesture : null,
    places: (gesture?.kind === 'drag' && gesture.places) || landing,
    listeners: {
      onPointerDown,
      onPointerMove,
      onPointerUp,
      onPointerCancel: () => setGesture(null),
      onContextMenu,
      onKeyDown,
    },
  };
}
