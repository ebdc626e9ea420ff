import { isFoe } from '../../model/campaign/creature';
import { ARMS_LENGTH, type Attack } from '../../model/content/monster';
import type { Combatant, FightContext } from '../../rules/api/context';
import { changeWeapon } from './arming';
import { canAttack, longestReach } from './battlefield';
import { advance, attackInHand, canArrive, isPressed, mostFeetWith } from './closing';
import type { Idlers, Idling } from './idlers';
import { isStanding } from './lineup';
import { feetGone } from './strides';
import { pickTarget } from './targets';

/* What comes between choosing a target and rolling: getting within reach of it, or of another. */

const LEAVING: Idling = { about: 'waits', does: 'makes no attack', all: 'make no attack', why: 'leaving the melee' };

/** Aims a creature at the best enemy that this attack can be made on. It keeps its target if there is none. */
export function pickInReach(
  context: FightContext,
  mover: Combatant,
  attack: Attack,
  allowed?: (enemy: Combatant) => boolean,
): Combatant | undefined {
  if (context.battlefield.approach === undefined) return pickTarget(context, mover, allowed);
  const enemies = context.targeting
    .membersOf(mover.seat.side === 'party' ? 'monsters' : 'party')
    .filter(
      (enemy) =>
        isStanding(enemy) &&
        (allowed?.(enemy) ?? true) &&
        canAttack(context.battlefield, mover.creature, enemy.creature, attack),
    );
  return enemies.length > 0 ? pickTarget(context, mover, (enemy) => enemies.includes(enemy)) : undefined;
}

function targetInReach(
  context: FightContext,
  mover: Combatant,
  wanted: Combatant,
  attack: Attack,
): Combatant | undefined {
  const { rules, battlefield } = context;
  if (canAttack(battlefield, mover.creature, wanted.creature, attack)) return wanted;
  if (battlefield.isScreened(mover) && !battlefield.isScreened(wanted)) return undefined;
  // In ranks, a target that has got behind its friends can never be reached.
  const isBound = rules.combat.bindingDeclarations && !isFoe(mover.creature) && !battlefield.isScreened(wanted);
  return isBound ? undefined : pickInReach(context, mover, attack);
}

/** Whether its target has spent this round closing, in a game where that keeps blows off until the next. */
function closedSafely(context: FightContext, target: Combatant, attack: Attack): boolean {
  const { closingIsSafe, freeStep } = context.rules.combat.moves;
  if (closingIsSafe !== true || attack.ranged === true || target.seat.manoeuvre !== undefined) return false;
  return target.seat.chargedIn !== context.fight.round && feetGone(context.fight, target.seat) > freeStep;
}

function idlingOf(context: FightContext, mover: Combatant, wanted: Combatant, isInReach: boolean): Idling {
  const { rules, fight, battlefield } = context;
  const gone = Math.round(feetGone(fight, mover.seat));
  const feet = battlefield.feetBetween(mover.creature, wanted.creature) ?? 0;
  const away = `the enemy is ${feet} ft off${rules.movement.namedRanges ? ` (${rules.movement.describeDistance(feet)})` : ''}`;
  if (gone > 0) {
    const why = isInReach ? 'too far to go and also attack, so blows begin next round' : away;
    return { about: 'closes', does: `closes ${gone} ft`, all: `close ${gone} ft`, why };
  }
  const waits = (why: string): Idling => ({ about: 'waits', does: 'waits', all: 'wait', why });
  if (isInReach) return waits('the enemy has closed with care, so blows begin next round');
  if (!battlefield.isScreened(mover))
    return waits(feet <= ARMS_LENGTH ? 'a wall or a door is in the way' : `nobody can be reached, and ${away}`);
  return waits(
    mover.seat.rank === 'waiting' ? 'no room in the front rank' : 'behind the front rank, with nothing to shoot',
  );
}

/** Draws a melee weapon when pressed or charging, and takes up a missile when no blow can be struck this round. */
function chooseWeapon(context: FightContext, mover: Combatant, wanted: Combatant, held: Attack): Attack {
  if (!context.rules.derived.hasOtherWeapon(mover.creature)) return held;
  const { seat } = mover;
  const charges = seat.manoeuvre === 'charge';
  const shoots = held.ranged === true;
  const isInMelee = (): boolean => !context.battlefield.isScreened(mover) && isPressed(context, mover);
  const isWrong = shoots
    ? charges || isInMelee()
    : !charges && feetGone(context.fight, seat) === 0 && !canArrive(context, mover, wanted, held) && !isInMelee();
  return isWrong && changeWeapon(context, mover, !shoots) ? attackInHand(context, mover) : held;
}

/**
 * Gets a creature that the app rolls for to where it can attack, and returns its target. Returns nothing if it spends
 * the round closing or waiting.
 */
export function engage(
  context: FightContext,
  mover: Combatant,
  wanted: Combatant,
  idlers: Idlers | undefined,
  isPlanned: boolean,
): Combatant | undefined {
  const { manoeuvre } = mover.seat;
  if (manoeuvre === 'withdraw' || manoeuvre === 'flee') {
    idlers?.add(mover.creature.name, LEAVING);
    return undefined;
  }
  const held = attackInHand(context, mover);
  const { battlefield } = context;
  const isAtGrips =
    held.ranged !== true &&
    (battlefield.areAtGrips?.(mover, wanted) === true || canAttack(battlefield, mover.creature, wanted.creature, held));
  const attack = isAtGrips ? held : chooseWeapon(context, mover, wanted, held);
  let target = isAtGrips ? wanted : targetInReach(context, mover, wanted, attack);
  if (target === undefined && !battlefield.isScreened(mover)) {
    advance(context, mover, wanted, attack);
    target = targetInReach(context, mover, wanted, attack);
  }
  const gone = feetGone(context.fight, mover.seat);
  if (
    target !== undefined &&
    (gone === 0 ? !closedSafely(context, target, attack) : isPlanned || gone <= mostFeetWith(context, mover, attack))
  )
    return target;
  idlers?.add(mover.creature.name, idlingOf(context, mover, wanted, target !== undefined));
  return undefined;
}

/** Brings one whom the referee has ordered to attack as near as it can get. Returns what the rules still object to. */
export function engageAsOrdered(context: FightContext, mover: Combatant, target: Combatant): string | null {
  const { fight, battlefield } = context;
  const attack = attackInHand(context, mover);
  const isInReach = (): boolean => canAttack(battlefield, mover.creature, target.creature, attack);
  if (!isInReach()) advance(context, mover, target, attack);
  const [name, other] = [mover.creature.name, target.creature.name];
  const gone = Math.round(feetGone(fight, mover.seat));
  if (isInReach()) {
    if (gone === 0)
      return closedSafely(context, target, attack) ? `${other} has only just closed, so blows begin next round.` : null;
    const most = Math.floor(mostFeetWith(context, mover, attack));
    return gone > most ? `${name} has gone ${gone} ft this round, and may go ${most} ft and still attack.` : null;
  }
  const feet = battlefield.feetBetween(mover.creature, target.creature) ?? 0;
  const reach = longestReach(attack);
  if (feet <= reach) return `Something solid is between ${name} and ${other}.`;
  const screened = [mover, target].find((each) => battlefield.isScreened(each));
  if (screened && attack.ranged !== true) return `${screened.creature.name} is behind the front rank.`;
  const filledIn = attack.guessed?.includes('ranges') ? ' (filled in)' : '';
  return `${other} is ${feet} ft away${gone > 0 ? ` after a move of ${gone}` : ''}, and the ${attack.name} reaches ${reach} ft${filledIn}.`;
}
