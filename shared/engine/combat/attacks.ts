import { InputError } from '../../base/errors';
import { distance } from '../../geometry/shapes';
import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Attack, Routine } from '../../model/content/monster';
import type { Side } from '../../model/fields';
import type { Ruling } from '../../rules/api/combat';
import type { Combatant, FightContext } from '../../rules/api/context';
import type { Profile } from '../../rules/api/profile';
import { compelledTarget } from '../effects/blows';
import { warnOutOfReach } from '../effects/reach';
import { hasTrait } from '../effects/traits';
import { spendAction } from './actions';
import { useChosenPower, chooseAction, findEscape } from './choices/turn';
import { slaysOutright } from './helpless';
import { holdsOf, attacksNotHolding } from './holds';
import { canAct, captivesIn, findCombatant, isStanding } from './lineup';
import { attacksInRound, defenderRolls, matchupIn } from './matchup';
import { currentPhase, hasTurnIn, isReady } from './round';
import { strike } from './strike';
import { isSurprised } from './surprise';
import { currentTarget, pickTarget, standingTarget, targetFor } from './targets';

const NO_RULING: Ruling = {};

function mustKeepDeclaration({ rules }: FightContext, { creature }: Combatant): boolean {
  return rules.combat.bindingDeclarations === true && !isFoe(creature);
}

/** Logs that a creature is holding someone, and returns the attacks that it still has free. */
function keepHolds(context: FightContext, creature: Creature, fullRoutine: Routine): Routine {
  const holds = holdsOf(context, creature);
  if (holds.length > 0)
    context.log?.({
      kind: 'note',
      about: 'hold',
      who: creature.name,
      did: 'keeps its hold',
      why: 'which does its damage as the round ends',
    });
  return attacksNotHolding(context, creature, fullRoutine, holds);
}

/** Returns nothing without a map, as the referee then decides who is nearest. */
function nearestTo({ combatants }: FightContext, { seat, creature }: Combatant): Combatant | undefined {
  const from = seat.token;
  if (!from) return undefined;
  const away = ({ seat: { token } }: Combatant): number => (token ? distance(from, token) : Infinity);
  const others = combatants.filter(
    (other) => other.creature.id !== creature.id && other.seat.token && isStanding(other),
  );
  return others.toSorted((a, b) => away(a) - away(b))[0];
}

function attacksThisRound(
  context: FightContext,
  creature: Creature,
  profile: Profile,
  target: Creature | undefined,
): Routine {
  const { attacks: fullRoutine, attackRate: rate } = profile;
  const { round } = context.fight;
  const free =
    profile.hasRiders === true && captivesIn(context.rules, context).length > 0
      ? keepHolds(context, creature, fullRoutine)
      : fullRoutine;
  if (free.length === 0) return free;
  const routine = attacksInRound(context.rules, creature, free, round, target);
  return rate === 1 && routine.length > 0 ? routine : applyAttackRate(context, creature, routine, rate);
}

function applyAttackRate({ fight, log }: FightContext, { name }: Creature, routine: Routine, rate: number): Routine {
  if (routine.length > 0 && rate > 1) return [...routine, ...routine];
  if (routine.length > 0 && fight.round % 2 === 0) return routine;
  log?.({ kind: 'note', about: 'slow', who: name, did: 'is too slow', why: 'attacks every other round' });
  return [];
}

function targetNow(context: FightContext, attacker: Combatant, { isBerserk }: Profile): Combatant | undefined {
  const compelled = attacker.creature.conditions.length > 0 ? compelledTarget(context, attacker) : undefined;
  if (compelled !== undefined) return compelled;
  if (isBerserk === true) return nearestTo(context, attacker) ?? standingTarget(context, attacker);
  return currentTarget(context, attacker);
}

function targetAfter(
  context: FightContext,
  attacker: Combatant,
  profile: Profile,
  last: Creature,
): Combatant | undefined {
  const target = targetNow(context, attacker, profile);
  if (isFoe(attacker.creature)) return target ?? pickTarget(context, attacker);
  const { combat } = context.rules;
  if (target !== undefined && combat.mayTurnOn(last, target.creature)) return target;
  return pickTarget(context, attacker, ({ creature }) => combat.mayTurnOn(last, creature));
}

/** Makes one attack, or queues it for the target to roll against. */
function makeAttack(
  context: FightContext,
  attacker: Creature,
  target: Creature,
  attack: Attack,
  ruling: Ruling,
  hits: string[] | null,
): void {
  if (defenderRolls(context.rules, attacker, target) === true)
    context.fight.pending.push({ attackerId: attacker.id, targetId: target.id });
  else if (hits !== null) strikeAndCountHits(context, attacker, target, attack, ruling, hits);
  else strike(context, attacker, target, attack, ruling, 0, context);
}

