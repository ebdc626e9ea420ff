import { type DOMAttributes, type KeyboardEvent, type MouseEvent, type PointerEvent, useState } from 'react';
import { snapToGrid } from '@shared/engine/map/grid';
import { distance, type Point } from '@shared/geometry/shapes';
import type { Id } from '@shared/model/fields';
import { type Camera, toMap, type Viewport } from '../../canvas/camera';
import { aimSelectedAt } from '../../state/selection';
import { useView } from '../../state/view';
import { type Draggable, movePieces, type Places } from './draggables';
import { effectOf } from './strokes';
import { pick, type Stroke, type ToolContext, wantsPoint } from './tool';

type Gesture =
  | { kind: 'pan'; from: Point; camera: Camera; moved: boolean }
  | { kind: 'stroke'; stroke: Stroke; free: boolean }
  | { kind: 'drag'; from: Point; piece: Draggable; ids: readonly Id[]; places: Places | null };

interface Gestures {
  /** The stroke being made, with the tools as they are for it: Alt turns snapping the other way. */
  readonly making: { stroke: Stroke; toolContext: ToolContext } | null;
  /** The piece in hand. */
  readonly held: Draggable | null;
  /** Where pieces are while they are dragged, or until their move is saved. */
  readonly places: Places;
  readonly listeners: DOMAttributes<HTMLElement>;
}

/** In screen pixels. A press that moves less is a click. */
const SLACK = 4;
const NOWHERE: Places = {};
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

function begun(at: Point, free: boolean): Extract<Gesture, { kind: 'stroke' }> {
  return { kind: 'stroke', stroke: { from: at, to: at, path: [at], dragged: false }, free };
}

function extended({ from, path, dragged }: Stroke, to: Point, slack: number): Stroke {
  const further = distance(path.at(-1) ?? from, to) > slack;
  return { from, to, path: further ? [...path, to] : path, dragged: dragged || further };
}

function choose({ id, token }: Draggable, adding: boolean): Id[] {
  const { selected } = useView.getState();
  pick(token ? null : id);
  if (!token) return [id];
  const toggled = selected.includes(id) ? selected.filter((other) => other !== id) : [...selected, id];
  const chosen = adding ? toggled : selected.includes(id) ? [...selected] : [id];
  useView.setState({ selected: chosen });
  return chosen;
}

