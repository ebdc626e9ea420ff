import type { Point } from '../../geometry/shapes';
import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Orders } from '../../model/campaign/map';
import type { Side } from '../../model/fields';
import type { Combatant, CommandContext, FightContext } from '../../rules/api/context';
import { attackAsPlanned } from '../combat/attacks';
import { isSpent, useChosenPower } from '../combat/choices/turn';
import { fightContextOf } from '../combat/context';
import { isDead, isStanding } from '../combat/lineup';
import { isReady } from '../combat/round';
import { crossZones } from '../effects/zones';
import { rememberSight, rememberWays } from './exploring';
import { followRoute, openDoors } from './moving';
import { forgetScene, type Scene, sceneOf, snapshotOf } from './scene';
import { isAttack, type Move, type PlannedPower } from './tactics/move';
import { planSide } from './tactics/plan-side';
import { aimPower } from './tactics/powers';
import { remembering } from './tactics/remembering';

const WENT = { charge: 'charges', withdraw: 'withdraws', flee: 'runs' } as const;

function logMove(
  { log, targeting }: FightContext,
  who: string,
  { id, does, feet, targetId, doorIds = [], warning }: Move,
): void {
  if (feet === 0 && doorIds.length === 0 && does !== 'wait') return;
  const target = targeting.find(targetId ?? '')?.creature.name;
  const went = does === 'charge' || does === 'withdraw' || does === 'flee' ? WENT[does] : 'moves';
  const keepsAway = targeting.find(id)?.seat.keepsAway === true;
  const door = doorIds.length > 0 ? 'opens a door' : undefined;
  log?.({
    kind: 'movement',
    about: does,
    who,
    did: feet > 0 ? went : (door ?? (keepsAway ? 'keeps away' : 'waits')),
    what: feet > 0 ? `${feet} ft${target ? ` towards ${target}` : ''}` : undefined,
    why: feet > 0 ? door : door ? undefined : keepsAway ? 'until given a target' : 'nobody is within its reach',
    warning,
  });
}

/** The plan holds copies of the creatures. Those who have died since it was made are left out. */
function usePlanned(context: FightContext, user: Combatant, { choice }: PlannedPower): boolean {
  const targets = choice.targets
    .flatMap(({ id }): Creature | [] => context.targeting.find(id)?.creature ?? [])
    .filter((target) => !isDead(context.rules, target));
  const { key } = choice.estimate.usable;
  const { powers } = context.rules.derived.repertoire(user.creature, context.clock);
  const estimate = powers.find(({ usable }) => usable.key === key);
  if (!estimate || targets.length === 0) return false;
  useChosenPower(context, user, { ...choice, estimate, targets });
  return true;
}

function useFreePowers(context: FightContext, scene: Scene, user: Combatant): void {
  const token = scene.tokens.get(user.creature.id);
  if (!token || !isFoe(token.creature)) return;
  for (const estimate of remembering(context.rules).derived.repertoire(token.creature, context.clock).powers) {
    const planned = estimate.usable.free && !isSpent(context, estimate) && aimPower(context, scene, token, estimate);
    if (planned) usePlanned(context, user, planned);
  }
}

/** Has the walls and clouds that a path runs through do their harm. */
export function crossZonesOn(context: CommandContext, creature: Creature, path: readonly Point[]): void {
  path.slice(1).forEach((to, index) => crossZones(context, creature, path[index] ?? to, to));
}

function takeUp({ creature }: Combatant, { arms }: Move): void {
  if (!isFoe(creature) || arms?.place === undefined || arms.isHeld) return;
  creature.routine = creature.monster.routines[arms.place] ?? null;
  creature.routineBy = 'itself';
}

/**
 * Moves a side's tokens as `planSide` has it, and then makes their attacks. Returns false, having done nothing, if the
 * fight is on no map or none of the side can act.
 */
export function playPlan(context: CommandContext, side: Side, orders: Orders = {}): boolean {
  const { campaign, rules } = context;
  const mapId = context.fight?.mapId ?? null;
  const moves = mapId === null ? [] : planSide(rules, snapshotOf(campaign), side, orders);
  if (mapId === null || moves.length === 0) return false;
  const fight = fightContextOf(context);
  const turns = moves.flatMap((move) => {
    const mover = fight.targeting.find(move.id);
    return mover ? { move, mover } : [];
  });
  for (const { move, mover } of turns) {
    followRoute(campaign, mapId, move.id, move);
    openDoors(campaign, mapId, move.doorIds ?? []);
    logMove(fight, mover.creature.name, move);
    if (move.id in orders) crossZonesOn(context, mover.creature, move.path);
    if (move.targetId !== undefined) mover.seat.targetId = move.targetId;
    if (move.does === 'charge') mover.seat.manoeuvre = 'charge';
    if (isAttack(move)) takeUp(mover, move);
  }
  if (side === 'party') rememberWays(rules, campaign, mapId, new Map(moves.map(({ id, path }) => [id, path])));
  if (side === 'party' || moves.some(({ doorIds }) => doorIds?.length)) rememberSight(rules, campaign, mapId);
  forgetScene(campaign);
  const scene = sceneOf(rules, campaign);
  for (const { move, mover } of turns) {
    if (!fight.targeting.membersOf(side === 'party' ? 'monsters' : 'party').some(isStanding)) break;
    if (mover.seat.retreat) mover.seat.acted = true;
    if (scene && isReady(rules, mover)) useFreePowers(fight, scene, mover);
    if (!isReady(rules, mover)) continue;
    if (move.power && usePlanned(fight, mover, move.power)) continue;
    if (isAttack(move)) attackAsPlanned(fight, mover);
    else mover.seat.acted = true;
  }
  return true;
}
