import type { ReactElement } from 'react';
import { termsOfDrag } from '@shared/engine/map/dragging';
import { pixelsIn } from '@shared/engine/map/grid';
import { besideWalls } from '@shared/engine/map/plan';
import { wayAlong } from '@shared/engine/map/way';
import { distance, type Point } from '@shared/geometry/shapes';
import { rulesOf } from '@shared/rules/registry';
import { toScreen, type Viewport } from '../../canvas/camera';
import { classes } from '../../ui/classes';
import type { Draggable } from './draggables';
import { describeLength } from './strokes';
import type { StrokeResult, ToolContext } from './tool';

const MANNERS = { charge: 'charging', withdraw: 'withdrawing', flee: 'fleeing', set: undefined };

/** The ruler that follows a token: how far it has come, and in a fight how far it may still go this round. */
export function rulerFor(
  toolContext: ToolContext,
  { at, token }: Draggable,
  trail: readonly Point[],
  place: Point,
): StrokeResult {
  const { campaign, map } = toolContext;
  if (!token) return { line: [at, place], words: describeLength(toolContext, distance(at, place)) };
  const to = besideWalls(campaign, map, at, place);
  const way = wayAlong(campaign, map, at, [...trail.map(({ x, y }) => ({ x: at.x + x, y: at.y + y })), to]);
  const terms = termsOfDrag(rulesOf(campaign), campaign, token, to, way.feet);
  const left = terms ? terms.most - terms.feet : 0;
  const words = [
    describeLength(toolContext, pixelsIn(map.grid, way.feet)),
    terms?.manoeuvre && MANNERS[terms.manoeuvre],
    terms && (left < 0 ? `${-left} ft too far` : `${left} ft left`),
    terms?.isTooLate && left >= 0 && 'no blow this round',
    way.isLifted && 'through a wall or door',
  ];
  return { line: way.path, words: words.filter(Boolean).join(' · '), warns: left < 0 };
}

interface Props {
  readonly viewport: Viewport;
  readonly effect: StrokeResult;
  /** Where its words go. */
  readonly at: Point | null;
  /** From each selected creature to its target. */
  readonly aims: readonly (readonly Point[])[];
}

export function Overlay({
  viewport,
  effect: { shapes, line, lineWidth, words, warns },
  at,
  aims,
}: Props): ReactElement {
  const listed = (points: readonly Point[]): string =>
    points.map((point) => Object.values(toScreen(viewport, point)).join(',')).join(' ');
  const label = at && toScreen(viewport, at);
  return (
    <>
      <svg className="map-layer map-overlay" style={shapes && { zIndex: 3 }} aria-hidden>
        {aims.map((aim, index) => (
          <polyline key={index} className="aim" points={listed(aim)} />
        ))}
        {shapes?.map((corners, index) => (
          <polygon key={index} points={listed(corners)} />
        ))}
        {line && lineWidth && (
          <polyline className="brush" points={listed(line)} strokeWidth={lineWidth * viewport.scale} />
        )}
        {line &&
          !lineWidth &&
          ['casing', 'rule'].map((part) => <polyline key={part} className={part} points={listed(line)} />)}
      </svg>
      {words && label && (
        <output
          className={classes('map-words', warns && 'warns')}
          style={{ translate: `calc(${label.x}px - 50%) ${label.y - 52}px` }}
        >
          {words}
        </output>
      )}
    </>
  );
}