/** A drag stays in the window until it ends, and then becomes one change. */
export function useGestures(
  toolContext: ToolContext,
  pieces: readonly Draggable[],
  viewport: Viewport,
  look: (camera: Camera) => void,
): Gestures {
  const { campaign, map, toolbox } = toolContext;
  const [gesture, setGesture] = useState<Gesture | null>(null);
  const [landing, setLanding] = useState(NOWHERE);
  const making =
    gesture?.kind === 'stroke'
      ? {
          stroke: gesture.stroke,
          toolContext: { ...toolContext, toolbox: { ...toolbox, snap: toolbox.snap !== gesture.free } },
        }
      : null;

  const pieceUnder = ({ target }: { target: EventTarget }): Draggable | undefined => {
    const id = target instanceof Element && target.closest<HTMLElement>('[data-piece]')?.dataset.piece;
    return pieces.find((piece) => piece.id === id);
  };
  const shifted = (ids: readonly Id[], by: Point, snap: boolean): Places =>
    Object.fromEntries(
      pieces
        .filter(({ id }) => ids.includes(id))
        .map(({ id, at, face }) => {
          const place = { x: at.x + by.x, y: at.y + by.y };
          return [id, snap ? snapToGrid(map.grid, place, face.squares) : place];
        }),
    );
  const land = (places: Places): void => {
    setLanding(places);
    void movePieces(campaign, map.id, places).then(() => setLanding((now) => (now === places ? NOWHERE : now)));
  };

  const onPointerDown = (event: PointerEvent<HTMLElement>): void => {
    const { button, shiftKey, ctrlKey, metaKey, altKey, target } = event;
    const from = pointerIn(event);
    const piece = pieceUnder(event);
    const onMark = target instanceof Element && target.closest('.mark') !== null;
    if (onMark || (piece && button === 2)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    if (button !== 0 || (toolbox.tool === 'Move' && !piece && !shiftKey)) {
      setGesture({ kind: 'pan', from, camera: viewport, moved: button !== 0 });
    } else if (!piece) {
      setGesture(begun(toMap(viewport, from), altKey));
    } else {
      const adding = ctrlKey || metaKey || shiftKey;
      const ids = choose(piece, adding);
      if (!adding) setGesture({ kind: 'drag', from: toMap(viewport, from), piece, ids, places: null });
    }
  };

  const onPointerMove = (event: PointerEvent<HTMLElement>): void => {
    if (!gesture || event.buttons === 0) return;
    const pointer = pointerIn(event);
    const at = toMap(viewport, pointer);
    if (gesture.kind === 'stroke') {
      setGesture({ ...gesture, stroke: extended(gesture.stroke, at, SLACK / viewport.scale), free: event.altKey });
    } else if (gesture.kind === 'drag') {
      if (!gesture.places && distance(at, gesture.from) * viewport.scale < SLACK) return;
      const by = { x: at.x - gesture.from.x, y: at.y - gesture.from.y };
      setGesture({ ...gesture, places: shifted(gesture.ids, by, toolbox.snap !== event.altKey) });
    } else if (gesture.moved || distance(pointer, gesture.from) >= SLACK) {
      const { from, camera } = gesture;
      setGesture({ ...gesture, moved: true });
      look({
        scale: viewport.scale,
        x: camera.x - (pointer.x - from.x) / viewport.scale,
        y: camera.y - (pointer.y - from.y) / viewport.scale,
      });
    }
  };

  const letGo = (): void => {
    setGesture(null);
    if (making) effectOf(making.toolContext, making.stroke).finish?.();
    if (gesture?.kind === 'drag' && gesture.places) land(gesture.places);
    if (gesture?.kind === 'drag' && !gesture.places && gesture.piece.token)
      useView.setState({ selected: [gesture.piece.id] });
    if (gesture?.kind === 'pan' && !gesture.moved) {
      useView.setState({ selected: [] });
      pick(null);
    }
  };

  /** With the map itself in focus, its middle is the pointer: the arrows move it, and Enter presses and lets go. */
  const onKeyDown = (event: KeyboardEvent): void => {
    const piece = pieceUnder(event);
    const step = STEPS[event.key];
    if (piece && (event.key === 'Enter' || event.key === ' ')) choose(piece, event.shiftKey);
    if (event.key === 'Enter' && event.target === event.currentTarget) {
      const pressed = begun({ x: viewport.x, y: viewport.y }, false);
      if (making) letGo();
      else if (wantsPoint(toolbox)) effectOf(toolContext, pressed.stroke).finish?.();
      else setGesture(pressed);
    }
    if (!step) return;
    event.preventDefault();
    const length = map.grid.size * (event.shiftKey && !piece ? 0.25 : 1);
    const by = { x: step.x * length, y: step.y * length };
    if (piece) {
      if (landing === NOWHERE) land(shifted(choose(piece, false), by, toolbox.snap));
      return;
    }
    const to = { x: viewport.x + by.x, y: viewport.y + by.y };
    look({ ...to, scale: viewport.scale });
    if (gesture?.kind === 'stroke') setGesture({ ...gesture, stroke: extended(gesture.stroke, to, 0) });
  };

  const dragged = gesture?.kind === 'drag' && gesture.places ? gesture : null;
  return {
    making,
    held: dragged?.piece ?? null,
    places: dragged?.places ?? landing,
    listeners: {
      onPointerDown,
      onPointerMove,
      onPointerUp: letGo,
      onPointerCancel: () => setGesture(null),
      onKeyDown,
      onKeyUp: ({ key }) => key === 'Escape' && setGesture(null),
      onContextMenu: (event) => {
        const piece = pieceUnder(event);
        if (piece?.token?.seat) aimSelectedAt(piece.id);
      },
    },
  };
}
