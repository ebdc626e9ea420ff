import { along, distance, type Point } from '../../../geometry/shapes';
import { areaAt } from '../../../model/content/effect';
import { ARMS_LENGTH } from '../../../model/content/monster';
import type { FightContext } from '../../../rules/api/context';
import type { PowerEstimate } from '../../../rules/api/derived';
import { bestUse } from '../../combat/choices/powers';
import { shareStillToBuy } from '../../combat/choices/stalling';
import { rangeInFeet } from '../../effects/reach';
import { withOption } from '../../effects/use';
import { feetApart, partNearest } from '../distance';
import { feetIn, paceOf, pixelsIn } from '../grid';
import type { Scene } from '../scene';
import { caughtIn, isAimed, type Lie, outlinesOf, type Template } from '../templates';
import type { Token } from '../tokens';
import { type Move, type PlannedPower, stay, type Turn } from './move';
import { nearestFirst, placesOnTheWay } from './weapons';

/** Harm to a friend counts this many times as much as the same to an enemy. */
const FRIEND_WEIGHT = 2;
/** An area is tried on this many of the nearest enemies, and between them. */
const MOST_AIMS = 8;
/** A power that must wait for a later round is worth this share of one that is used now. */
const LATER = 0.5;

function rangeOf({ rules }: FightContext, { usable, option, level }: PowerEstimate): number | undefined {
  const { range } = withOption(usable.power, option);
  return range && rangeInFeet(range, level, rules.movement.namedRanges);
}

/** Where an area might be laid to catch those at a point. A burst is also tried just beyond it, to spare those in front. */
function liesOn(
  { map: { grid }, obstacles }: Scene,
  user: Token,
  mark: Point,
  template: Template,
  range: number,
): Lie[] {
  const origin = partNearest(grid, user, mark);
  const away = distance(origin, mark) || 1;
  const at = (pixels: number): Point => along(origin, mark, pixels / away);
  if (!obstacles.isClear(origin, mark)) return [];
  if (range === 0) return [{ origin: isAimed(template) ? origin : user.at, aim: mark }];
  const spread = pixelsIn(grid, template.feet) * (template.shape === 'square' ? 0.45 : 0.9);
  const starts =
    template.shape === 'line'
      ? [0, away - paceOf(grid) / 2]
      : isAimed(template)
        ? [0]
        : [away, away + spread / 2, away + spread];
  return starts
    .filter((pixels) => feetIn(grid, pixels) <= range && obstacles.isClear(origin, at(pixels)))
    .map((pixels) => ({ origin: at(pixels), aim: at(pixels + grid.size) }));
}

/** Where an area does most good, going by what each creature in it is worth. Undefined if nowhere does any. */
export function bestLie(
  scene: Scene,
  user: Token,
  template: Template,
  range: number,
  worthOf: (token: Token) => number,
  mostAims = MOST_AIMS,
): { lie: Lie; worth: number; caught: Token[] } | undefined {
  const living = [...scene.tokens.values()].filter(({ creature, side }) => creature.hp > 0 || side === 'party');
  // What spreads from its user spares it.
  const others =
    range === 0 ? living.filter(({ id }) => id !== user.id) : living.map((each) => (each.id === user.id ? user : each));
  const enemies = nearestFirst(
    user,
    others.filter(({ side, creature }) => side !== user.side && creature.hp > 0),
  );
  const nearest: Point[] = [];
  for (const { at } of enemies.slice(0, 4 * mostAims))
    if (nearest.length < mostAims && scene.obstacles.isClear(partNearest(scene.map.grid, user, at), at))
      nearest.push(at);
  const between = nearest.slice(1).map((at, index) => along(nearest[index] ?? at, at, 0.5));
  const worths = new Map<Token, number>();
  let best: ReturnType<typeof bestLie>;
  for (const lie of [...nearest, ...between].flatMap((mark) => liesOn(scene, user, mark, template, range))) {
    const caught = caughtIn(scene.map.grid, template, lie, others, scene.obstacles);
    let worth = 0;
    for (const token of new Set(caught)) {
      if (!worths.has(token)) worths.set(token, worthOf(token));
      worth += worths.get(token) ?? 0;
    }
    if (worth > (best?.worth ?? 0)) best = { lie, worth, caught };
  }
  return best;
}

