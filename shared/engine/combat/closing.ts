import { ARMS_LENGTH, type Attack } from '../../model/content/monster';
import type { Situation } from '../../rules/api/battlefield';
import type { Combatant, FightContext } from '../../rules/api/context';
import { canAttack, longestReach, situationAcross, situationOn } from './battlefield';
import { findCombatant, isStanding } from './lineup';
import { feetGone } from './strides';

/* How far a creature may go this round and still attack, and the going itself. */

export type Ground = Pick<FightContext, 'rules' | 'fight' | 'combatants' | 'battlefield'>;

/** What a creature with no attack closes with, so that its powers come into range. */
const TOUCH: Attack = { name: 'touch' };

export function attackInHand({ rules }: Ground, { creature }: Combatant): Attack {
  return rules.derived.profile(creature).attacks[0] ?? TOUCH;
}

function shareOfStride({ rules, fight }: Ground): number {
  return Math.min(1, rules.combat.moves.shareOfStride?.(fight) ?? 1);
}

/** How far it may go before this attack without charging. */
function feetBefore(ground: Ground, { creature }: Combatant, { ranged }: Attack): number {
  const { strike, shoot } = ground.rules.derived.strides(creature);
  const step = Math.min(strike, ground.rules.combat.moves.freeStep);
  return ranged ? shoot * shareOfStride(ground) : Math.max(step, strike * shareOfStride(ground));
}

export function mayCharge({ rules, fight }: Ground, { seat: { chargedIn } }: Combatant): boolean {
  return (
    chargedIn === undefined ||
    chargedIn === fight.round ||
    fight.round - chargedIn >= rules.combat.moves.roundsBetweenCharges
  );
}

/** The furthest that it may go in the round of this attack. */
export function mostFeetWith(ground: Ground, mover: Combatant, attack: Attack): number {
  const charge =
    attack.ranged !== true && mayCharge(ground, mover) ? ground.rules.derived.strides(mover.creature).charge : 0;
  return Math.max(feetBefore(ground, mover, attack), charge * shareOfStride(ground));
}

/** Whether a run of so many feet to a blow is a charge. Where a charge goes no further than a walk, any long run is. */
export function isCharge(ground: Ground, mover: Combatant, attack: Attack, feet: number): boolean {
  const { strides, leastCharge } = ground.rules.combat.moves;
  if (attack.ranged === true || feet < leastCharge || !mayCharge(ground, mover)) return false;
  return (
    mover.seat.manoeuvre === 'charge' || strides.charge <= strides.strike || feet > feetBefore(ground, mover, attack)
  );
}

function feetShort({ battlefield }: Ground, mover: Combatant, target: Combatant, attack: Attack): number {
  return Math.max(0, (battlefield.feetBetween(mover.creature, target.creature) ?? 0) - longestReach(attack));
}

/** Whether it could make the attack this round, going in a straight line. */
export function canArrive(ground: Ground, mover: Combatant, target: Combatant, attack: Attack): boolean {
  const short = feetShort(ground, mover, target, attack);
  if (short > 0 && ground.battlefield.isScreened(mover)) return false;
  const feet = feetGone(ground.fight, mover.seat) + short;
  return feet === 0 || feet <= mostFeetWith(ground, mover, attack);
}

/** Moves it towards its target: at a walk, or at a charge if that gets it there. */
export function advance(ground: Ground, mover: Combatant, target: Combatant, attack: Attack): void {
  const { rules, fight, battlefield } = ground;
  if (battlefield.isScreened(mover)) return;
  const goUpTo = (feet: number): void => {
    const left = Math.floor(feet - feetGone(fight, mover.seat));
    if (left > 0) battlefield.approach?.(mover.creature, target.creature, attack, left);
  };
  goUpTo(rules.derived.strides(mover.creature).walk * shareOfStride(ground));
  if (!canAttack(battlefield, mover.creature, target.creature, attack) && canArrive(ground, mover, target, attack))
    goUpTo(mostFeetWith(ground, mover, attack));
}

/** Whether an enemy stands within arm's length of it, with no wall between. */
export function isPressed({ combatants, battlefield }: Ground, { seat, creature }: Combatant): boolean {
  return combatants.some(
    (enemy) =>
      enemy.seat.side !== seat.side &&
      isStanding(enemy) &&
      (battlefield.feetBetween(creature, enemy.creature) ?? Infinity) <= ARMS_LENGTH &&
      (battlefield.retreat === undefined || canAttack(battlefield, creature, enemy.creature, TOUCH)),
  );
}

/** How far it may still go of its own accord, and then make this attack. */
export function feetLeftWith(ground: Ground, mover: Combatant, attack: Attack): number {
  const left = Math.floor(mostFeetWith(ground, mover, attack) - feetGone(ground.fight, mover.seat));
  return mover.seat.keepsAway === true ? 0 : Math.max(0, left);
}

/** The situation in which it would attack this round, after any move. Null if it cannot. */
export function foreseeAttack(ground: Ground, mover: Combatant, target: Combatant, attack: Attack): Situation | null {
  const { fight, battlefield } = ground;
  const [one, other] = [mover.creature, target.creature];
  let [feet, situation] = [feetGone(fight, mover.seat), situationOn(battlefield, fight, one, other, attack)];
  if (!canAttack(battlefield, one, other, attack)) {
    const inLine = {
      feet: feetShort(ground, mover, target, attack),
      place: situationAcross(attack, longestReach(attack)),
    };
    const arrival = battlefield.foresee
      ? battlefield.foresee(one, other, attack, feetLeftWith(ground, mover, attack))
      : canArrive(ground, mover, target, attack) &&
        (attack.ranged === true || !battlefield.isScreened(target)) &&
        inLine;
    if (!arrival) return null;
    const { range, cover, from, light } = arrival.place;
    situation = { ...situation, range, cover, from, light };
    feet += arrival.feet;
  }
  const charges = mover.seat.chargedIn !== fight.round && isCharge(ground, mover, attack, Math.round(feet));
  return charges ? { ...situation, blow: 'charge' } : situation;
}

/** Whether it can attack anybody this round with the weapon in its hand, moving first if need be. */
export function hasAttackToRoll(ground: Ground, mover: Combatant): boolean {
  const attack = attackInHand(ground, mover);
  const { manoeuvre, targetId } = mover.seat;
  if (manoeuvre === 'flee' || manoeuvre === 'withdraw') return false;
  // On a map, its target is one that it can reach, if there is any and the referee has chosen no other.
  const target = ground.battlefield.foresee && findCombatant(ground, targetId);
  if (target && isStanding(target))
    return mover.seat.orderedAt === targetId || foreseeAttack(ground, mover, target, attack) !== null;
  return ground.combatants.some(
    (enemy) => enemy.seat.side !== mover.seat.side && isStanding(enemy) && canArrive(ground, mover, enemy, attack),
  );
}
