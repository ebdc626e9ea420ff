import { perRecord } from '../../base/memo';
import {
  along,
  clipped,
  crossing,
  distanceToWall,
  endsOf,
  type Point,
  type Wall,
  wholeOf,
} from '../../geometry/shapes';
import type { Campaign } from '../../model/campaign/campaign';
import type { Door, GameMap, Plan } from '../../model/campaign/map';
import type { Id } from '../../model/fields';
import { isFloor } from './floors';
import { type Cell, Lattice, OFF_THE_MAP } from './lattice';
import { withWholePassages } from './passages';
import { doorsOf, leafOf, planOf, wallsOf, wallsOfShutDoor } from './plan';
import { Obstacles } from './sight';

/** As a share of a square: nobody stands with a wall this near its middle. */
const ELBOW_ROOM = 1 / 8;
const EVERY_WAY = 0xff;

/** Whether nobody can simply walk through it, or open it and do so. */
function isBarred({ hidden, open, locked, style }: Door): boolean {
  return hidden || style === 'window' || (!open && (style === 'portcullis' || (style === 'door' && locked)));
}

/** Where a map can be walked. Each list has a number for each cell, with a bit for each way out of it. */
export class Footing {
  readonly lattice: Lattice;
  /** The steps that walls and barred doors stop. */
  readonly barred: Uint8Array;
  /** The steps that pass through a doorway, and of those, the ones that need a door opened. */
  readonly doorways: Uint8Array;
  readonly shut: Uint8Array;
  /** All that stops a walker who opens doors. */
  readonly barriers: Obstacles;
  private readonly shutDoors: readonly (readonly [Id, Wall])[];

  constructor(
    readonly map: GameMap,
    readonly plan: Plan,
  ) {
    this.lattice = new Lattice(map.grid, map);
    const barredDoors = doorsOf(withWholePassages(plan)(map.features)).filter(isBarred);
    const doors = Object.entries(map.features).flatMap(([id, door]) =>
      door.kind === 'door' && !isBarred(door) ? { id, door } : [],
    );
    this.shutDoors = doors.flatMap(({ id, door }) => (door.style === 'door' && !door.open ? [[id, leafOf(door)]] : []));
    this.barriers = new Obstacles([...wallsOf(plan), ...barredDoors.flatMap(wallsOfShutDoor)]);
    this.barred = this.stepsAcross(this.barriers.walls);
    this.doorways = this.stepsAcross(doors.map(({ door }) => leafOf(door)));
    this.shut = this.stepsAcross(this.shutDoors.map(([, leaf]) => leaf));
  }

  /** Whether a cell is neither rock nor cut by a wall. Only a drawn map knows its rock. */
  isGround(cell: Cell): boolean {
    const { floors } = this.plan;
    return this.barred[cell] !== EVERY_WAY && (floors.length === 0 || isFloor(floors, this.lattice.middleOf(cell)));
  }

  /** Whether a shut door runs through the middle of a cell. */
  isInShutDoor(cell: Cell): boolean {
    return this.shut[cell] === EVERY_WAY;
  }

  /** Whether a token of this size can stand here, with no wall or shut door through it. */
  fits(cell: Cell, squares: number): boolean {
    const { lattice } = this;
    const body = lattice.under(cell, squares);
    if (body.length === 1) return this.barred[cell] !== EVERY_WAY;
    return body.every((part) => {
      if (part === OFF_THE_MAP) return false;
      const stopped = (this.barred[part] ?? 0) | (this.shut[part] ?? 0);
      for (let way = 0; stopped !== 0 && way < lattice.ways; way++)
        if (stopped & (1 << way) && body.includes(lattice.next(part, way))) return false;
      return true;
    });
  }

  /** The shut doors that a path passes through. */
  doorsOn(path: readonly Point[]): Id[] {
    return this.shutDoors.flatMap(([id, leaf]) =>
      path.some((to, index) => crossing(path[index - 1] ?? to, to, leaf) < Infinity) ? id : [],
    );
  }

  private stepsAcross(walls: readonly Wall[]): Uint8Array {
    const { lattice } = this;
    const steps = new Uint8Array(lattice.count);
    const lastWall = new Int32Array(walls.length > 0 ? lattice.count : 0);
    const test = (cell: Cell, wall: Wall, number: number): void => {
      if (cell === OFF_THE_MAP || lastWall[cell] === number) return;
      lastWall[cell] = number;
      const middle = lattice.middleOf(cell);
      const gap = distanceToWall(middle, wall) / lattice.size;
      // A step that crosses a wall has one end this near to it.
      if (gap > 0.75) return;
      if (gap <= ELBOW_ROOM) steps[cell] = EVERY_WAY;
      for (let way = 0; way < lattice.ways; way++) {
        const next = lattice.next(cell, way);
        if (next === OFF_THE_MAP || (gap > ELBOW_ROOM && crossing(middle, lattice.middleOf(next), wall) === Infinity))
          continue;
        steps[cell] = (steps[cell] ?? 0) | (1 << way);
        steps[next] = (steps[next] ?? 0) | (1 << (way ^ 1));
      }
    };
    const whole = wholeOf(this.map);
    walls.forEach((wall, index) => {
      const inside = clipped(wall, whole);
      if (!inside) return;
      const [from, to] = endsOf(inside);
      const count = Math.ceil((2 * Math.hypot(to.x - from.x, to.y - from.y)) / lattice.size) || 1;
      for (let step = 0, last = OFF_THE_MAP; step <= count; step++) {
        const cell = lattice.cellAt(along(from, to, step / count));
        if (cell === last) continue;
        last = cell;
        test(cell, wall, index + 1);
        for (let way = 0; way < lattice.ways; way++) test(lattice.next(cell, way), wall, index + 1);
      }
    });
    return steps;
  }
}

const footings = perRecord((plan: Plan) => perRecord((map: GameMap) => new Footing(map, plan)));

export function footingOn(campaign: Pick<Campaign, 'plans'>, map: GameMap): Footing {
  return footings(planOf(campaign, map.id))(map);
}
