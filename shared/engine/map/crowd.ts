import { distance, inPolygon, type Point } from '../../geometry/shapes';
import { isFoe } from '../../model/campaign/creature';
import type { Fight } from '../../model/campaign/fight';
import { countsAs } from '../../model/content/monster';
import type { Id } from '../../model/fields';
import type { Strides } from '../../rules/api/battlefield';
import type { Ruleset } from '../../rules/api/ruleset';
import { NO_BATTLEFIELD } from '../combat/battlefield';
import { mayCharge } from '../combat/closing';
import type { Footing } from './footing';
import { feetIn } from './grid';
import { type Cell, OFF_THE_MAP, STEP } from './lattice';
import type { Scene } from './scene';
import type { Token } from './tokens';
import { Walk } from './walk';

/** In steps: how far out of its way a creature looks for a place to stand. */
const DETOUR = 8 * STEP;
const HANDLESS = ['animal', 'vermin', 'ooze'];

/** One way across the map, from where a token stands. */
export interface Route {
  readonly path: readonly Point[];
  readonly feet: number;
}

export function isUp({ creature, seat }: Token): boolean {
  return creature.hp > 0 && (seat?.left ?? null) === null;
}

function flightOf({ creature }: Token): number {
  const speeds = isFoe(creature) ? creature.monster.speeds : undefined;
  return speeds?.fly ? Math.max(1, speeds.fly / (speeds.usual || speeds.fly)) : 0;
}

export function opensDoors({ creature }: Token): boolean {
  return !isFoe(creature) || !countsAs(creature.monster, ...HANDLESS);
}

/** A token's strides in this part of the round, on the wing if that is quicker. */
export function stridesOnMap(rules: Ruleset, fight: Fight, token: Token): Strides {
  const { creature, seat } = token;
  const { moves } = rules.combat;
  const { walk, strike, shoot, charge, withdraw, flee } = rules.derived.strides(creature);
  const share = Math.min(1, moves.shareOfStride?.(fight) ?? 1);
  const feet = (stride: number): number => Math.floor(stride * share * (flightOf(token) || 1));
  const isRested =
    !seat || mayCharge({ rules, fight, combatants: [], battlefield: NO_BATTLEFIELD }, { seat, creature });
  return {
    walk: feet(walk),
    strike: Math.max(feet(strike), Math.min(strike, moves.freeStep)),
    shoot: feet(shoot),
    charge: isRested ? feet(charge) : 0,
    withdraw: feet(withdraw),
    flee: feet(flee),
  };
}

/** Who stands on which square while moves are worked out, and the ways between them. It alters no campaign. */
export class Crowd {
  scene: Scene;
  /** As it was before any door was opened. */
  readonly footing: Footing;
  private readonly holders = new Map<Cell, Token>();
  private readonly fallen = new Set<Cell>();
  private readonly guides = new Map<string, Walk>();

  constructor(scene: Scene) {
    this.scene = scene.opening([]);
    this.footing = scene.footing;
    for (const token of scene.tokens.values()) {
      for (const cell of this.cellsOf(token)) {
        if (token.creature.hp > 0) this.holders.set(cell, token);
        else this.fallen.add(cell);
      }
    }
  }

  /** One who stands in a square that a wall cuts sets out from a neighbouring one, on its own side. */
  cellOf({ at, squares }: Token): Cell {
    const { footing } = this;
    const { lattice, barriers } = footing;
    const own = lattice.cellOf(at, squares);
    const isOpen = (cell: Cell): boolean =>
      cell !== OFF_THE_MAP && footing.fits(cell, lattice.least) && barriers.isClear(at, lattice.middleOf(cell));
    if (footing.barred[own] === 0 || isOpen(own)) return own;
    const around = Array.from({ length: lattice.ways }, (_, way) => lattice.next(own, way)).filter(isOpen);
    return around.sort((a, b) => distance(at, lattice.middleOf(a)) - distance(at, lattice.middleOf(b)))[0] ?? own;
  }

  /** The token as it would be on another cell. */
  on(token: Token, cell: Cell): Token {
    return cell === this.footing.lattice.cellOf(token.at, token.squares)
      ? token
      : { ...token, at: this.footing.lattice.placeOn(cell, token.squares) };
  }

  move(token: Token, at: Point): void {
    for (const cell of this.cellsOf(token)) if (this.holders.get(cell)?.id === token.id) this.holders.delete(cell);
    const moved = { ...token, at };
    for (const cell of this.cellsOf(moved)) this.holders.set(cell, moved);
    this.scene.tokens.set(token.id, moved);
  }

  open(doorIds: readonly Id[]): void {
    if (doorIds.length > 0) this.scene = this.scene.opening(doorIds);
  }

  /** The doors along a path that are still shut. */
  doorsOn(path: readonly Point[]): Id[] {
    return this.footing.doorsOn(path).filter((id) => {
      const door = this.scene.map.features[id];
      return door?.kind === 'door' && !door.open;
    });
  }

