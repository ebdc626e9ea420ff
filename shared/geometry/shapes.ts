export interface Point {
  x: number;
  y: number;
}

export type Wall = [x1: number, y1: number, x2: number, y2: number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

const CIRCLE_SIDES = 48;
const TOUCHING = 1e-6;

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function along(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function wallBetween(from: Point, to: Point): Wall {
  return [from.x, from.y, to.x, to.y];
}

export function endsOf([x1, y1, x2, y2]: Wall): [Point, Point] {
  return [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ];
}

export function edgesOf(corners: readonly Point[]): Wall[] {
  return corners.map((corner, index) => wallBetween(corners.at(index - 1) ?? corner, corner));
}

/** Where a point falls along a line, as a share of its length, and how far off to its right. */
export function projected(point: Point, from: Point, to: Point): { share: number; off: number } {
  const [dx, dy, px, py] = [to.x - from.x, to.y - from.y, point.x - from.x, point.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  return { share: (px * dx + py * dy) / length ** 2, off: (py * dx - px * dy) / length };
}

export function distanceToWall(point: Point, wall: Wall): number {
  const [from, to] = endsOf(wall);
  return distance(point, along(from, to, Math.min(1, Math.max(0, projected(point, from, to).share))));
}

/** How far along a line it meets a wall, as a share of its length. Touching counts, and Infinity is a miss. */
export function crossing(from: Point, to: Point, wall: Wall): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const wx = wall[2] - wall[0];
  const wy = wall[3] - wall[1];
  const turn = dx * wy - dy * wx;
  if (Math.abs(turn) < TOUCHING) return Infinity;
  const share = ((wall[0] - from.x) * wy - (wall[1] - from.y) * wx) / turn;
  const onWall = ((wall[0] - from.x) * dy - (wall[1] - from.y) * dx) / turn;
  return Math.min(share, onWall) < -TOUCHING || Math.max(share, onWall) > 1 + TOUCHING ? Infinity : share;
}

export function lengthOf(path: readonly Point[]): number {
  return path.reduce((sum, point, index) => sum + distance(path[index - 1] ?? point, point), 0);
}

/** The same path, with points added so that none is over `step` from the next. */
export function inSteps(path: readonly Point[], step: number): Point[] {
  return path.flatMap((to, index) => {
    const from = path[index - 1] ?? to;
    const count = Math.max(1, Math.ceil(distance(from, to) / step - TOUCHING));
    return Array.from({ length: count }, (_, taken) => along(from, to, (taken + 1) / count));
  });
}

export function boxAround(points: readonly Point[], margin = 0): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { x: left - margin, y: top - margin, width: right - left + 2 * margin, height: bottom - top + 2 * margin };
}

export function wholeOf({ width, height }: Size): Box {
  return { x: 0, y: 0, width, height };
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function inBox({ x, y, width, height }: Box, point: Point, margin = 0): boolean {
  const [across, down] = [point.x - x, point.y - y];
  return across >= -margin && down >= -margin && across <= width + margin && down <= height + margin;
}

export function cornersOf({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** With few sides, a regular polygon that has a corner at the top. */
export function circle({ x, y }: Point, radius: number, sides = CIRCLE_SIDES): Point[] {
  return Array.from({ length: sides }, (_, index) => {
    const angle = (index / sides) * 2 * Math.PI;
    return { x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) };
  });
}

/** The rectangle of a given width that has a line down its middle. */
export function strip(from: Point, to: Point, width: number): Point[] {
  const half = width / 2 / (distance(from, to) || 1);
  const [dx, dy] = [(from.y - to.y) * half, (to.x - from.x) * half];
  return [
    { x: from.x + dx, y: from.y + dy },
    { x: to.x + dx, y: to.y + dy },
    { x: to.x - dx, y: to.y - dy },
    { x: from.x - dx, y: from.y - dy },
  ];
}

export function inPolygon(corners: readonly Point[], { x, y }: Point): boolean {
  const crossed = edgesOf(corners).filter(
    ([x1, y1, x2, y2]) => y1 > y !== y2 > y && x < x1 + ((y - y1) / (y2 - y1)) * (x2 - x1),
  );
  return crossed.length % 2 === 1;
}

/** The part of a wall that lies in a box, or null. */
export function clipped(wall: Wall, box: Box): Wall | null {
  const [from, to] = endsOf(wall);
  let [enters, leaves] = [0, 1];
  for (const [axis, extent] of [
    ['x', box.width],
    ['y', box.height],
  ] as const) {
    const [start, step] = [from[axis] - box[axis], to[axis] - from[axis]];
    if (step === 0 && (start < 0 || start > extent)) return null;
    if (step === 0) continue;
    const [near, far] = [-start / step, (extent - start) / step];
    enters = Math.max(enters, Math.min(near, far));
    leaves = Math.min(leaves, Math.max(near, far));
  }
  return enters < leaves ? wallBetween(along(from, to, enters), along(from, to, leaves)) : null;
}

/** Its width or height is negative when the two do not meet. */
export function commonPart(first: Box, second: Box): Box {
  const [x, y] = [Math.max(first.x, second.x), Math.max(first.y, second.y)];
  const right = Math.min(first.x + first.width, second.x + second.width);
  const bottom = Math.min(first.y + first.height, second.y + second.height);
  return { x, y, width: right - x, height: bottom - y };
}
