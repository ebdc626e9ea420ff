import { type DOMAttributes, type KeyboardEvent, type MouseEvent, type PointerEvent, useState } from 'react';
import { paceOf, snapToken } from '@shared/engine/map/grid';
import { distance, type Point } from '@shared/geometry/shapes';
import type { Id } from '@shared/model/fields';
import { ARROW_STEPS, type Camera, toMap, type Viewport } from '../../canvas/camera';
import { useView } from '../../state/view';
import { toggled } from '../../ui/lists';
import { type Draggable, moveDraggables, type DragPositions } from './draggables';
import { resultOfStroke } from './strokes';
import { pick, type Stroke, type ToolContext, wantsPoint } from './tool';

type Gesture =
  | { kind: 'pan'; from: Point; camera: Camera; moved: boolean }
  | { kind: 'stroke'; stroke: Stroke; free: boolean }
  | {
      kind: 'drag';
      from: Point;
      piece: Draggable;
      ids: readonly Id[];
      places: DragPositions | null;
      trail: readonly Point[];
    };

interface Gestures {
  /** The stroke being made, with the tools as they are for it: Alt turns snapping the other way. */
  readonly currentStroke: { stroke: Stroke; toolContext: ToolContext } | null;
  /** The token or marker that is being dragged. */
  readonly held: Draggable | null;
  /** Where it has been, measured from where it began. */
  readonly trail: readonly Point[];
  /** Where pieces are while they are dragged, or until their move is saved. */
  readonly places: DragPositions;
  readonly listeners: DOMAttributes<HTMLElement>;
}

/** In screen pixels. A press that moves less is a click. */
const CLICK_TOLERANCE = 4;
const NO_POSITIONS: DragPositions = {};

export function pointerIn({ clientX, clientY, currentTarget }: MouseEvent<HTMLElement>): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

function beginStroke(at: Point, free: boolean): Extract<Gesture, { kind: 'stroke' }> {
  return { kind: 'stroke', stroke: { from: at, to: at, path: [at], dragged: false }, free };
}

function extendStroke({ from, path, dragged }: Stroke, to: Point, tolerance: number): Stroke {
  const further = distance(path.at(-1) ?? from, to) > tolerance;
  return { from, to, path: further ? [...path, to] : path, dragged: dragged || further };
}