  canStand({ id, squares }: Token, cell: Cell): boolean {
    const { footing, holders } = this;
    const isFree = (part: Cell): boolean => (holders.get(part)?.id ?? id) === id;
    return footing.lattice.under(cell, squares).every(isFree) && footing.fits(cell, squares);
  }

  hasBodyOn(cell: Cell): boolean {
    return this.fallen.has(cell);
  }

  /** How far each cell is from the nearest of some tokens, with nobody in the way. */
  guideTo(targets: readonly Token[], mover: Token): Walk {
    const shutDoor = opensDoors(mover) ? STEP : Infinity;
    const key = `${shutDoor} ${targets.map(({ id }) => id).join()}`;
    const known = this.guides.get(key);
    if (known) return known;
    const guide = new Walk(
      this.footing,
      targets.flatMap((target) => this.cellsOf(target).filter((cell) => cell >= 0)),
      { shutDoor },
    );
    this.guides.set(key, guide);
    return guide;
  }

  /**
   * Everywhere that a token can go within some feet. It passes friends, but not clouds, nor enemies unless it flies, and squeezes
   * through a gap one square narrower than itself. With a guide, it keeps to the way there.
   */
  walkOf(mover: Token, feet: number, guide?: Walk): Walk {
    const { footing, holders } = this;
    const start = this.cellOf(mover);
    const most = this.costOf(feet);
    const longest = guide ? guide.costTo(start) + DETOUR : Infinity;
    const width = this.squeezed(mover);
    const flies = flightOf(mover) > 0;
    const clouds = this.scene.zones.filter(
      ({ line, zone, outline }) => !line && zone.effects.length > 0 && !inPolygon(outline, mover.at),
    );
    const isOpen = (cell: Cell): boolean => {
      const holder = holders.get(cell);
      if (clouds.some(({ outline }) => inPolygon(outline, footing.lattice.middleOf(cell)))) return false;
      return !holder || flies || holder.side === mover.side || !isUp(holder);
    };
    return new Walk(footing, [start], {
      shutDoor: opensDoors(mover) ? STEP : Infinity,
      allows: (cell, cost) =>
        cost <= most &&
        (!guide || cost + guide.costTo(cell) <= longest) &&
        (width === footing.lattice.least
          ? isOpen(cell)
          : footing.lattice.under(cell, width).every(isOpen) && footing.fits(cell, width)),
    });
  }

  costOf(feet: number): number {
    return (feet / feetIn(this.scene.map.grid, this.footing.lattice.size)) * STEP + 1e-6;
  }

  feetOf(cost: number): number {
    return Math.round((cost / STEP) * feetIn(this.scene.map.grid, this.footing.lattice.size));
  }

  routeOf(mover: Token, walk: Walk, end: Cell): Route {
    const cells = walk.routeTo(end);
    if (cells.length < 2) return { path: [mover.at], feet: 0 };
    const bends = cells.filter((cell, index) => cell - (cells[index - 1] ?? NaN) !== (cells[index + 1] ?? NaN) - cell);
    const { lattice } = this.footing;
    const width = this.squeezed(mover);
    const points = (lattice.ways === 8 ? bends : cells).map((cell) =>
      lattice.placeOn(cell, cells.every((each) => this.footing.fits(each, mover.squares)) ? mover.squares : width),
    );
    const path = [mover.at, ...points, lattice.placeOn(end, mover.squares)].filter(
      (point, index, all) => point.x !== all[index - 1]?.x || point.y !== all[index - 1]?.y,
    );
    return { path, feet: this.feetOf(walk.costTo(end)) };
  }

  /** The way that takes a token furthest from its enemies. */
  routeAway(mover: Token, enemies: readonly Token[], feet: number): Route {
    const guide = this.guideTo(enemies, mover);
    const walk = this.walkOf(mover, feet);
    let best = this.cellOf(mover);
    for (const cell of walk.nearest())
      if (guide.costTo(cell) > guide.costTo(best) && this.canStand(mover, cell)) best = cell;
    return this.routeOf(mover, walk, best);
  }

  /** The way that ends nearest to where the guide leads. */
  routeTowards(mover: Token, walk: Walk, guide: Walk, feet: number): Route {
    let best = this.cellOf(mover);
    const most = this.costOf(feet);
    for (const cell of walk.nearest())
      if (walk.costTo(cell) <= most && guide.costTo(cell) < guide.costTo(best) && this.canStand(mover, cell))
        best = cell;
    return this.routeOf(mover, walk, best);
  }

  private squeezed({ squares }: Token): number {
    const { least } = this.footing.lattice;
    return Math.max(1, Math.round(squares / least) - 1) * least;
  }

  private cellsOf(token: Token): Cell[] {
    return this.footing.lattice.under(this.cellOf(token), token.squares);
  }
}
