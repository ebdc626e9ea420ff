import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { Box } from '@shared/geometry/shapes';
import { seenThrough, type Viewport } from './camera';
import type { Pen } from './pen';

/** A canvas over the whole frame, drawn on in the map's pixels. It is repainted when `viewport` or `paint` changes. */
export function MapCanvas({
  viewport,
  paint,
}: {
  viewport: Viewport;
  paint: (pen: Pen, seen: Box) => void;
}): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    const seen = seenThrough(viewport);
    pen.reset();
    pen.imageSmoothingQuality = 'medium';
    pen.scale(devicePixelRatio * viewport.scale, devicePixelRatio * viewport.scale);
    pen.translate(-seen.x, -seen.y);
    paint(pen, seen);
  }, [viewport, paint]);
  return (
    <canvas
      ref={canvas}
      className="map-layer"
      width={Math.round(viewport.width * devicePixelRatio)}
      height={Math.round(viewport.height * devicePixelRatio)}
    />
  );
}
