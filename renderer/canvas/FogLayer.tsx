import { type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import { eachRun, type Region, runsAt } from '@shared/geometry/region';
import type { Box } from '@shared/geometry/shapes';
import { seenThrough, type Viewport } from './camera';
import { penFor } from './pen';

/** Fog is drawn at half the screen's resolution, which is a quarter of the work. */
export const COARSENESS = 2;
/** Fog is worked out this many of its pixels past the frame, so that the blur does not thin it there. */
const MARGIN = 12;
/** The blur that hides the steps between cells, as a share of a cell. */
const SOFTNESS = 0.65;

/** Part of a map, and how dark the fog over it is, from 0 to 1. */
export interface VisibleArea {
  readonly region: Region;
  readonly cell: number;
  readonly darkness: number;
}

interface Props {
  readonly viewport: Viewport;
  readonly darkness: number;
  /** Each lies over those before it. */
  readonly visibleAreas: readonly VisibleArea[];
}

/**
 * The box around the pixels that differ. Without a graphics card, repainting the rest would be most of a frame's work.
 */
function difference(before: Uint32Array, after: Uint32Array, width: number): Box | null {
  let [left, right, first, last] = [width, 0, -1, 0];
  for (let index = 0; index < after.length; index++) {
    if (before[index] === after[index]) continue;
    left = Math.min(left, index % width);
    right = Math.max(right, index % width);
    if (first < 0) first = index;
    last = index;
  }
  const top = Math.floor(first / width);
  return first < 0 ? null : { x: left, y: top, width: right - left + 1, height: Math.floor(last / width) - top + 1 };
}

export function FogLayer({ viewport, darkness, visibleAreas }: Props): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [across, down] = [Math.ceil(viewport.width / COARSENESS), Math.ceil(viewport.height / COARSENESS)];
  const [width, height] = [across + 2 * MARGIN, down + 2 * MARGIN];
  const { image, before, sharp } = useMemo(
    () => ({
      image: new ImageData(width, height),
      before: new Uint32Array(width * height),
      sharp: penFor({ width, height }),
    }),
    [width, height],
  );
  useLayoutEffect(() => {
    const seen = seenThrough(viewport);
    const pixels = new Uint32Array(image.data.buffer);
    const black = (share: number): number => Math.round(share * 255) << 24;
    const columnOf = (x: number): number =>
      Math.min(width, Math.max(0, MARGIN + Math.round(((x - seen.x) / seen.width) * across)));
    before.set(pixels);
    pixels.fill(black(darkness));
    for (const { region, cell, darkness: share } of visibleAreas) {
      for (let row = 0; row < height; row++) {
        const runs = runsAt(region, Math.floor((seen.y + ((row - MARGIN + 0.5) / down) * seen.height) / cell));
        eachRun(runs, (from, to) =>
          pixels.fill(black(share), row * width + columnOf(from * cell), row * width + columnOf(to * cell)),
        );
      }
    }
    const changed = difference(before, pixels, width);
    const pen = canvas.current?.getContext('2d');
    if (!changed || !pen) return;
    sharp.putImageData(image, 0, 0, changed.x, changed.y, changed.width, changed.height);
    const cellWidth = ((visibleAreas[0]?.cell ?? 1) * viewport.scale) / COARSENESS;
    const filter = `blur(${Math.min(MARGIN / 3, Math.max(1.2, cellWidth * SOFTNESS))}px)`;
    // Setting a filter makes the browser work out the whole page's styles there and then.
    if (pen.filter !== filter) pen.filter = filter;
    pen.save();
    pen.translate(-MARGIN, -MARGIN);
    pen.beginPath();
    pen.rect(changed.x - MARGIN, changed.y - MARGIN, changed.width + 2 * MARGIN, changed.height + 2 * MARGIN);
    pen.clip();
    pen.clearRect(0, 0, width, height);
    pen.drawImage(sharp.canvas, 0, 0);
    pen.restore();
  }, [viewport, darkness, visibleAreas, image, before, sharp, width, height, across, down]);
  return <canvas ref={canvas} className="map-layer" width={across} height={down} />;
}
