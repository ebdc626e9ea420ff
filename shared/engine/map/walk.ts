import type { Point } from '../../geometry/shapes';
import type { Footing } from './footing';
import { type Cell, OFF_THE_MAP } from './lattice';
import type { Obstacles } from './sight';

/** A walk gives up after this many cells. */
const MOST_CELLS = 60_000;

export interface WalkLimits {
  /** What it costs to open a door, and to pass any doorway. Infinity forbids it. */
  readonly shutDoor?: number;
  readonly doorway?: number;
  /** Whether a cell may be entered, at this cost from the start. */
  readonly allows?: (cell: Cell, cost: number) => boolean;
}

/** The shortest ways out from some cells. It spreads only as far as it is asked to. */
export class Walk {
  private readonly costs = new Map<Cell, number>();
  private readonly cameFrom = new Map<Cell, Cell>();
  /** The cells that wait to be stepped from, by their cost. */
  private readonly waiting: (Cell[] | undefined)[] = [];
  private readonly reached: Cell[] = [];
  private level = 0;

  constructor(
    private readonly footing: Footing,
    starts: readonly Cell[],
    private readonly limits: WalkLimits = {},
  ) {
    for (const cell of starts) this.costs.set(cell, 0);
    this.waiting[0] = [...this.costs.keys()];
  }

  /** Infinity where there is no way. */
  costTo(cell: Cell): number {
    let cost = this.costs.get(cell) ?? Infinity;
    while (cost > this.level && this.spread()) cost = this.costs.get(cell) ?? Infinity;
    return cost;
  }

  /** The nearest cells, in order. */
  nearest(count = MOST_CELLS): readonly Cell[] {
    while (this.reached.length < count && this.spread());
    return this.reached.slice(0, count);
  }

  /** From the start to a cell. It is empty where there is no way. */
  routeTo(end: Cell): Cell[] {
    const route: Cell[] = [];
    if (this.costTo(end) === Infinity) return route;
    for (let cell: Cell | undefined = end; cell !== undefined; cell = this.cameFrom.get(cell)) route.push(cell);
    return route.reverse();
  }

  /** Steps on from all the cells of the next cost. Returns false when there are no more. */
  private spread(): boolean {
    const { level, waiting, costs, footing } = this;
    if (level >= waiting.length || this.reached.length >= MOST_CELLS) return false;
    const { lattice } = footing;
    const { shutDoor = 0, doorway = 0, allows } = this.limits;
    for (const cell of waiting[level] ?? []) {
      if (costs.get(cell) !== level) continue;
      this.reached.push(cell);
      const barred = footing.barred[cell] ?? 0;
      const doorways = footing.doorways[cell] ?? 0;
      for (let way = 0, bit = 1; way < lattice.ways; way++, bit <<= 1) {
        const next = barred & bit ? OFF_THE_MAP : lattice.next(cell, way);
        if (next === OFF_THE_MAP) continue;
        let cost = level + lattice.costOf(way);
        if (doorways & bit) cost += doorway + ((footing.shut[cell] ?? 0) & bit ? shutDoor : 0);
        if (cost >= (costs.get(next) ?? Infinity) || allows?.(next, cost) === false) continue;
        costs.set(next, cost);
        this.cameFrom.set(next, cell);
        (waiting[cost] ??= []).push(next);
      }
    }
    this.level++;
    return true;
  }
}

/** A path without the bends that nothing forces. */
export function pulledTight(path: readonly Point[], isOpen: Obstacles['isClear']): Point[] {
  const tight = path.slice(0, 1);
  path.forEach((point, index) => {
    const [last, next] = [tight.at(-1) ?? point, path[index + 1]];
    if (index > 0 && !(next && isOpen(last, next))) tight.push(point);
  });
  return tight;
}
