import type { Knowledge } from '@shared/map/fog';
import { eachRun, type Region, runsAt } from '@shared/map/region';
import { type ReactElement, useLayoutEffect, useMemo, useRef } from 'react';
import { type Lens, seenThrough } from './camera';

/** Fog has half the screen's detail, which is a quarter of the work and softens its edge. */
const COARSENESS = 2;

interface Props {
  readonly lens: Lens;
  readonly knowledge: Knowledge;
  /** How dark it is, from 0 to 1, over ground that is unknown and ground that is only remembered. */
  readonly unknown: number;
  readonly remembered: number;
}

export function FogLayer({ lens, knowledge, unknown, remembered }: Props): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, height] = [Math.ceil(lens.width / COARSENESS), Math.ceil(lens.height / COARSENESS)];
  const image = useMemo(() => new ImageData(width, height), [width, height]);
  useLayoutEffect(() => {
    const { cell, known, shown } = knowledge;
    const seen = seenThrough(lens);
    const pixels = new Uint32Array(image.data.buffer);
    const black = (darkness: number): number => Math.round(darkness * 255) << 24;
    const columnOf = (edge: number): number =>
      Math.min(width, Math.max(0, Math.round(((edge * cell - seen.x) / seen.width) * width)));
    const shade = (region: Region, colour: number): void => {
      for (let row = 0; row < height; row++) {
        const runs = runsAt(region, Math.floor((seen.y + ((row + 0.5) / height) * seen.height) / cell));
        eachRun(runs, (from, to) => pixels.fill(colour, row * width + columnOf(from), row * width + columnOf(to)));
      }
    };
    pixels.fill(black(unknown));
    shade(known, black(remembered));
    shade(shown, 0);
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  }, [lens, knowledge, unknown, remembered, image, width, height]);
  return <canvas ref={canvas} className="map-layer" width={width} height={height} />;
}
