import './plan.css';
import { memo, type ReactElement, useDeferredValue, useEffect, useMemo } from 'react';
import { listed } from '@shared/base/words';
import { activeFight } from '@shared/engine/combat/lineup';
import { isUp } from '@shared/engine/map/crowd';
import { isAttack, type Move } from '@shared/engine/map/tactics/move';
import { along, distance, type Point } from '@shared/geometry/shapes';
import type { Side } from '@shared/model/fields';
import { toScreen, type Viewport } from '../../canvas/camera';
import { send } from '../../state/requests';
import { useView } from '../../state/view';
import { classes } from '../../ui/classes';
import { Ghost } from './Ghost';
import { PlanBar } from './PlanBar';
import type { Draggable } from './draggables';
import { deedOf, stepsOf } from './plan-words';
import { dropPlan, giveOrder, planShown, usePlanning } from './planning';
import type { ToolContext } from './tool';

/** On the screen, a square narrower than this has no room for a word. */
const WORDY_SQUARE = 36;
/** With more movers than this, only those who attack have a whole ghost, and only powers are named. */
const CROWD = 8;

interface Props {
  readonly toolContext: ToolContext;
  readonly pieces: readonly Draggable[];
  readonly viewport: Viewport;
}

function useEscapeToDrop(side: Side | undefined): void {
  useEffect(() => {
    const drop = ({ key, target }: KeyboardEvent): void => {
      const isBusy = target instanceof Element && target.closest('input, textarea, [role=menu], [role=dialog]');
      if (side && key === 'Escape' && !isBusy) dropPlan(side);
    };
    window.addEventListener('keydown', drop, true);
    return () => window.removeEventListener('keydown', drop, true);
  }, [side]);
}

/** What a side is about to do, drawn for the referee alone. */
export const PlanLayer = memo(function PlanLayer({
  toolContext: { campaign, map },
  pieces,
  viewport,
}: Props): ReactElement | null {
  const planning = usePlanning();
  const selected = useView((view) => view.selected);
  // A key is painted first, and the plan a moment later.
  const settled = useDeferredValue(campaign);
  const plan = useMemo(
    () => (activeFight(settled)?.mapId === map.id ? planShown(settled, planning) : null),
    [settled, planning, map.id],
  );
  useEscapeToDrop(plan?.side);
  if (!plan) return null;

  const byId = new Map(pieces.map((piece) => [piece.id, piece]));
  const enemies = pieces.filter(({ token }) => token && token.side !== plan.side && isUp(token));
  const { size } = map.grid;
  const pointsOf = (points: readonly Point[]): string =>
    points.map((point) => Object.values(toScreen(viewport, point)).join(',')).join(' ');
  const describe = (move: Move): string =>
    `${byId.get(move.id)?.face.name} ${listed(stepsOf(move, byId.get(move.targetId ?? '')?.face.name))}`;
  const moveGhost = ({ id, at }: Draggable, to: Point): void => {
    const enemy = enemies.find((each) => distance(each.at, to) < (each.face.squares * size) / 1.4);
    giveOrder([id], enemy ? undefined : distance(at, to) === 0 ? 'hold' : to);
    if (enemy) send({ type: 'turn/target', ids: [id], targetId: enemy.id });
  };
  const shown = plan.moves.flatMap((move) => {
    const piece = byId.get(move.id);
    return piece ? { move, piece, end: move.path.at(-1) ?? piece.at, isChosen: selected.includes(move.id) } : [];
  });
  const isCrowd = shown.filter(({ move }) => move.feet > 0).length > CROWD;
  const isWordy = shown.length <= CROWD && size * viewport.scale >= WORDY_SQUARE;
  return (
    <div className="plan">
      <svg className="map-layer plan-lines" aria-hidden>
        <marker id="plan-arrow" viewBox="0 0 6 6" refX="4" refY="3" markerWidth="4" markerHeight="4" orient="auto">
          <path d="M0 0 6 3 0 6z" />
        </marker>
        {shown.map(({ move, piece, end, isChosen }) => {
          const target =
            isAttack(move) || (move.power && !move.power.outlines) ? byId.get(move.targetId ?? '') : undefined;
          const edge = (squares: number): number => (0.3 * squares * size) / (distance(end, target?.at ?? end) || 1);
          const aim =
            target &&
            [edge(piece.face.squares), 1 - edge(target.face.squares)].map((share) => along(end, target.at, share));
          return (
            <g
              key={move.id}
              className={classes(isChosen && 'chosen', isCrowd && move.does === 'advance' && 'following')}
            >
              {move.power?.outlines?.map((outline, index) => (
                <polygon key={index} points={pointsOf(outline)} />
              ))}
              {move.feet > 0 && <polyline className="way" points={pointsOf(move.path)} />}
              {aim && <polyline className={classes('blow', move.does)} points={pointsOf(aim)} />}
            </g>
          );
        })}
      </svg>
      {shown.map(
        ({ move, piece, end, isChosen }) =>
          move.feet > 0 && (
            <Ghost
              key={move.id}
              piece={piece}
              at={end}
              grid={map.grid}
              viewport={viewport}
              words={describe(move)}
              selected={isChosen}
              dot={isCrowd && move.does === 'advance' && !isChosen}
              onMove={(to) => moveGhost(piece, to)}
            />
          ),
      )}
      {shown.map(({ move, piece, end }) => {
        if (!move.power && (!isWordy || move.does === 'strike' || move.does === 'advance')) return null;
        const { x, y } = toScreen(viewport, { x: end.x, y: end.y - (piece.face.squares * size) / 2 });
        return (
          <span key={move.id} className="plan-deed" style={{ left: x, top: y }} aria-hidden>
            {deedOf(move)}
          </span>
        );
      })}
      <PlanBar
        plan={plan}
        chosen={shown.flatMap(({ move, isChosen }) => (isChosen ? move : []))}
        enemies={enemies}
        describe={describe}
      />
    </div>
  );
});
