import './map.css';
import type { Point } from '@shared/campaign/fields';
import { gridThrough } from '@shared/map/grid';
import type { GameMap } from '@shared/map/schema';
import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { send } from '../state/requests';
import { Button, IconButton } from '../ui/Button';
import { classes } from '../ui/classes';
import { type Camera, framing, type Size, toScreen, zoomed } from './camera';
import { type PieceHandlers, pointerIn, useGestures } from './gestures';
import { Ground } from './Ground';
import { type Piece, Token } from './Token';

const ZOOM_STEP = 1.3;
const SMALLEST_TOKEN = 18;
const SQUARES_TO_ALIGN = 3;

/** Where each map was being looked at, so that leaving the view does not lose the place. */
const cameras = new Map<string, Camera>();

interface Props extends Omit<PieceHandlers, 'onBox'> {
  readonly map: GameMap;
  /** Tells one look at a map from another. */
  readonly viewKey: string;
  /** Whether it opens on the pieces, or on the whole picture. */
  readonly closeUp?: boolean;
  readonly tools?: ReactNode;
}

function Surface({ map, viewKey, closeUp, tools, frame, ...handlers }: Props & { frame: Size }): ReactElement {
  const { pieces, selected } = handlers;
  const overview = (): Camera => framing(map, frame, closeUp ? pieces.map(({ at }) => at) : []);
  const [camera, setCamera] = useState(() => cameras.get(viewKey) ?? overview());
  const [aligning, setAligning] = useState(false);
  const look = (next: Camera): void => {
    cameras.set(viewKey, next);
    setCamera(next);
  };
  const align = (from: Point, to: Point): void => {
    send({ type: 'map/edit', id: map.id, grid: gridThrough(from, to, SQUARES_TO_ALIGN) });
  };
  const { box, places, listeners } = useGestures(map.grid, camera, frame, look, {
    ...handlers,
    onBox: aligning ? align : undefined,
  });
  const zoom = (factor: number) => (): void =>
    look(zoomed(camera, frame, { x: frame.width / 2, y: frame.height / 2 }, factor));
  const centreOf = ({ id, at }: Piece): Point => toScreen(camera, frame, places[id] ?? at);
  const size = Math.max(SMALLEST_TOKEN, map.grid.size * camera.scale * 0.9);
  const [from, to] = box ? [toScreen(camera, frame, box.from), toScreen(camera, frame, box.to)] : [];
  return (
    <>
      <div
        className={classes('map-surface', aligning && 'boxing')}
        role="group"
        aria-label={map.name}
        tabIndex={0}
        onWheel={(event) => look(zoomed(camera, frame, pointerIn(event), ZOOM_STEP ** (-event.deltaY / 150)))}
        {...listeners}
      >
        <Ground map={map} camera={camera} frame={frame} boldGrid={aligning} />
        <svg className="map-aims" aria-hidden>
          {pieces.map((piece) => {
            const target = selected.includes(piece.id) && !piece.out && pieces.find(({ id }) => id === piece.targetId);
            return (
              target && (
                <line
                  key={piece.id}
                  x1={centreOf(piece).x}
                  y1={centreOf(piece).y}
                  x2={centreOf(target).x}
                  y2={centreOf(target).y}
                />
              )
            );
          })}
        </svg>
        {!aligning &&
          pieces.map((piece) => (
            <Token
              key={piece.id}
              piece={piece}
              centre={centreOf(piece)}
              size={size}
              selected={selected.includes(piece.id)}
            />
          ))}
        {from && to && (
          <div
            className="map-box"
            style={{
              left: Math.min(from.x, to.x),
              top: Math.min(from.y, to.y),
              width: Math.abs(to.x - from.x),
              height: Math.abs(to.y - from.y),
            }}
          />
        )}
      </div>
      <div className="map-tools row">
        {!aligning && tools}
        <Button aria-pressed={aligning} onClick={() => setAligning(!aligning)}>
          {aligning ? 'Done' : 'Align grid'}
        </Button>
        {aligning && (
          <p className="map-hint">
            Drag a box over {SQUARES_TO_ALIGN} × {SQUARES_TO_ALIGN} squares of the picture.
          </p>
        )}
        <span className="grow" />
        <IconButton icon={ZoomOut} compact={false} label="Zoom out" onClick={zoom(1 / ZOOM_STEP)} />
        <IconButton icon={ZoomIn} compact={false} label="Zoom in" onClick={zoom(ZOOM_STEP)} />
        <IconButton
          icon={Maximize}
          compact={false}
          label={closeUp ? 'Frame the fight' : 'Fit the map'}
          onClick={() => look(overview())}
        />
      </div>
    </>
  );
}

/** A map to pan and zoom, with pieces to drag. */
export function MapFrame(props: Props): ReactElement {
  const element = useRef<HTMLElement>(null);
  const [frame, setFrame] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry && entry.contentRect.height > 0)
        setFrame({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return (
    <section className="panel map-frame" aria-label="Map" ref={element}>
      {frame && <Surface key={props.viewKey} {...props} frame={frame} />}
    </section>
  );
}
