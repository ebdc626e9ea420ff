import type { Box } from '@shared/map/geometry';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { type Lens, seenThrough } from './camera';
import type { Pen } from './paint/pen';

/** A canvas over the whole frame, whose pen works in the map's pixels. It is painted when `lens` or `paint` changes. */
export function Sheet({ lens, paint }: { lens: Lens; paint: (pen: Pen, seen: Box) => void }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    const seen = seenThrough(lens);
    pen.reset();
    pen.imageSmoothingQuality = 'medium';
    pen.scale(devicePixelRatio * lens.scale, devicePixelRatio * lens.scale);
    pen.translate(-seen.x, -seen.y);
    paint(pen, seen);
  }, [lens, paint]);
  return (
    <canvas
      ref={canvas}
      className="map-layer"
      width={Math.round(lens.width * devicePixelRatio)}
      height={Math.round(lens.height * devicePixelRatio)}
    />
  );
}
