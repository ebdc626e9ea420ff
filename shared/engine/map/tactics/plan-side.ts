import { distance, lengthOf, type Point } from '../../../geometry/shapes';
import type { Campaign } from '../../../model/campaign/campaign';
import { isFoe } from '../../../model/campaign/creature';
import type { Orders } from '../../../model/campaign/map';
import type { Id, Side } from '../../../model/fields';
import type { Strides } from '../../../rules/api/battlefield';
import type { FightContext, Lineup } from '../../../rules/api/context';
import type { Ruleset } from '../../../rules/api/ruleset';
import { NO_BATTLEFIELD } from '../../combat/battlefield';
import { holdsBack } from '../../combat/casters';
import { isSpent } from '../../combat/choices/turn';
import { activeFight, lineupOf } from '../../combat/lineup';
import { isYetToRun } from '../../combat/retreat';
import { currentPhase, hasTurnIn, isReady } from '../../combat/round';
import { TableTargeting } from '../../combat/table-targeting';
import { Crowd, isUp, type Route, stridesOnMap } from '../crowd';
import { feetIn } from '../grid';
import { sceneOf } from '../scene';
import { feetMoved, type Token } from '../tokens';
import { chooseDeed, chooseMove } from './choose-move';
import { isAttack, type Move, stay, type Turn } from './move';
import { remembering } from './remembering';

const NO_DICE = { nextIsTyped: false, roll: (): number => 1 };

/** For weighing powers. Its seats are copies, since picking a target writes to one. */
export function scratchContext(rules: Ruleset, campaign: Campaign, { fight, combatants: given }: Lineup): FightContext {
  const combatants = given.map(({ seat, creature }) => ({ seat: { ...seat }, creature }));
  return {
    rules: remembering(rules),
    fight,
    combatants,
    dice: NO_DICE,
    rollerDice: NO_DICE,
    log: null,
    clock: campaign.clock,
    summon: () => undefined,
    battlefield: NO_BATTLEFIELD,
    targeting: new TableTargeting(combatants),
  };
}

/** What is left of a token's strides. One too slow to cross a square in a round takes a step every few rounds. */
function stridesLeft({ rules, fight }: FightContext, crowd: Crowd, mover: Token): Strides {
  const { campaign, map } = crowd.scene;
  const { walk, strike, shoot, charge, withdraw, flee } = stridesOnMap(rules, fight, mover);
  const square = feetIn(map.grid, crowd.footing.lattice.size);
  const creeps = walk > 0 && walk < square && (fight.round - 1) % Math.ceil(square / walk) === 0;
  const left = (feet: number): number => Math.max(0, feet - feetMoved(campaign, mover));
  return {
    walk: left(creeps ? square : walk),
    strike: left(strike),
    shoot: left(shoot),
    charge: left(charge),
    // One who has been dragged back has gone as far as the referee meant.
    withdraw: feetMoved(campaign, mover) > 0 ? 0 : withdraw,
    flee: left(flee),
  };
}

/** The way to a place that the referee has chosen. Where there is none, the token is lifted there. */
function routeTo({ crowd, mover }: Turn, to: Point): Route & { isLifted?: true } {
  if (distance(mover.at, to) === 0) return { path: [to], feet: 0 };
  const walk = crowd.walkOf(mover, Infinity);
  const end = crowd.cellOf({ ...mover, at: to });
  const straight = [mover.at, to];
  const feet = Math.round(feetIn(crowd.scene.map.grid, lengthOf(straight)));
  if (walk.costTo(end) === Infinity) return { path: straight, feet, isLifted: true };
  const route = crowd.routeOf(mover, walk, end);
  return route.feet > 0 ? { ...route, path: [...route.path.slice(0, -1), to] } : { path: straight, feet };
}

function orderedMove(turn: Turn, route: ReturnType<typeof routeTo>, deed: Move): Move {
  const { strides, context } = turn;
  const { path, feet, isLifted } = route;
  const mayCharge = strides.charge > strides.strike && feet >= context.rules.combat.moves.leastCharge;
  const charges = deed.does === 'strike' && feet > strides.strike && mayCharge;
  const does = charges ? 'charge' : deed.does === 'wait' && feet > 0 ? 'advance' : deed.does;
  const casts = deed.power?.choice.estimate.usable.verb === 'casts';
  const most =
    does === 'advance' || does === 'wait'
      ? strides.walk
      : does === 'power'
        ? casts
          ? 0
          : strides.strike
        : strides[does];
  const tooFar = feet > most ? `That is ${feet - most} ft too far.` : undefined;
  return { ...deed, path, feet, does, warning: isLifted ? 'No open way leads there.' : tooFar };
}

