import { isFoe } from '../../model/campaign/creature';
import { MOST_FEET } from '../../model/campaign/encounter';
import type { Manoeuvre } from '../../model/campaign/fight';
import { ARMS_LENGTH, type Attack } from '../../model/content/monster';
import { plainEntryOf } from '../../packs/item-entries';
import type { Combatant, FightContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { canAttack } from './battlefield';
import { attackInHand, type Ground, isCharge, isPressed, mayCharge } from './closing';
import { castsAttacks } from './ground';
import { canAct, isStanding } from './lineup';
import { depart, isRetreating, isRout } from './retreat';
import { isReady } from './round';
import { feetGone } from './strides';
import { strike } from './strike';
import { isSurprised } from './surprise';

/* Charging, setting a weapon against a charge, withdrawing and fleeing. */

/** Each follows "will" on a creature's row. A charge ends in an attack, so it is no other intent. */
const INTENTS: Readonly<Record<Manoeuvre, string | null>> = {
  charge: null,
  set: 'meet a charge',
  withdraw: 'withdraw',
  flee: 'flee',
};

const DEEDS: Readonly<Record<Manoeuvre, string>> = {
  charge: 'will charge',
  set: 'sets a weapon against a charge',
  withdraw: 'withdraws',
  flee: 'turns and runs',
};

function canBeSet({ house }: Ruleset, { ranged, tags, base }: Attack): boolean {
  const listed = plainEntryOf(house.content.items, base)?.tags;
  return ranged !== true && [tags, listed].some((each) => each?.includes('set'));
}

/** Why the rules would not allow a manoeuvre now. */
export function objectionTo(ground: Ground, mover: Combatant, manoeuvre: Manoeuvre): string | null {
  const { rules } = ground;
  if (!canAct(rules, mover)) return 'is in no state to act';
  if (mover.seat.acted) return 'has already acted this round';
  if (isSurprised(ground, mover.seat.side)) return 'is surprised this round';
  if (manoeuvre === 'withdraw' || manoeuvre === 'flee')
    return rules.derived.strides(mover.creature).walk === 0 ? 'cannot move' : null;
  if (isPressed(ground, mover)) return 'is already in melee';
  if (manoeuvre === 'set') return canBeSet(rules, attackInHand(ground, mover)) ? null : 'holds no spear or pole arm';
  return mayCharge(ground, mover) ? null : `has charged within ${rules.combat.moves.roundsBetweenCharges} rounds`;
}

/**
 * On a map every enemy within reach has a free blow. In ranks, it is those who were fighting the one who flees. When many
 * flee at once, `struck` gathers those who have had theirs.
 */
export function strikeFreeBlows(context: FightContext, runner: Combatant, struck?: Set<Combatant>): void {
  const { rules, battlefield, combatants } = context;
  if (!rules.combat.moves.freeBlows) return;
  for (const enemy of combatants) {
    const { seat, creature } = enemy;
    if (seat.side === runner.seat.side || !isStanding(enemy) || !isStanding(runner)) continue;
    if (battlefield.retreat === undefined && seat.targetId !== runner.creature.id) continue;
    if (rules.derived.status(creature).isHindered || isSurprised(context, seat.side)) continue;
    if (seat.manoeuvre === 'flee' || seat.manoeuvre === 'withdraw' || struck?.has(enemy)) continue;
    for (const attack of rules.derived.profile(creature).attacks)
      if (attack.ranged !== true && isStanding(runner) && canAttack(battlefield, creature, runner.creature, attack)) {
        if (struck && !struck.has(enemy))
          context.log?.({ kind: 'note', about: 'parting-blow', who: creature.name, did: 'has a parting blow' });
        struck?.add(enemy);
        strike(context, creature, runner.creature, attack, {}, 0, context);
      }
  }
}

/** On a map, one who withdraws or flees goes at once. In ranks it goes as the round ends, or after any free blows. */
function breakOff(context: FightContext, mover: Combatant, manoeuvre: 'withdraw' | 'flee'): void {
  const { rules, fight, battlefield, log } = context;
  const { seat, creature } = mover;
  if (manoeuvre === 'flee') strikeFreeBlows(context, mover);
  if (!isStanding(mover)) return;
  if (battlefield.retreat) {
    const left = Math.max(0, rules.derived.strides(creature)[manoeuvre] - feetGone(fight, seat));
    const feet = Math.round(battlefield.retreat(creature, left));
    log?.({
      kind: 'movement',
      about: manoeuvre,
      who: creature.name,
      did: feet > 0 ? `goes ${feet} ft` : 'has nowhere to go',
    });
  } else if (manoeuvre === 'flee' && rules.combat.moves.freeBlows) {
    seat.left = 'fled';
    log?.({ kind: 'departure', about: manoeuvre, who: creature.name, did: 'gets away' });
  }
}

/**
 * Turns monsters whose morale has just failed to flight, where the game gives parting blows. With no map they are then
 * a move away, or gone if others are still fighting.
 */
export function takeToFlight(context: FightContext, broken: readonly Combatant[]): void {
  const { rules, fight, battlefield } = context;
  const runners = broken.filter(({ seat }) => seat.retreat === 'flee');
  if (!rules.combat.moves.freeBlows || runners.length === 0) return;
  const struck = new Set<Combatant>();
  for (const runner of runners) {
    runner.seat.manoeuvre = 'flee';
    strikeFreeBlows(context, runner, struck);
    runner.seat.manoeuvre = undefined;
  }
  const going = runners.filter((each) => isRetreating(rules, each));
  if (battlefield.retreat !== undefined || going.length === 0) return;
  if (!isRout(rules, context)) depart(context, going, 'while the others fight on');
  else if (fight.gap !== undefined) {
    const feet = Math.min(...going.map(({ creature }) => rules.derived.strides(creature).walk));
    fight.gap = Math.min(MOST_FEET, Math.max(ARMS_LENGTH, fight.gap) + feet);
  }
}

/** Declares a manoeuvre for this round. If it breaks a rule, it goes ahead with a warning. */
export function declareManoeuvre(context: FightContext, mover: Combatant, manoeuvre: Manoeuvre): void {
  const { seat, creature } = mover;
  if (seat.manoeuvre === manoeuvre) return;
  const objection = objectionTo(context, mover, manoeuvre);
  delete seat.declared;
  seat.intent = INTENTS[manoeuvre];
  seat.manoeuvre = manoeuvre;
  delete seat.retreat;
  if (seat.token && (manoeuvre === 'withdraw' || manoeuvre === 'flee')) seat.keepsAway = true;
  else delete seat.keepsAway;
  context.log?.({
    kind: 'movement',
    about: manoeuvre,
    who: creature.name,
    did: DEEDS[manoeuvre],
    why: context.rules.combat.moves.summaries[manoeuvre],
    warning: objection === null ? undefined : `${creature.name} ${objection}.`,
  });
  if (manoeuvre === 'withdraw' || manoeuvre === 'flee') breakOff(context, mover, manoeuvre);
  else if (seat.rank !== undefined) seat.rank = 'front';
}

/** The lengths of the two weapons, if the defender is ready to use its longer one first. A caster keeps its turn for a spell. */
function outreach(context: FightContext, mover: Combatant, attack: Attack, defender: Combatant): string | undefined {
  const { rules, battlefield, clock } = context;
  const { moves } = rules.combat;
  if (moves.lengthOf === undefined || !isReady(rules, defender) || isSurprised(context, defender.seat.side))
    return undefined;
  const [guard] = rules.derived.profile(defender.creature).attacks;
  if (!guard || guard.ranged || !canAttack(battlefield, defender.creature, mover.creature, guard)) return undefined;
  const [longer, shorter] = [moves.lengthOf(defender.creature, guard), moves.lengthOf(mover.creature, attack)];
  if (longer <= shorter || (!isFoe(defender.creature) && castsAttacks(rules, defender.creature, clock)))
    return undefined;
  return `${guard.name} ${longer} ft, against ${attack.name} ${shorter} ft (lengths filled in)`;
}

/**
 * Ends the move that brings a creature to its attack, and lets a set weapon meet a charge. Returns whether the defender
 * has the longer weapon, and so is to make its own attacks first. `isNews` is false for a move that is already in the log.
 */
export function arrive(context: FightContext, mover: Combatant, defender: Combatant, isNews: boolean): boolean {
  const { rules, fight, log } = context;
  const { seat, creature } = mover;
  const feet = Math.round(feetGone(fight, seat));
  const isAgain = seat.actedOnce === true || seat.chargedIn === fight.round;
  const attack = attackInHand(context, mover);
  const charges = !isAgain && isCharge(context, mover, attack, feet);
  if (charges) seat.manoeuvre = 'charge';
  else if (seat.manoeuvre === 'charge') seat.manoeuvre = undefined;
  if (isAgain || feet === 0) return false;
  if (charges) seat.chargedIn = fight.round;
  const did = `${charges ? 'charges' : 'moves'} ${feet} ft ${attack.ranged ? 'to shoot at' : charges ? 'at' : 'up to'}`;
  if (isNews)
    log?.({
      kind: 'movement',
      about: charges ? 'charge' : 'moves',
      who: creature.name,
      did,
      what: defender.creature.name,
    });
  if (attack.ranged) return false;
  const meets = charges && defender.seat.manoeuvre === 'set' && !defender.seat.acted && canAct(rules, defender);
  const why = meets ? 'its weapon is set' : outreach(context, mover, attack, defender);
  if (why === undefined) return false;
  log?.({
    kind: 'note',
    about: meets ? 'set' : 'longer-weapon',
    who: defender.creature.name,
    did: 'strikes first',
    why,
  });
  if (!meets) return true;
  defender.seat.acted = true;
  const ruling = rules.combat.moves.setWeapon === 'hits' ? { certain: 'set against a charge' } : {};
  strike(context, defender.creature, creature, attackInHand(context, defender), ruling, 0, context);
  return false;
}
