import { distance } from '../../../geometry/shapes';
import { ARMS_LENGTH } from '../../../model/content/monster';
import { type Crowd, opensDoors } from '../crowd';
import { feetApart } from '../distance';
import { paceOf, pixelsIn } from '../grid';
import { type Cell, STEP } from '../lattice';
import type { Token } from '../tokens';
import type { Walk } from '../walk';
import { type Arms, type Move, stay, type Turn } from './move';

/** In steps: how much further a creature goes to reach an enemy with one attacker fewer, or to keep off a body. */
const [CROWDED, ON_A_BODY] = [2 * STEP, 1.5 * STEP];
/** Added to the cost of a place that is reached only by a charge, and of one too far off for a blow this round. */
const [BY_A_CHARGE, TOO_LATE] = [1e3, 1e6];
/** How many places, and how many enemies from each, are tried for a clear line. */
const [MOST_PLACES, MOST_MARKS] = [16, 3];

export function nearestFirst({ at }: Token, others: readonly Token[]): Token[] {
  return others.toSorted((a, b) => distance(at, a.at) - distance(at, b.at));
}

/** Some of the free cells on the way to the enemy, from the nearest to the furthest. */
export function placesOnTheWay(crowd: Crowd, mover: Token, walk: Walk, guide: Walk): Cell[] {
  const shortest = guide.costTo(crowd.cellOf(mover));
  const cells = walk.nearest().slice(1);
  const someWithin = (detour: number): Cell[] => {
    const free = cells.filter(
      (cell) => walk.costTo(cell) + guide.costTo(cell) <= shortest + detour && crowd.canStand(mover, cell),
    );
    const every = Math.ceil((2 * free.length) / MOST_PLACES);
    return free.filter((_, index) => (free.length - 1 - index) % every === 0);
  };
  return [...new Set([...someWithin(0), ...someWithin(2 * STEP)])].sort((a, b) => walk.costTo(a) - walk.costTo(b));
}

/** Goes to strike one of the targets, or as near to them as it can. It opens a door to strike through it. */
export function closeWith(turn: Turn, targets: readonly Token[], arms: Arms | undefined): Move {
  const { context, crowd, mover, strides, attackers } = turn;
  const { scene, footing } = crowd;
  const { grid } = scene.map;
  const reach = Math.max(ARMS_LENGTH, arms?.attacks[0]?.reachFeet ?? 0);
  const guide = crowd.guideTo(targets, mover);
  const start = crowd.cellOf(mover);
  const most = Math.max(strides.walk, strides.charge);
  const walk = crowd.walkOf(mover, guide.costTo(start) < Infinity ? most : 0, guide);
  const near = 1.5 * STEP * (pixelsIn(grid, reach) / footing.lattice.size + mover.squares / footing.lattice.least);
  let best: { cell: Cell; target: Token; does: Move['does'] } | undefined;
  let least = Infinity;
  for (const cell of walk.nearest()) {
    const cost = walk.costTo(cell);
    if (cost >= least) break;
    if (cell !== start && (guide.costTo(cell) > near || !crowd.canStand(mover, cell))) continue;
    const there = cell === start ? mover : crowd.on(mover, cell);
    const feet = crowd.feetOf(cost);
    const strikes = feet <= strides.strike;
    const mayCharge = feet <= strides.charge && feet >= context.rules.combat.moves.leastCharge;
    const charges = !strikes && mayCharge && scene.obstacles.isClear(mover.at, there.at);
    if (!strikes && !charges && feet > strides.walk) continue;
    const toll =
      cost + (strikes ? 0 : charges ? BY_A_CHARGE : TOO_LATE) + (cost && crowd.hasBodyOn(cell) ? ON_A_BODY : 0);
    for (const target of targets) {
      const total = toll + CROWDED * (attackers.get(target.id) ?? 0);
      if (total >= least || feetApart(grid, there, target) > reach) continue;
      const isOpen = opensDoors(mover)
        ? footing.barriers.isClear(...scene.lineBetween(there, target))
        : scene.reaches(there, target, reach);
      if (!isOpen) continue;
      best = { cell, target, does: !arms ? 'advance' : strikes ? 'strike' : charges ? 'charge' : 'advance' };
      least = total;
    }
  }
  const route = best ? crowd.routeOf(mover, walk, best.cell) : crowd.routeTowards(mover, walk, guide, strides.walk);
  const target = best?.target ?? nearestFirst({ ...mover, at: route.path.at(-1) ?? mover.at }, targets)[0];
  const does = best?.does ?? 'advance';
  return {
    id: mover.id,
    ...route,
    does: does === 'advance' && route.feet === 0 ? 'wait' : does,
    targetId: target?.id,
    arms,
  };
}

function markFrom(
  { crowd: { scene }, attackers }: Turn,
  archer: Token,
  targets: readonly Token[],
  range: number,
): Token | undefined {
  const { grid } = scene.map;
  const costOf = (target: Token): number =>
    (distance(archer.at, target.at) / paceOf(grid)) * STEP + CROWDED * (attackers.get(target.id) ?? 0);
  return targets
    .filter((target) => feetApart(grid, archer, target) <= range)
    .sort((a, b) => costOf(a) - costOf(b))
    .find((target) => scene.obstacles.isClear(archer.at, target.at) && scene.lightOn(archer, target) !== 'dark');
}

/** Shoots from where it stands, or from the first place on the way that has a line. Undefined if there is none. */
export function shootAt(turn: Turn, targets: readonly Token[], arms: Arms): Move | undefined {
  const { crowd, mover, strides } = turn;
  const range = arms.attacks[0]?.ranges?.at(-1) ?? Infinity;
  const mark = markFrom(turn, mover, targets, range);
  if (mark) return { ...stay(mover), does: 'shoot', targetId: mark.id, arms };
  const guide = crowd.guideTo(targets, mover);
  if (guide.costTo(crowd.cellOf(mover)) > crowd.costOf(strides.walk + 2 * range)) return undefined;
  const walk = crowd.walkOf(mover, strides.walk, guide);
  const marks = nearestFirst(mover, targets).slice(0, MOST_MARKS);
  for (const cell of placesOnTheWay(crowd, mover, walk, guide)) {
    const target = markFrom(turn, crowd.on(mover, cell), marks, range);
    if (!target) continue;
    const route = crowd.routeOf(mover, walk, cell);
    return {
      id: mover.id,
      ...route,
      does: route.feet <= strides.shoot ? 'shoot' : 'advance',
      targetId: target.id,
      arms,
    };
  }
  return undefined;
}