function layArea(
  context: FightContext,
  scene: Scene,
  user: Token,
  estimate: PowerEstimate,
  template: Template,
): PlannedPower | undefined {
  const best = bestLie(scene, user, template, rangeOf(context, estimate) ?? 0, ({ creature, side, seat }) => {
    if (creature.hp <= 0 || seat?.left) return 0;
    const { damage, share } = context.rules.derived.impactOfPower(creature, estimate, side === user.side);
    return Math.min(creature.hp, damage + share * creature.hp) * (side === user.side ? -FRIEND_WEIGHT : 1);
  });
  const self = context.targeting.find(user.id);
  const worth = (best?.worth ?? 0) * (self ? shareStillToBuy(context, self, estimate) : 1);
  if (!best || worth <= 0) return undefined;
  return {
    lie: best.lie,
    choice: { estimate, worth, targets: best.caught.map(({ creature }) => creature) },
  };
}

function templateOf({ usable, option, level, spillsOver }: PowerEstimate): Template | undefined {
  return spillsOver && { ...areaAt(spillsOver, level), rebounds: withOption(usable.power, option).rebounds };
}

/** The best use of a power from where a token stands, among those whom it can see and reach. */
export function aimPower(
  context: FightContext,
  scene: Scene,
  user: Token,
  estimate: PowerEstimate,
): PlannedPower | undefined {
  const template = templateOf(estimate);
  if (template) return layArea(context, scene, user, estimate, template);
  const { area, range } = withOption(estimate.usable.power, estimate.option);
  const spread = area ? areaAt(area, estimate.level).feet : 0;
  const reach =
    range === undefined && !area ? Infinity : Math.max(ARMS_LENGTH, (rangeOf(context, estimate) ?? 0) + spread);
  const combatants = context.combatants.filter(({ creature: { id } }) => {
    const other = scene.tokens.get(id);
    if (!other || id === user.id) return true;
    return feetApart(scene.map.grid, user, other) <= reach && scene.coverFromWalls(user, other) !== 'full';
  });
  const self = context.targeting.find(user.id);
  const choice = self && bestUse({ ...context, combatants }, self, estimate);
  return choice ? { choice } : undefined;
}

/** Uses a power, or moves to where it can. A spell is cast standing still. `worth` is in hit points for this round. */
export function usePowerOrNear(
  turn: Turn,
  estimates: readonly PowerEstimate[],
): { move: Move; worth: number } | undefined {
  const { context, crowd, mover, strides, enemies } = turn;
  const { scene } = crowd;
  const bestFrom = (user: Token): PlannedPower | undefined =>
    estimates
      .flatMap((estimate) => aimPower(context, scene, user, estimate) ?? [])
      .sort((a, b) => perRound(b) - perRound(a))[0];
  const using = (move: Move, power: PlannedPower): { move: Move; worth: number } => {
    const template = templateOf(power.choice.estimate);
    const outlines = template && power.lie && outlinesOf(scene.map.grid, template, power.lie, scene.obstacles);
    const targetId = power.choice.targets.find(({ id }) => enemies.some((enemy) => enemy.id === id))?.id;
    return {
      move: { ...move, does: 'power', targetId, power: { ...power, ...(outlines && { outlines }) } },
      worth: perRound(power),
    };
  };
  const here = bestFrom(mover);
  if (here) return using(stay(mover), here);
  if (strides.walk === 0 || !estimates.some(({ use }) => use === 'attack')) return undefined;
  const guide = crowd.guideTo(enemies, mover);
  const walk = crowd.walkOf(mover, strides.walk, guide);
  let found: { move: Move; worth: number } | undefined;
  for (const cell of placesOnTheWay(crowd, mover, walk, guide)) {
    const power = bestFrom(crowd.on(mover, cell));
    if (!power) continue;
    const move = { ...stay(mover), ...crowd.routeOf(mover, walk, cell) };
    if (power.choice.estimate.usable.verb === 'casts' || move.feet > strides.strike)
      return (
        found ?? {
          move: { ...move, does: 'advance', targetId: power.choice.targets[0]?.id },
          worth: LATER * perRound(power),
        }
      );
    if (perRound(power) > (found?.worth ?? 0)) found = using(move, power);
  }
  return found;
}

function perRound({ choice: { worth, estimate } }: PlannedPower): number {
  return worth / (1 + (estimate.usable.power.windUp ?? 0));
}
