import { type RefObject, useLayoutEffect, useState } from 'react';
import { type Box, middleOf, type Point, type Size } from '@shared/geometry/shapes';

/** The point of the map at the middle of the frame, and screen pixels to one of the map's. */
export interface Camera extends Point {
  readonly scale: number;
}

/** A camera, and the size of what it fills. */
export interface Viewport extends Camera, Size {}

const SCALES = { least: 0.02, most: 8 };

export function toScreen(viewport: Viewport, { x, y }: Point): Point {
  return {
    x: (x - viewport.x) * viewport.scale + viewport.width / 2,
    y: (y - viewport.y) * viewport.scale + viewport.height / 2,
  };
}

export function toMap(viewport: Viewport, { x, y }: Point): Point {
  return {
    x: (x - viewport.width / 2) / viewport.scale + viewport.x,
    y: (y - viewport.height / 2) / viewport.scale + viewport.y,
  };
}

export function seenThrough(viewport: Viewport): Box {
  return {
    ...toMap(viewport, { x: 0, y: 0 }),
    width: viewport.width / viewport.scale,
    height: viewport.height / viewport.scale,
  };
}

/** Zooms so that whatever is under `fixed` stays there. */
export function zoomed(viewport: Viewport, fixed: Point, factor: number): Camera {
  const scale = Math.min(SCALES.most, Math.max(SCALES.least, viewport.scale * factor));
  const before = toMap(viewport, fixed);
  const after = toMap({ ...viewport, scale }, fixed);
  return { x: viewport.x + before.x - after.x, y: viewport.y + before.y - after.y, scale };
}

export function framing(box: Box, frame: Size): Camera {
  return { ...middleOf(box), scale: Math.min(frame.width / box.width, frame.height / box.height) };
}

/** An element's size, and where it lay in the window when it took that size. */
export interface Frame extends Size {
  readonly middle: Point;
  readonly windowArea: number;
}

/** When a pane opens beside a map, what is under the pointer stays there. A resized window scales it instead. */
export function heldStill({ x, y, scale }: Camera, from: Frame, to: Frame): Camera {
  if (from.windowArea !== to.windowArea) return { x, y, scale: scale * Math.sqrt(to.windowArea / from.windowArea) };
  return { x: x + (to.middle.x - from.middle.x) / scale, y: y + (to.middle.y - from.middle.y) / scale, scale };
}

/** Null until the element has been laid out. */
export function useSize(element: RefObject<HTMLElement | null>): Frame | null {
  const [size, setSize] = useState<Frame | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry && entry.contentRect.height > 0 && entry.contentRect.width > 0)
        setSize({
          width: entry.contentRect.width,
          height: entry.contentRect.height,
          middle: middleOf(entry.target.getBoundingClientRect()),
          windowArea: innerWidth * innerHeight,
        });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

export const ARROW_STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
