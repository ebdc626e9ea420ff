import { type MouseEvent, type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { bodiesOn } from '@shared/engine/map/bodies';
import { planOf } from '@shared/engine/map/plan';
import { tableMap, type Token as MapToken } from '@shared/engine/map/tokens';
import type { Point } from '@shared/geometry/shapes';
import { rulesOf } from '@shared/rules/registry';
import { Bodies } from '../../canvas/Bodies';
import { FogLayer } from '../../canvas/FogLayer';
import { Token } from '../../canvas/Token';
import { type Camera, toMap, toScreen, type Viewport, zoomed } from '../../canvas/camera';
import { request } from '../../state/requests';
import { useView } from '../../state/view';
import { classes } from '../../ui/classes';
import { Ground } from './Ground';
import { Marks } from './Marks';
import { Overlay, rulerFor } from './Overlay';
import { PlanLayer } from './PlanLayer';
import { Zones } from './Zones';
import { draggablesOn } from './draggables';
import { pointerIn, useGestures } from './gestures';
import { usePlayers } from './players';
import { resultOfStroke } from './strokes';
import type { ToolContext } from './tool';
import { SHADE, useVisibleAreas } from './visible-areas';

export const ZOOM_STEP = 1.3;

interface Props {
  readonly toolContext: ToolContext;
  readonly tokens: readonly MapToken[];
  readonly viewport: Viewport;
  readonly look: (camera: Camera) => void;
}

/** The map and all that lies on it, in layers, of which a drag repaints only the fog and the ruler. */
export function Surface({ toolContext, tokens, viewport, look }: Props): ReactElement {
  const { campaign, map, toolbox } = toolContext;
  const { tool, laid, picked } = toolbox;
  const selected = useView((view) => view.selected);
  const isShownToPlayers = usePlayers(({ open }) => open) && tableMap(campaign)?.id === map.id;
  const [ping, setPing] = useState<{ at: Point; when: number } | null>(null);
  const pieces = useMemo(() => draggablesOn(campaign, map, tokens), [campaign, map, tokens]);
  const { currentStroke, held, trail, places, listeners } = useGestures(toolContext, pieces, viewport, look);
  const isPlacing = tool === 'Place party' || (tool === 'Draw' && toolbox.pen === 'Room number');
  const surface = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The map takes the focus, so that the arrows and Enter can do what a click does.
    if (isPlacing) surface.current?.focus();
  }, [isPlacing]);

  const visibleAreas = useVisibleAreas(toolContext, tokens, places, viewport);
  const unseen = map.fog !== 'off' && visibleAreas.every(({ region }) => region.rows.length === 0);
  // The fog is not drawn for a referee who is not using it.
  const foggy =
    map.fog !== 'off' && !['Draw', 'Align'].includes(tool) && (isShownToPlayers || tool === 'Reveal' || !unseen);

  const stroke = currentStroke?.stroke ?? laid;
  const heldAt = held && places[held.id];
  const effect =
    held && heldAt
      ? rulerFor(toolContext, held, trail, heldAt)
      : stroke
        ? resultOfStroke(currentStroke?.toolContext ?? toolContext, stroke)
        : {};
  const aims = tokens.flatMap(({ id, at, seat, creature }) => {
    const aiming = selected.includes(id) && creature.hp > 0 && seat?.intent === null && seat.left === null;
    const target = aiming && tokens.find((other) => other.id === seat.targetId);
    return target ? [[places[id] ?? at, places[target.id] ?? target.at]] : [];
  });
  const onDoubleClick = (event: MouseEvent<HTMLElement>): void => {
    if (tool !== 'Move' || !isShownToPlayers || event.target !== event.currentTarget) return;
    const at = toMap(viewport, pointerIn(event));
    setPing({ at, when: event.timeStamp });
    void request(window.lanthorn.pingPlayers(at));
  };
  const pinged = ping && toScreen(viewport, ping.at);
  return (
    <div
      className={classes('map-surface', tool !== 'Move' && 'stroking')}
      ref={surface}
      role="group"
      aria-label={map.name}
      tabIndex={0}
      onWheel={(event) => look(zoomed(viewport, pointerIn(event), ZOOM_STEP ** (-event.deltaY / 150)))}
      onDoubleClick={onDoubleClick}
      {...listeners}
    >
      <Ground
        map={map}
        plan={planOf(campaign, map.id)}
        viewport={viewport}
        aligning={tool === 'Align'}
        tracing={tool === 'Draw'}
      />
      <Bodies
        bodies={bodiesOn(rulesOf(campaign), campaign, map.id)}
        viewport={viewport}
        square={map.grid.size * viewport.scale}
      />
      {foggy && <FogLayer viewport={viewport} darkness={SHADE.unknown} visibleAreas={visibleAreas} />}
      <Zones toolContext={toolContext} viewport={viewport} />
      <Overlay viewport={viewport} effect={effect} at={heldAt ?? stroke?.to ?? null} aims={aims} />
      {tool !== 'Align' && (
        <div className="map-layer map-pieces">
          {pieces.map(({ id, at, face }) => (
            <Token
              key={id}
              id={id}
              face={face}
              {...toScreen(viewport, places[id] ?? at)}
              square={map.grid.size * viewport.scale}
              selected={selected.includes(id) || picked === id}
              dragged={id in places}
            />
          ))}
          <Marks viewport={viewport} map={map} rooms={campaign.rooms} picked={picked} />
        </div>
      )}
      {tool === 'Move' && <PlanLayer toolContext={toolContext} pieces={pieces} viewport={viewport} />}
      {isShownToPlayers && unseen && (
        <p className="map-hint map-unseen">The players see none of this yet. Use Reveal, or change the fog.</p>
      )}
      {ping && pinged && (
        <span
          key={ping.when}
          className="ping"
          style={{ left: pinged.x, top: pinged.y }}
          onAnimationEnd={() => setPing(null)}
        />
      )}
    </div>
  );
}
