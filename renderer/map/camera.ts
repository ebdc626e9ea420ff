import type { Point } from '@shared/campaign/fields';
import { type Box, middleOf, type Size } from '@shared/map/geometry';
import { type RefObject, useLayoutEffect, useState } from 'react';

/** The point of the map at the middle of the frame, and screen pixels to one of the map's. */
export interface Camera extends Point {
  readonly scale: number;
}

/** A camera, and the size of what it fills. */
export interface Lens extends Camera, Size {}

const SCALES = { least: 0.02, most: 8 };

export function toScreen(lens: Lens, { x, y }: Point): Point {
  return { x: (x - lens.x) * lens.scale + lens.width / 2, y: (y - lens.y) * lens.scale + lens.height / 2 };
}

export function toMap(lens: Lens, { x, y }: Point): Point {
  return { x: (x - lens.width / 2) / lens.scale + lens.x, y: (y - lens.height / 2) / lens.scale + lens.y };
}

export function seenThrough(lens: Lens): Box {
  return { ...toMap(lens, { x: 0, y: 0 }), width: lens.width / lens.scale, height: lens.height / lens.scale };
}

/** Zooms so that whatever is under `fixed` stays there. */
export function zoomed(lens: Lens, fixed: Point, factor: number): Camera {
  const scale = Math.min(SCALES.most, Math.max(SCALES.least, lens.scale * factor));
  const before = toMap(lens, fixed);
  const after = toMap({ ...lens, scale }, fixed);
  return { x: lens.x + before.x - after.x, y: lens.y + before.y - after.y, scale };
}

export function framing(box: Box, frame: Size): Camera {
  return { ...middleOf(box), scale: Math.min(frame.width / box.width, frame.height / box.height) };
}

/** Null until the element has been laid out. */
export function useSize(element: RefObject<HTMLElement | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry && entry.contentRect.height > 0 && entry.contentRect.width > 0)
        setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}
