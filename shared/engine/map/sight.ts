import Flatbush from 'flatbush';
import { along, crossing, distance, distanceToWall, type Point, type Wall } from '../../geometry/shapes';

/**
 * The nearest wall across part of one quarter of the view. With `slope` as sideways over forwards, a straight wall's
 * nearness (one over its distance forwards) is `base + tilt * slope`, so finding what is in front is comparing lines.
 */
interface Stretch {
  from: number;
  to: number;
  readonly base: number;
  readonly tilt: number;
}

const QUARTERS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;
const FIRST_REACH = 96;
const EDGE_ON = 1e-7;
/** A long line is looked up in pieces of this many pixels, since the box around a slanting one holds most walls. */
const PIECE = 256;
const MOST_PIECES = 64;

function firstEndingAfter(view: readonly Stretch[], slope: number): number {
  let [low, high] = [0, view.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((view[middle]?.to ?? 1) > slope) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Puts a wall into the view wherever it is nearer than what is there. Walls may cross. */
function insertWall(view: Stretch[], from: number, to: number, base: number, tilt: number): void {
  for (let index = firstEndingAfter(view, from); index < view.length; index++) {
    const old = view[index];
    if (!old || old.from >= to) return;
    let start = Math.max(from, old.from);
    let end = Math.min(to, old.to);
    const leadAtStart = base - old.base + (tilt - old.tilt) * start;
    const leadAtEnd = base - old.base + (tilt - old.tilt) * end;
    if (leadAtStart <= 0 && leadAtEnd <= 0) continue;
    const crossing = start + ((end - start) * leadAtStart) / (leadAtStart - leadAtEnd);
    if (leadAtStart < 0) start = crossing;
    else if (leadAtEnd < 0) end = crossing;
    if (start >= end) continue;

    const pieces: Stretch[] = [];
    const before = index > 0 ? view[index - 1] : undefined;
    if (start > old.from) pieces.push({ from: old.from, to: start, base: old.base, tilt: old.tilt });
    if (pieces.length === 0 && before?.base === base && before.tilt === tilt) before.to = end;
    else pieces.push({ from: start, to: end, base, tilt });
    if (end < old.to) pieces.push({ from: end, to: old.to, base: old.base, tilt: old.tilt });
    view.splice(index, 1, ...pieces);
    index += pieces.length - 1;
  }
}

/** Walls, indexed for the questions that sight asks. */
export class Obstacles {
  private readonly index: Flatbush | null = null;

  constructor(readonly walls: readonly Wall[]) {
    if (walls.length === 0) return;
    this.index = new Flatbush(walls.length);
    for (const [x1, y1, x2, y2] of walls)
      this.index.add(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2));
    this.index.finish();
  }

  /** A wall that passes within `reach` of a point. */
  touching(point: Point, reach: number): Wall | undefined {
    const { x, y } = point;
    return this.within(x - reach, y - reach, x + reach, y + reach).find((wall) => distanceToWall(point, wall) <= reach);
  }

  /** The first wall that a line meets, and how far along it, as a share. One that it only starts from does not count. */
  firstHit(from: Point, to: Point): { wall: Wall; share: number } | undefined {
    const pieces = this.index ? Math.min(MOST_PIECES, Math.ceil(distance(from, to) / PIECE)) : 0;
    let hit: { wall: Wall; share: number } | undefined;
    for (let piece = 0; piece < pieces && !(hit && hit.share <= piece / pieces); piece++) {
      const start = along(from, to, piece / pieces);
      const end = along(from, to, (piece + 1) / pieces);
      for (const wall of this.within(start.x, start.y, end.x, end.y)) {
        const share = crossing(from, to, wall);
        if (share > EDGE_ON && share < (hit?.share ?? Infinity)) hit = { wall, share };
      }
    }
    return hit;
  }

  isClear(from: Point, to: Point): boolean {
    return this.firstHit(from, to) === undefined;
  }

  /** The outline of all that can be seen from a point, as far as the square that reaches `range` each way. */
  sightFrom(eye: Point, range: number): Point[] {
    return QUARTERS.flatMap(([cos, sin]) => {
      const corner = ({ base, tilt }: Stretch, slope: number): Point => {
        const ahead = 1 / (base + tilt * slope);
        return { x: eye.x + ahead * (cos - slope * sin), y: eye.y + ahead * (sin + slope * cos) };
      };
      const corners: Point[] = [];
      for (const stretch of this.quarter(eye, range, cos, sin))
        corners.push(corner(stretch, stretch.from), corner(stretch, stretch.to));
      return corners;
    });
  }

  private within(x1: number, y1: number, x2: number, y2: number): Wall[] {
    const found: Wall[] = [];
    const indices = this.index?.search(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2));
    for (const index of indices ?? []) {
      const wall = this.walls[index];
      if (wall) found.push(wall);
    }
    return found;
  }

  /** Works outwards in slabs, each only as wide as the gaps that are left, and stops when there are none. */
  private quarter({ x, y }: Point, range: number, cos: number, sin: number): Stretch[] {
    const view: Stretch[] = [{ from: -1, to: 1, base: 1 / range, tilt: 0 }];
    for (let near = 0, far = FIRST_REACH; near < range; near = far, far *= 2) {
      const isOpen = ({ from, to, base, tilt }: Stretch): boolean =>
        (base + Math.min(tilt * from, tilt * to)) * near < 1;
      const [first, last] = [view.find(isOpen), view.findLast(isOpen)];
      if (!first || !last) break;
      const end = Math.min(far, range);
      const left = Math.min(first.from * near, first.from * end);
      const right = Math.max(last.to * near, last.to * end);
      const slab = this.within(
        x + near * cos - left * sin,
        y + near * sin + left * cos,
        x + end * cos - right * sin,
        y + end * sin + right * cos,
      );
      for (const wall of slab) {
        const ahead1 = (wall[0] - x) * cos + (wall[1] - y) * sin;
        const aside1 = (wall[1] - y) * cos - (wall[0] - x) * sin;
        const ahead2 = (wall[2] - x) * cos + (wall[3] - y) * sin;
        const aside2 = (wall[3] - y) * cos - (wall[2] - x) * sin;
        const turn = ahead1 * aside2 - ahead2 * aside1;
        if (Math.abs(turn) < EDGE_ON || (ahead1 <= 0 && ahead2 <= 0)) continue;
        const slope1 = ahead1 > 0 ? aside1 / ahead1 : -turn * Infinity;
        const slope2 = ahead2 > 0 ? aside2 / ahead2 : turn * Infinity;
        const from = Math.max(-1, Math.min(slope1, slope2));
        const to = Math.min(1, Math.max(slope1, slope2));
        if (from < to) insertWall(view, from, to, (aside2 - aside1) / turn, (ahead1 - ahead2) / turn);
      }
    }
    return view;
  }
}
