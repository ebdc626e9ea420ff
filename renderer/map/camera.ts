import type { Point } from '@shared/campaign/fields';
import type { GameMap } from '@shared/map/schema';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The point of the picture at the middle of the frame, and screen pixels to one of the picture's. */
export interface Camera extends Point {
  readonly scale: number;
}

const SCALES = { least: 0.02, most: 8 };
const SQUARES_AROUND = { across: 4.5, down: 3.5 };

export function toScreen(camera: Camera, frame: Size, { x, y }: Point): Point {
  return { x: (x - camera.x) * camera.scale + frame.width / 2, y: (y - camera.y) * camera.scale + frame.height / 2 };
}

export function toPicture(camera: Camera, frame: Size, { x, y }: Point): Point {
  return { x: (x - frame.width / 2) / camera.scale + camera.x, y: (y - frame.height / 2) / camera.scale + camera.y };
}

/** Zooms so that whatever is under `fixed` stays there. */
export function zoomed(camera: Camera, frame: Size, fixed: Point, factor: number): Camera {
  const scale = Math.min(SCALES.most, Math.max(SCALES.least, camera.scale * factor));
  const before = toPicture(camera, frame, fixed);
  const after = toPicture({ ...camera, scale }, frame, fixed);
  return { x: camera.x + before.x - after.x, y: camera.y + before.y - after.y, scale };
}

/** Frames some points with room around them, or the whole picture when there are none. */
export function framing({ picture, grid }: GameMap, frame: Size, points: readonly Point[]): Camera {
  if (points.length === 0) {
    return {
      x: picture.width / 2,
      y: picture.height / 2,
      scale: Math.min(frame.width / picture.width, frame.height / picture.height),
    };
  }
  const span = (values: number[], margin: number): { middle: number; length: number } => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, length: most - least + 2 * margin * grid.size };
  };
  const across = span(
    points.map(({ x }) => x),
    SQUARES_AROUND.across,
  );
  const down = span(
    points.map(({ y }) => y),
    SQUARES_AROUND.down,
  );
  return {
    x: across.middle,
    y: down.middle - grid.size / 2,
    scale: Math.min(frame.width / across.length, frame.height / down.length),
  };
}
