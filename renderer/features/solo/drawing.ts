import type { Point } from '@shared/geometry/shapes';
import { type Shape, SHEET } from '@shared/model/content/solo-adventure';

export const TOOLS = ['Room', 'Door', 'Stairs', 'Erase'] as const;
export type SketchTool = (typeof TOOLS)[number];

export function onSheet({ x, y }: Point): Point {
  const within = (value: number, squares: number): number => Math.max(0, Math.min(squares - 0.01, value));
  return { x: within(x, SHEET.columns), y: within(y, SHEET.rows) };
}

/** What a drag between two points draws. A room covers whole squares, and a door sits on the nearest half. */
export function shapeOf(tool: Exclude<SketchTool, 'Erase'>, from: Point, to: Point, label: string): Shape {
  const half = (value: number): number => Math.round(2 * value) / 2;
  const unit = { width: 1, height: 1, label: '' };
  if (tool === 'Door') return { ...unit, kind: 'door', x: half(to.x), y: half(to.y) };
  if (tool === 'Stairs') return { ...unit, kind: 'stairs', x: Math.floor(to.x), y: Math.floor(to.y) };
  const [x, y] = [Math.floor(Math.min(from.x, to.x)), Math.floor(Math.min(from.y, to.y))];
  const [right, bottom] = [Math.floor(Math.max(from.x, to.x)), Math.floor(Math.max(from.y, to.y))];
  return { kind: 'room', x, y, width: right - x + 1, height: bottom - y + 1, label };
}

/** Doors and stairs lie over rooms, and later shapes over earlier. */
export function inLayers(shapes: readonly Shape[]): Shape[] {
  return shapes.toSorted((a, b) => Number(a.kind !== 'room') - Number(b.kind !== 'room'));
}

export function shapeAt(shapes: readonly Shape[], at: Point): Shape | undefined {
  return inLayers(shapes).findLast(({ kind, x, y, width, height }) => {
    const [left, top] = kind === 'door' ? [x - 0.5, y - 0.5] : [x, y];
    return at.x >= left && at.x < left + width && at.y >= top && at.y < top + height;
  });
}
