import type { Point } from '../../geometry/shapes';
import type { Id } from '../../model/fields';
import type { Body } from './distance';
import type { Footing } from './footing';
import { pixelsIn } from './grid';
import { type Cell, STEP } from './lattice';
import { cellsFor, groundNear, standOn } from './standing-room';
import { Walk } from './walk';

/* Where monsters are met that have no place of their own on the map. */

/** In steps: how near they may be when there is no room for them further off. */
const NEAREST = 3 * STEP;
/** In steps: how much nearer they come, to be in front of the party and to be in its sight. */
const [BEHIND, UNSEEN] = [12 * STEP, 8 * STEP];
/** How many places are tried for the head of the group. */
const MOST_TRIES = 12;

interface Meeting {
  readonly places: readonly Point[];
  /** The shut doors that they have come through. */
  readonly doorIds: readonly Id[];
}

function costOfFeet({ map, lattice }: Footing, feet: number): number {
  return (pixelsIn(map.grid, feet) / lattice.size) * STEP;
}

/** A walk back from the furthest open ground within some feet of a point, which is what a party there faces. */
export function wayOnFrom(footing: Footing, at: Point, feet: number): Walk {
  const most = costOfFeet(footing, feet);
  const start = groundNear(footing, at);
  const open = new Walk(footing, [start], { shutDoor: Infinity, allows: (_cell, cost) => cost <= most }).nearest();
  return new Walk(footing, [open.at(-1) ?? start]);
}

/**
 * Places for one group, some feet from a party that is given in marching order: in front of it and in its sight, as far
 * as the ground allows. They come through a door only if the open ground cannot hold them. Null if nothing can.
 */
export function placesToMeet(
  footing: Footing,
  party: readonly Point[],
  feet: number,
  sizes: readonly number[],
  taken: readonly Body[],
): Meeting | null {
  const { lattice, barriers } = footing;
  const starts = party.map((at) => groundNear(footing, at));
  const wanted = Math.max(STEP, costOfFeet(footing, feet));
  const least = Math.min(wanted, NEAREST);
  const rank = Math.ceil(starts.length / 2);
  const [van, rear] = [new Walk(footing, starts.slice(0, rank)), new Walk(footing, starts.slice(-rank))];
  const needed = sizes.reduce((sum, squares) => sum + Math.ceil(squares / lattice.least) ** 2, 0);
  const held = new Set(taken.flatMap(({ at, squares }) => lattice.under(lattice.cellOf(at, squares), squares)));
  for (const shutDoor of [Infinity, 0]) {
    const away = new Walk(footing, starts, { shutDoor });
    const isFarEnough = (cell: Cell): boolean => away.costTo(cell) >= least;
    const faultOf = (cell: Cell): number =>
      Math.abs(wanted - away.costTo(cell)) +
      (van.costTo(cell) > rear.costTo(cell) ? BEHIND : 0) +
      (party.some((at) => barriers.isClear(at, lattice.middleOf(cell))) ? 0 : UNSEEN) +
      (van.costTo(cell) - rear.costTo(cell)) / 10;
    const heads = new Walk(footing, starts, { shutDoor, allows: (_cell, cost) => cost <= wanted + STEP })
      .nearest()
      .filter((cell) => isFarEnough(cell) && footing.fits(cell, lattice.least))
      .map((cell) => ({ cell, fault: faultOf(cell) }))
      .sort((a, b) => a.fault - b.fault);
    const tried = new Set<Cell>();
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const head = heads.find(({ cell }) => !tried.has(cell))?.cell;
      if (head === undefined) break;
      const group = new Walk(footing, [head], { shutDoor: shutDoor || 4 * STEP, allows: isFarEnough });
      const cells = group.nearest(cellsFor(sizes, taken));
      for (const cell of cells) tried.add(cell);
      if (cells.filter((cell) => !held.has(cell)).length < needed) continue;
      // They fill the ground behind their head before any that is nearer to the party.
      const costOf = (cell: Cell): number =>
        group.costTo(cell) + 3 * Math.max(0, away.costTo(head) - away.costTo(cell));
      const places = standOn(
        footing,
        cells.toSorted((a, b) => costOf(a) - costOf(b)),
        sizes,
        taken,
      );
      const routes = [away.routeTo(head), ...places.map((at) => group.routeTo(lattice.cellAt(at)))];
      const doorIds = routes.flatMap((route) => footing.doorsOn(route.map((cell) => lattice.middleOf(cell))));
      return { places, doorIds: [...new Set(doorIds)] };
    }
  }
  return null;
}
