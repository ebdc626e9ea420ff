import type { Point, Size, Wall } from '@shared/geometry/shapes';

export type Pen = CanvasRenderingContext2D;

/** A drawn map is ink on paper in either theme, and in print. */
export const INKS = {
  rock: '#c3ced3',
  floor: '#fbf7ec',
  water: '#a9cfe0',
  ink: '#1f2b36',
  door: '#d9973f',
  secret: '#7a3fd0',
  harm: '#b5301f',
} as const;

/** A wall's width as a share of a square. It equals two fog cells, so sight that ends at a wall shows only the wall. */
export const WALL_WIDTH = 1 / 8;

/** A canvas that is never shown. It is kept off the graphics card, since it is painted only to be read back. */
export function penFor({ width, height }: Size): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('there is no canvas to draw on');
  return pen;
}

export function strokeWalls(pen: Pen, walls: readonly Wall[], colour: string, width: number): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'square' });
  // Without a graphics card, stroking walls one at a time is many times quicker than stroking one path.
  for (const [x1, y1, x2, y2] of walls) {
    pen.beginPath();
    pen.moveTo(x1, y1);
    pen.lineTo(x2, y2);
    pen.stroke();
  }
}

export function fillShape(pen: Pen, corners: readonly Point[], colour: string): void {
  pen.beginPath();
  for (const { x, y } of corners) pen.lineTo(x, y);
  pen.closePath();
  pen.fillStyle = colour;
  pen.fill();
}
