import type { ReactElement } from 'react';
import { feetIn } from '@shared/engine/map/grid';
import { feetMoved } from '@shared/engine/map/tokens';
import { distance, type Point } from '@shared/geometry/shapes';
import { rulesOf } from '@shared/rules/registry';
import { toScreen, type Viewport } from '../../canvas/camera';
import type { Draggable } from './draggables';
import { describeLength } from './strokes';
import type { StrokeResult, ToolContext } from './tool';

/** The ruler that follows a token: how far it has come, and in a fight how far it may still go this round. */
export function rulerFor(toolContext: ToolContext, { at, token }: Draggable, to: Point): StrokeResult {
  const { campaign, map } = toolContext;
  const pixels = distance(at, to);
  const length = describeLength(toolContext, pixels);
  if (!token?.seat) return { line: [at, to], words: length };
  const allowed = rulesOf(campaign).movement.feetPerRound(token.creature);
  const left = Math.round(allowed - feetMoved(campaign, token) - feetIn(map.grid, pixels));
  return { line: [at, to], words: `${length} · ${left < 0 ? `${-left} ft too far` : `${left} ft left`}` };
}

interface Props {
  readonly viewport: Viewport;
  readonly effect: StrokeResult;
  /** Where its words go. */
  readonly at: Point | null;
  /** From each selected creature to its target. */
  readonly aims: readonly (readonly Point[])[];
}

export function Overlay({ viewport, effect: { shapes, line, lineWidth, words }, at, aims }: Props): ReactElement {
  const listed = (points: readonly Point[]): string =>
    points.map((point) => Object.values(toScreen(viewport, point)).join(',')).join(' ');
  const label = at && toScreen(viewport, at);
  return (
    <>
      <svg className="map-layer map-overlay" aria-hidden>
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
        <output className="map-words" style={{ translate: `calc(${label.x}px - 50%) ${label.y - 52}px` }}>
          {words}
        </output>
      )}
    </>
  );
}