function choose({ id, token }: Draggable, adding: boolean): Id[] {
  const { selected } = useView.getState();
  pick(token ? null : id);
  if (!token) return [id];

  const chosen = adding ? toggled(selected, id) : selected.includes(id) ? [...selected] : [id];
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
  const [savingPlaces, setSavingPlaces] = useState(NO_POSITIONS);
  const currentStroke =
    gesture?.kind === 'stroke'
      ? {
          stroke: gesture.stroke,
          toolContext: { ...toolContext, toolbox: { ...toolbox, snap: toolbox.snap !== gesture.free } },
        }
      : null;

  const draggableUnder = ({ target }: { target: EventTarget }): Draggable | undefined => {
    const id = target instanceof Element && target.closest<HTMLElement>('[data-piece]')?.dataset.piece;
    return pieces.find((piece) => piece.id === id);
  };
  const shifted = (ids: readonly Id[], by: Point, snap: boolean): DragPositions =>
    Object.fromEntries(
      pieces
        .filter(({ id }) => ids.includes(id))
        .map(({ id, at, face }) => {
          const place = { x: at.x + by.x, y: at.y + by.y };
          return [id, snap ? snapToken(map.grid, place, face.squares) : place];
        }),
    );
  const saveMove = (places: DragPositions, trail: readonly Point[] = []): void => {
    setSavingPlaces(places);
    void moveDraggables(campaign, map.id, places, trail).then(() =>
      setSavingPlaces((now) => (now === places ? NO_POSITIONS : now)),
    );
  };

  const onPointerDown = (event: PointerEvent<HTMLElement>): void => {
    const { button, shiftKey, ctrlKey, metaKey, altKey, target } = event;
    const from = pointerIn(event);
    const piece = draggableUnder(event);
    const onMark = target instanceof Element && target.closest('.mark, .plan') !== null;
    if (onMark || (piece && button === 2)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    if (button !== 0 || (toolbox.tool === 'Move' && !piece && !shiftKey)) {
      setGesture({ kind: 'pan', from, camera: viewport, moved: button !== 0 });
    } else if (!piece) {
      setGesture(beginStroke(toMap(viewport, from), altKey));
    } else {
      const adding = ctrlKey || metaKey || shiftKey;
      const ids = choose(piece, adding);
      if (!adding) setGesture({ kind: 'drag', from: toMap(viewport, from), piece, ids, places: null, trail: [] });
    }
  };

  const onPointerMove = (event: PointerEvent<HTMLElement>): void => {
    if (!gesture || event.buttons === 0) return;
    const pointer = pointerIn(event);
    const at = toMap(viewport, pointer);
    if (gesture.kind === 'stroke') {
      setGesture({
        ...gesture,
        stroke: extendStroke(gesture.stroke, at, CLICK_TOLERANCE / viewport.scale),
        free: event.altKey,
      });
    } else if (gesture.kind === 'drag') {
      if (!gesture.places && distance(at, gesture.from) * viewport.scale < CLICK_TOLERANCE) return;
      const by = { x: at.x - gesture.from.x, y: at.y - gesture.from.y };
      const places = shifted(gesture.ids, by, toolbox.snap !== event.altKey);
      const { piece, trail } = gesture;
      const { x, y } = places[piece.id] ?? piece.at;
      const step = { x: x - piece.at.x, y: y - piece.at.y };
      const isNew = distance(trail.at(-1) ?? { x: 0, y: 0 }, step) >= paceOf(map.grid) / 2;
      setGesture({ ...gesture, places, trail: isNew ? [...trail, step] : trail });
    } else if (gesture.moved || distance(pointer, gesture.from) >= CLICK_TOLERANCE) {
      const { from, camera } = gesture;
      setGesture({ ...gesture, moved: true });
      look({
        scale: viewport.scale,
        x: camera.x - (pointer.x - from.x) / viewport.scale,
        y: camera.y - (pointer.y - from.y) / viewport.scale,
      });
    }
  };

  const finishGesture = (): void => {
    setGesture(null);
    if (currentStroke) resultOfStroke(currentStroke.toolContext, currentStroke.stroke).finish?.();
    if (gesture?.kind === 'drag' && gesture.places) saveMove(gesture.places, gesture.trail);
    if (gesture?.kind === 'drag' && !gesture.places && gesture.piece.token)
      useView.setState({ selected: [gesture.piece.id] });
    if (gesture?.kind === 'pan' && !gesture.moved) {
      useView.setState({ selected: [] });
      pick(null);
    }
  };

  /** With the map itself in focus, its middle is the pointer: the arrows move it, and Enter presses and lets go. */
  const onKeyDown = (event: KeyboardEvent): void => {
    const piece = draggableUnder(event);
    const step = ARROW_STEPS[event.key];
    if (piece && (event.key === 'Enter' || event.key === ' ')) choose(piece, event.shiftKey);
    if (event.key === 'Enter' && event.target === event.currentTarget) {
      const pressed = beginStroke({ x: viewport.x, y: viewport.y }, false);
      if (currentStroke) finishGesture();
      else if (wantsPoint(toolbox)) resultOfStroke(toolContext, pressed.stroke).finish?.();
      else setGesture(pressed);
    }
    if (!step) return;
    event.preventDefault();
    const length = piece?.token ? paceOf(map.grid) : map.grid.size * (event.shiftKey && !piece ? 0.25 : 1);
    const by = { x: step.x * length, y: step.y * length };
    if (piece) {
      if (savingPlaces === NO_POSITIONS) saveMove(shifted(choose(piece, false), by, toolbox.snap));
      return;
    }
    const to = { x: viewport.x + by.x, y: viewport.y + by.y };
    look({ ...to, scale: viewport.scale });
    if (gesture?.kind === 'stroke') setGesture({ ...gesture, stroke: extendStroke(gesture.stroke, to, 0) });
  };

  const dragged = gesture?.kind === 'drag' && gesture.places ? gesture : null;
  return {
    currentStroke,
    held: dragged?.piece ?? null,
    trail: dragged?.trail ?? [],
    places: dragged?.places ?? savingPlaces,
    listeners: {
      onPointerDown,
      onPointerMove,
      onPointerUp: finishGesture,
      onPointerCancel: () => setGesture(null),
      onKeyDown,
      onKeyUp: ({ key }) => key === 'Escape' && setGesture(null),
    },
  };
}
