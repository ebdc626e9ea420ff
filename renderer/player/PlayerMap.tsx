import { type ReactElement, useCallback, useMemo } from 'react';
import { grown, overlap, without } from '@shared/geometry/region';
import type { Box, Size } from '@shared/geometry/shapes';
import type { PlayerScene } from '@shared/player-view/view';
import { Bodies } from '../canvas/Bodies';
import { FogLayer } from '../canvas/FogLayer';
import { MapCanvas } from '../canvas/MapCanvas';
import { Token } from '../canvas/Token';
import { framing, toScreen, type Viewport } from '../canvas/camera';
import { paintGrid } from '../canvas/ground';
import type { Pen } from '../canvas/pen';
import { useReceived } from './received';
import { SeenZones } from './SeenZones';

const REMEMBERED = 0.6;
const LARGEST_SQUARE = 120;

export function PlayerMap({ ground, size }: { ground: NonNullable<PlayerScene['ground']>; size: Size }): ReactElement {
  const { scene, tiles, ping, screenInches } = useReceived();
  const { grid, frame, known, shown, cell } = ground;
  const viewport = useMemo((): Viewport => {
    const camera = framing(frame, size);
    const square = screenInches
      ? Math.hypot(screen.width, screen.height) / screenInches
      : Math.min(LARGEST_SQUARE, camera.scale * grid.size);
    return { ...camera, ...size, scale: square / grid.size };
  }, [frame, size, screenInches, grid.size]);
  const paint = useCallback(
    (pen: Pen, seen: Box) => {
      if (grid.visible || screenInches) paintGrid(pen, grid, seen, viewport.scale);
    },
    [grid, viewport.scale, screenInches],
  );
  const visibleAreas = useMemo(() => {
    // The tiles end in steps where the known ground does, so the fog's soft edge begins a cell inside that.
    const inner = without(known, grown(without(grown(known), known)));
    return [
      { region: inner, cell, darkness: REMEMBERED },
      { region: overlap(shown, inner), cell, darkness: 0 },
    ];
  }, [known, shown, cell]);
  const pinged = ping && toScreen(viewport, ping.at);
  return (
    <>
      {tiles.map(({ box, picture }) => {
        // Whole pixels, so that no seam shows between two tiles.
        const from = toScreen(viewport, box);
        const to = toScreen(viewport, { x: box.x + box.width, y: box.y + box.height });
        const [left, top] = [Math.round(from.x), Math.round(from.y)];
        const style = { left, top, width: Math.round(to.x) - left, height: Math.round(to.y) - top };
        return <img key={`${box.x} ${box.y}`} className="tile" alt="" src={picture} style={style} />;
      })}
      <MapCanvas viewport={viewport} paint={paint} />
      <FogLayer viewport={viewport} darkness={1} visibleAreas={visibleAreas} />
      <SeenZones zones={ground.zones} cell={cell} viewport={viewport} />
      <Bodies bodies={ground.bodies} viewport={viewport} square={grid.size * viewport.scale} />
      {scene.figures.map((figure, index) => {
        const { name, side, badge, out, conditions, token } = figure;
        if (!token) return null;
        const face = {
          name,
          side,
          badge,
          out,
          icon: figure.icon,
          squares: token.squares,
          conditions: out ? '' : conditions.join('\n'),
          slain: ['slain', 'dead'].includes(figure.health),
        };
        return (
          <Token
            key={index}
            face={face}
            {...toScreen(viewport, token.at)}
            square={grid.size * viewport.scale}
            selected={false}
          />
        );
      })}
      {ping && pinged && <span key={ping.count} className="ping" style={{ left: pinged.x, top: pinged.y }} />}
    </>
  );
}
