import { InputError } from '../../base/errors';
import { isFoe } from '../../model/campaign/creature';
import type { Side } from '../../model/fields';
import type { Ruling } from '../../rules/api/combat';
import type { Combatant, FightContext } from '../../rules/api/context';
import { hasTrait } from '../effects/traits';
import { attackWith, targetNow } from './attack-action';
import { useChosenPower, chooseAction, findEscape } from './choices/turn';
import { engage, engageAsOrdered } from './engaging';
import { Idlers } from './idlers';
import { canAct, isStanding } from './lineup';
import { arrive } from './manoeuvres';
import { placeNewcomers } from './ranks';
import { currentPhase, hasTurnIn, isReady } from './round';
import { feetGone } from './strides';
import { isSurprised } from './surprise';
import { pickTarget, standingTarget, targetFor } from './targets';

const NO_RULING: Ruling = {};

interface Attacking {
  /** Gathers those who make no attack, for the log. */
  readonly idlers: Idlers | undefined;
  /** The referee has seen and accepted how far it went. */
  readonly isPlanned: boolean;
}

const UNLOGGED: Attacking = { idlers: undefined, isPlanned: false };

function mustKeepDeclaration({ rules }: FightContext, { creature }: Combatant): boolean {
  return rules.combat.bindingDeclarations === true && !isFoe(creature);
}

/** Lets the target meet an attacker who has just come at it. Returns whether the attacker can still strike. */
function meet(context: FightContext, attacker: Combatant, target: Combatant, isNews: boolean): boolean {
  const { seat, creature } = attacker;
  if (seat.swings !== undefined || (feetGone(context.fight, seat) === 0 && seat.manoeuvre === undefined)) return true;
  const { rules, targeting } = context;
  const { hp } = creature;
  if (arrive(context, attacker, target, isNews)) {
    targeting.aim(target, attacker);
    attackWith(context, target, rules.derived.profile(target.creature), attacker, NO_RULING);
  }
  return creature.hp === hp || canAct(rules, attacker);
}

/** Closes or changes weapons as it must, and attacks if it then can. */
function closeAndAttack(context: FightContext, attacker: Combatant, wanted: Combatant, how: Attacking): void {
  const gone = feetGone(context.fight, attacker.seat);
  const target = engage(context, attacker, wanted, how.idlers, how.isPlanned);
  if (
    target !== undefined &&
    meet(context, attacker, target, !how.isPlanned || feetGone(context.fight, attacker.seat) > gone)
  )
    attackWith(context, attacker, context.rules.derived.profile(attacker.creature), target, NO_RULING);
  else attacker.seat.acted = true;
}

/** Makes the attacks of a creature that is ready, when its side attacks. */
export function attackInTurn(context: FightContext, attacker: Combatant, how = UNLOGGED): void {
  const profile = context.rules.derived.profile(attacker.creature);
  const target = targetNow(context, attacker, profile);
  if (target !== undefined || !mustKeepDeclaration(context, attacker)) {
    const wanted = target ?? pickTarget(context, attacker);
    if (context.battlefield.approach === undefined || wanted === undefined)
      attackWith(context, attacker, profile, wanted, NO_RULING);
    else closeAndAttack(context, attacker, wanted, how);
    if (profile.actsTwice === true && attacker.seat.swings === undefined && isReady(context.rules, attacker))
      attackInTurn(context, attacker, how);
  } else {
    attacker.seat.acted = true;
    context.log?.({
      kind: 'note',
      about: 'target-gone',
      who: attacker.creature.name,
      did: 'holds',
      why: 'the declared target is already out of the fight',
    });
  }
}

/** The same, for one whose move has been planned on the map, made and logged. */
export function attackAsPlanned(context: FightContext, attacker: Combatant): void {
  const idlers = new Idlers();
  attackInTurn(context, attacker, { idlers, isPlanned: true });
  idlers.report(context);
}

function brokenRule(context: FightContext, attacker: Combatant): string | null {
  if (!canAct(context.rules, attacker) || hasTrait(context.rules.traitsOf(attacker.creature), 'cannotAttack'))
    return 'is in no state to attack';
  if (attacker.seat.acted) return 'has already acted this round';
  if (isSurprised(context, attacker.seat.side)) return 'is surprised this round';
  if (!hasTurnIn(currentPhase(context.rules, context), attacker)) return 'is acting out of turn';
  if (attacker.seat.manoeuvre === 'withdraw' || attacker.seat.manoeuvre === 'flee') return 'is leaving the melee';
  const changedPlan = attacker.seat.intent !== null || !standingTarget(context, attacker);
  return changedPlan && mustKeepDeclaration(context, attacker) ? 'declared something else this round' : null;
}

/** Makes an attack that the referee has ordered. If it breaks a rule, it goes ahead with a warning. */
export function attackNow(context: FightContext, attacker: Combatant, ruling: Ruling): void {
  const { name } = attacker.creature;
  if (context.rules.sheet.attacksOf(attacker.creature).length === 0) {
    throw new InputError(`${name} has no attack. Type its damage on its card to give it one.`);
  }
  const broken = brokenRule(context, attacker);
  if (!targetFor(context, attacker)) throw new InputError(`${name} has nobody left to attack.`);
  if (broken)
    context.log?.({
      kind: 'note',
      about: 'against-the-rules',
      who: name,
      did: 'attacks',
      warning: `${name} ${broken}.`,
    });
  const profile = context.rules.derived.profile(attacker.creature);
  const target = targetNow(context, attacker, profile);
  const warning = target && attacker.seat.swings === undefined ? engageAsOrdered(context, attacker, target) : null;
  if (warning) context.log?.({ kind: 'note', about: 'out-of-range', who: name, did: 'attacks all the same', warning });
  if (!target || warning || meet(context, attacker, target, true))
    attackWith(context, attacker, profile, target, ruling);
  else attacker.seat.acted = true;
}

/** A monster chooses its own action, as it does in the simulator. A character's action is chosen by its player. */
function takeTurn(context: FightContext, combatant: Combatant, idlers: Idlers): void {
  const chooses = isFoe(combatant.creature);
  if (isReady(context.rules, combatant)) {
    if (!chooses || chooseAction(context, combatant)) attackInTurn(context, combatant, { idlers, isPlanned: false });
    return;
  }
  const wayOut = chooses ? findEscape(context, combatant) : undefined;
  if (wayOut) useChosenPower(context, combatant, wayOut);
}

export function attackWithSide(context: FightContext, side: Side): void {
  const phase = currentPhase(context.rules, context);
  const inTurn = phase.side === side;
  const attackers = context.combatants.filter(
    (combatant) =>
      combatant.seat.side === side &&
      (isReady(context.rules, combatant) || (isFoe(combatant.creature) && findEscape(context, combatant))) &&
      (!inTurn || hasTurnIn(phase, combatant)),
  );
  const who = side === 'party' ? 'The party' : 'The monsters';
  if (attackers.length === 0) throw new InputError(`None of ${who.toLowerCase()} is left to attack. Space moves on.`);
  if (!context.combatants.some((combatant) => combatant.seat.side !== side && isStanding(combatant))) {
    throw new InputError('Nobody is left standing on the other side.');
  }
  if (!inTurn)
    context.log?.({
      kind: 'note',
      about: 'out-of-turn',
      who,
      did: side === 'party' ? 'attacks' : 'attack',
      warning: `Out of turn: this is the ${phase.label} phase.`,
    });
  placeNewcomers(context);
  const idlers = new Idlers();
  for (const attacker of attackers) takeTurn(context, attacker, idlers);
  idlers.report(context);
}