/** Makes a round's attacks. */
function attackWith(
  context: FightContext,
  attacker: Combatant,
  profile: Profile,
  first: Combatant | undefined,
  ruling: Ruling,
): void {
  const { seat, creature } = attacker;
  const attacks = attacksThisRound(context, creature, profile, first === undefined ? undefined : first.creature);
  const begun = seat.swings !== undefined;
  if (context.log !== null && !begun && first && attacks[0])
    warnOutOfReach(context, creature, first.creature, attacks[0]);
  if (attacks.length !== 1 || begun) {
    attackInSeries(context, attacker, profile, first, ruling, attacks);
    return;
  }
  if (first !== undefined) makeAttack(context, creature, first.creature, attacks[0] as Attack, ruling, null);
  if (profile.actsTwice === true) spendAction(context.rules, attacker);
  else seat.acted = true;
}

/** A player whose real die was typed makes one attack, and is then asked for the next. */
function attackInSeries(
  context: FightContext,
  attacker: Combatant,
  profile: Profile,
  first: Combatant | undefined,
  ruling: Ruling,
  attacks: Routine,
): void {
  const { seat, creature } = attacker;
  const { swings } = seat;
  const oneByOne = context.rollerDice.nextIsTyped === true && !isFoe(creature);
  // Some on-hit effects need two hits by the same attack.
  const hits: string[] | null = profile.hasRiders === true ? [] : null;
  let last = swings === undefined ? undefined : findCombatant(context, swings.lastId)?.creature;
  for (let made = swings?.made ?? 0; made < attacks.length; made++) {
    const target = last === undefined ? first : targetAfter(context, attacker, profile, last);
    if (target === undefined) break;
    last = target.creature;
    const attack = attacks[made] as Attack;
    const finishing =
      last.conditions.length > 0 &&
      slaysOutright(context.rules, creature, last, matchupIn(context, creature, last, attack));
    makeAttack(context, creature, last, attack, ruling, hits);
    // Killing a sleeper takes the round.
    if (finishing) break;
    if (oneByOne && made + 1 < attacks.length && targetAfter(context, attacker, profile, last)) {
      seat.swings = { made: made + 1, lastId: last.id };
      return;
    }
  }
  spendAction(context.rules, attacker);
  if (swings !== undefined) delete seat.swings;
}

function strikeAndCountHits(
  context: FightContext,
  attacker: Creature,
  target: Creature,
  attack: Attack,
  ruling: Ruling,
  hits: string[],
): void {
  // Only the attacks that do more after several hits, as a bear's paws do, count towards each other.
  const key = attack.onHit?.some(({ afterHits }) => afterHits) ? target.id : '';
  const earlier = hits.filter((each) => each === key).length;
  if (strike(context, attacker, target, attack, ruling, earlier, context)) hits.push(key);
}

/** Makes the attacks of a creature that is ready, when its side attacks. */
export function attackInTurn(context: FightContext, attacker: Combatant): void {
  const profile = context.rules.derived.profile(attacker.creature);
  const target = targetNow(context, attacker, profile);
  if (target !== undefined || !mustKeepDeclaration(context, attacker)) {
    attackWith(context, attacker, profile, target ?? pickTarget(context, attacker), NO_RULING);
    if (profile.actsTwice === true && attacker.seat.swings === undefined && isReady(context.rules, attacker))
      attackInTurn(context, attacker);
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

function brokenRule(context: FightContext, attacker: Combatant): string | null {
  if (!canAct(context.rules, attacker) || hasTrait(context.rules.traitsOf(attacker.creature), 'cannotAttack'))
    return 'is in no state to attack';
  if (attacker.seat.acted) return 'has already acted this round';
  if (isSurprised(context, attacker.seat.side)) return 'is surprised this round';
  if (!hasTurnIn(currentPhase(context.rules, context), attacker)) return 'is acting out of turn';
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
  attackWith(context, attacker, profile, targetNow(context, attacker, profile), ruling);
}

/** A monster chooses its own action, as it does in the simulator. A character's action is chosen by its player. */
function takeTurn(context: FightContext, combatant: Combatant): void {
  const chooses = isFoe(combatant.creature);
  if (isReady(context.rules, combatant)) {
    if (!chooses || chooseAction(context, combatant)) attackInTurn(context, combatant);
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
  for (const attacker of attackers) takeTurn(context, attacker);
}