function moveOf(turn: Turn, to: Point | undefined, usedOnce: Set<string>): Move {
  const { context, crowd, mover, enemies, strides } = turn;
  const { creature, seat } = mover;
  const route = to && routeTo(turn, to);
  const leaving = seat?.manoeuvre === 'withdraw' || seat?.manoeuvre === 'flee' ? seat.manoeuvre : undefined;
  if (leaving) {
    const move = { ...stay(mover), does: leaving };
    return route ? orderedMove(turn, route, move) : { ...move, ...crowd.routeAway(mover, enemies, strides[leaving]) };
  }
  const repertoire = isFoe(creature)
    ? context.rules.derived.repertoire(creature, context.clock)
    : { routines: [], powers: [] };
  const powers = repertoire.powers.filter(
    (each) => !each.usable.free && !isSpent(context, each) && !(each.onceAFight && usedOnce.has(each.usable.key)),
  );
  if (route && !route.isLifted) crowd.open(crowd.doorsOn(route.path));
  const move = route
    ? orderedMove(turn, route, chooseDeed({ ...turn, mover: { ...mover, at: to } }, repertoire, powers))
    : (seat?.manoeuvre === 'set' || seat?.keepsAway ? chooseDeed : chooseMove)(turn, repertoire, powers);
  if (move.power) usedOnce.add(move.power.choice.estimate.usable.key);
  return move;
}

/**
 * What each creature of a side would do with its turn on the map, in the order in which they go. It rolls no dice and
 * alters nothing, so the window and the command come to the same plan. `campaign` must not be a draft.
 */
export function planSide(rules: Ruleset, campaign: Campaign, side: Side, orders: Orders = {}): Move[] {
  const [fight, scene] = [activeFight(campaign), sceneOf(rules, campaign)];
  if (!fight || !scene) return [];
  const lineup = lineupOf(fight, campaign.characters);
  const phase = currentPhase(rules, lineup);
  const enemies = [...scene.tokens.values()].filter((token) => token.side !== side && isUp(token));
  const movers = lineup.combatants
    .filter((each) => each.seat.side === side && (phase.side !== side || hasTurnIn(phase, each)))
    .filter(
      (each) =>
        (isReady(remembering(rules), each) || isYetToRun(rules, each)) &&
        each.seat.swings === undefined &&
        !holdsBack(rules, lineup, each, campaign.clock),
    )
    .flatMap(({ creature }) => scene.tokens.get(creature.id) ?? []);
  if (enemies.length === 0 || movers.length === 0) return [];
  const [context, crowd] = [scratchContext(rules, campaign, lineup), new Crowd(scene)];
  // Those with orders go first, to keep their places, and then the nearest, so that they leave room behind them.
  const queue = movers
    .map((mover) => ({
      mover,
      cost: orders[mover.id] ? -1 : Math.min(1e9, crowd.guideTo(enemies, mover).costTo(crowd.cellOf(mover))),
    }))
    .sort((a, b) => a.cost - b.cost);
  const attackers = new Map<Id, number>();
  const usedOnce = new Set<string>();
  return queue.map(({ mover }) => {
    const strides = stridesLeft(context, crowd, mover);
    const before = crowd.scene.map.features;
    const order = orders[mover.id];
    const move = moveOf(
      { context, crowd, mover, strides, enemies, attackers },
      order === 'hold' ? mover.at : order,
      usedOnce,
    );
    const target = scene.tokens.get(move.targetId ?? '');
    const end = move.path.at(-1) ?? mover.at;
    const blow = target && (move.does === 'strike' || move.does === 'charge');
    crowd.open(
      crowd.doorsOn([
        ...(order ? [end] : move.path),
        ...(blow ? scene.lineBetween({ ...mover, at: end }, target) : []),
      ]),
    );
    crowd.move(mover, end);
    if (target && (isAttack(move) || move.feet > 0)) attackers.set(target.id, (attackers.get(target.id) ?? 0) + 1);
    const after = crowd.scene.map.features;
    return { ...move, doorIds: after === before ? [] : Object.keys(after).filter((id) => after[id] !== before[id]) };
  });
}
