import { APP_ORIGIN, PICTURES_ROUTE } from '@shared/ipc/channels';
import type { GameMap } from '@shared/map/schema';
import { memo, type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { warn } from '../state/notices';
import { type Camera, type Size, toPicture, toScreen } from './camera';

const SMALLEST_DRAWN_SQUARE = 6;

function drawGrid(
  pen: CanvasRenderingContext2D,
  { grid, picture }: GameMap,
  camera: Camera,
  frame: Size,
  bold: boolean,
): void {
  if (grid.size * camera.scale < SMALLEST_DRAWN_SQUARE) return;
  const seenFrom = toPicture(camera, frame, { x: 0, y: 0 });
  const seenTo = toPicture(camera, frame, { x: frame.width, y: frame.height });
  const from = toScreen(camera, frame, { x: 0, y: 0 });
  const to = toScreen(camera, frame, { x: picture.width, y: picture.height });
  const lines = (axis: 'x' | 'y', length: number): number[] => {
    const first = Math.ceil((Math.max(0, seenFrom[axis]) - grid[axis]) / grid.size);
    const last = Math.floor((Math.min(length, seenTo[axis]) - grid[axis]) / grid.size);
    return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) =>
      Math.round(from[axis] + (grid[axis] + (first + index) * grid.size) * camera.scale),
    );
  };
  pen.fillStyle = bold ? '#f0b24ab0' : '#00000038';
  for (const x of lines('x', picture.width)) pen.fillRect(x, from.y, 1, to.y - from.y);
  for (const y of lines('y', picture.height)) pen.fillRect(from.x, y, to.x - from.x, 1);
}

interface Props {
  readonly map: GameMap;
  readonly camera: Camera;
  readonly frame: Size;
  /** Draws the grid brightly, for aligning it. */
  readonly boldGrid: boolean;
}

/** The picture and its grid. It is drawn only when something about it changes. */
export const Ground = memo(function Ground({ map, camera, frame, boldGrid }: Props): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [image, setImage] = useState<HTMLImageElement | null>(null);
  const { file } = map.picture;
  useEffect(() => {
    const loading = new Image();
    loading.onload = () => setImage(loading);
    loading.onerror = () =>
      warn(`The map’s picture is missing or damaged: images/${file}. Add the picture again to restore it.`);
    loading.src = APP_ORIGIN + PICTURES_ROUTE + file;
    return () => void (loading.onload = loading.onerror = null);
  }, [file]);

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    pen.resetTransform();
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.clearRect(0, 0, frame.width, frame.height);
    const corner = toScreen(camera, frame, { x: 0, y: 0 });
    pen.imageSmoothingQuality = 'medium';
    if (image)
      pen.drawImage(image, corner.x, corner.y, map.picture.width * camera.scale, map.picture.height * camera.scale);
    if (map.grid.visible || boldGrid) drawGrid(pen, map, camera, frame, boldGrid);
  }, [map, camera, frame, image, boldGrid]);

  return (
    <canvas
      ref={canvas}
      width={Math.round(frame.width * devicePixelRatio)}
      height={Math.round(frame.height * devicePixelRatio)}
    />
  );
});
