import { type Creature, isFoe } from '../campaign/creature';
import type { Side } from '../campaign/fields';
import { InputError } from '../errors';
import { distance } from '../map/geometry';
import { isCaughtOut } from '../rules/core/surprise';
import type { Battle, Combatant, Ruleset, Ruling } from '../rules/ruleset';
import { canAct, captivesIn, findCombatant, isStanding } from './lineup';
import { currentPhase, hasTurnIn, isReady } from './round';
import { currentTarget, pickTarget, standingTarget, targetFor } from './targets';
import { carryOut, chooseAction, wayOutFor } from './choices/turn';
import { hasTrait, valuesOf } from '../effects/traits';
import type { Attack, Routine } from '../packs/monster';
import { actsTwice, spendAction } from './actions';
import { slaysOutright } from './helpless';
import { holdsOf, withFreeLimbs } from './holds';
import { strike } from './strike';
import { recalled } from './recall';
import { warnOutOfReach } from '../effects/reach';

const NO_RULING: Ruling = {};

interface Arms {
  readonly limbs: Routine;
  readonly hasRiders: boolean;
  readonly berserk: boolean;
  readonly rate: number;
  readonly twoActions: boolean;
}

const armsOf = recalled((creature, rules: Ruleset): Arms => {
  const sources = rules.traitsOf(creature);
  const limbs = rules.sheet.attacksOf(creature);
  const twoActions = actsTwice(creature, rules);
  const rates = sources.filter(({ traits }) => !traits.twoActions);
  return {
    twoActions,
    limbs,
    hasRiders: limbs.some(({ onHit }) => onHit !== undefined),
    berserk: hasTrait(sources, 'berserk'),
    rate: valuesOf(rates, 'attackRate').reduce<number>((product, each) => product * each, 1),
  };
});

function isBound({ rules }: Battle, { creature }: Combatant): boolean {
  return rules.combat.bindingDeclarations === true && !isFoe(creature);
}

/** Gives the attacks that are left to it. */
function keepHolds(battle: Battle, creature: Creature, limbs: Routine): Routine {
  const holds = holdsOf(battle, creature);
  if (holds.length > 0)
    battle.log?.({ who: creature.name, did: 'keeps its hold', why: 'which does its damage as the round ends' });
  return withFreeLimbs(battle, creature, limbs, holds);
}

/** Off the map, the nearest is whoever the referee says. */
function nearestTo({ combatants }: Battle, { seat, creature }: Combatant): Combatant | undefined {
  const from = seat.token;
  if (!from) return undefined;
  const away = ({ seat: { token } }: Combatant): number => (token ? distance(from, token) : Infinity);
  const others = combatants.filter(
    (other) => other.creature.id !== creature.id && other.seat.token && isStanding(other),
  );
  return others.toSorted((a, b) => away(a) - away(b))[0];
}

function attacksThisRound(battle: Battle, creature: Creature, arms: Arms, target: Creature | undefined): Routine {
  const { limbs, rate } = arms;
  const { round } = battle.fight;
  const free = arms.hasRiders === true && captivesIn(battle).length > 0 ? keepHolds(battle, creature, limbs) : limbs;
  if (free.length === 0) return free;
  const routine = battle.rules.combat.attacksInRound(creature, free, round, target);
  return rate === 1 && routine.length > 0 ? routine : atRate(battle, creature, routine, rate);
}

function atRate({ fight, log }: Battle, { name }: Creature, routine: Routine, rate: number): Routine {
  if (routine.length > 0 && rate > 1) return [...routine, ...routine];
  if (routine.length > 0 && fight.round % 2 === 0) return routine;
  log?.({ who: name, did: 'is too slow', why: 'attacks every other round' });
  return [];
}

function targetNow(battle: Battle, attacker: Combatant, { berserk }: Arms): Combatant | undefined {
  if (berserk === true) return nearestTo(battle, attacker) ?? standingTarget(battle, attacker);
  return currentTarget(battle, attacker);
}

function targetAfter(battle: Battle, attacker: Combatant, arms: Arms, last: Creature): Combatant | undefined {
  const target = targetNow(battle, attacker, arms);
  if (isFoe(attacker.creature)) return target ?? pickTarget(battle, attacker);
  const { combat } = battle.rules;
  if (target !== undefined && combat.mayTurnOn(last, target.creature)) return target;
  return pickTarget(battle, attacker, ({ creature }) => combat.mayTurnOn(last, creature));
}

/** Makes one attack, or queues it for the target to roll against. */
function swing(
  battle: Battle,
  attacker: Creature,
  target: Creature,
  attack: Attack,
  ruling: Ruling,
  hits: string[] | null,
): void {
  if (battle.rules.combat.defenderRolls(attacker, target) === true)
    battle.fight.pending.push({ attackerId: attacker.id, targetId: target.id });
  else if (hits !== null) strikeCounting(battle, attacker, target, attack, ruling, hits);
  else strike(battle, attacker, target, attack, ruling, 0, battle);
}

/** Makes a round's attacks. */
function attackWith(
  battle: Battle,
  attacker: Combatant,
  arms: Arms,
  first: Combatant | undefined,
  ruling: Ruling,
): void {
  const { seat, creature } = attacker;
  const attacks = attacksThisRound(battle, creature, arms, first === undefined ? undefined : first.creature);
  const begun = seat.swings !== undefined;
  if (battle.log !== null && !begun && first && attacks[0])
    warnOutOfReach(battle, creature, first.creature, attacks[0]);
  if (attacks.length !== 1 || begun) {
    attackInSeries(battle, attacker, arms, first, ruling, attacks);
    return;
  }
  if (first !== undefined) swing(battle, creature, first.creature, attacks[0] as Attack, ruling, null);
  if (arms.twoActions === true) spendAction(battle.rules, attacker);
  else seat.acted = true;
}

/** A player whose real die was typed makes one attack, and is then asked for the next. */
function attackInSeries(
  battle: Battle,
  attacker: Combatant,
  arms: Arms,
  first: Combatant | undefined,
  ruling: Ruling,
  attacks: Routine,
): void {
  const { seat, creature } = attacker;
  const { swings } = seat;
  const oneByOne = battle.hand.nextIsTyped === true && !isFoe(creature);
  // Some riders need two hits by the same attack.
  const hits: string[] | null = arms.hasRiders === true ? [] : null;
  let last = swings === undefined ? undefined : findCombatant(battle, swings.lastId)?.creature;
  for (let made = swings?.made ?? 0; made < attacks.length; made++) {
    const target = last === undefined ? first : targetAfter(battle, attacker, arms, last);
    if (target === undefined) break;
    last = target.creature;
    const attack = attacks[made] as Attack;
    const finishing = last.conditions.length > 0 && slaysOutright(creature, last, attack, battle.rules);
    swing(battle, creature, last, attack, ruling, hits);
    // Killing a sleeper takes the round.
    if (finishing) break;
    if (oneByOne && made + 1 < attacks.length && targetAfter(battle, attacker, arms, last)) {
      seat.swings = { made: made + 1, lastId: last.id };
      return;
    }
  }
  spendAction(battle.rules, attacker);
  if (swings !== undefined) delete seat.swings;
}

function strikeCounting(
  battle: Battle,
  attacker: Creature,
  target: Creature,
  attack: Attack,
  ruling: Ruling,
  hits: string[],
): void {
  const key = `${attack.name} ${target.id}`;
  const earlier = hits.filter((each) => each === key).length;
  if (strike(battle, attacker, target, attack, ruling, earlier, battle)) hits.push(key);
}

/** Takes the turn of one who is ready, when its side attacks. */
export function attackInTurn(battle: Battle, attacker: Combatant): void {
  const arms = armsOf(attacker.creature, battle.rules);
  const target = targetNow(battle, attacker, arms);
  if (target !== undefined || !isBound(battle, attacker)) {
    attackWith(battle, attacker, arms, target ?? pickTarget(battle, attacker), NO_RULING);
    if (arms.twoActions === true && attacker.seat.swings === undefined && isReady(battle.rules, attacker))
      attackInTurn(battle, attacker);
  } else {
    attacker.seat.acted = true;
    battle.log?.({ who: attacker.creature.name, did: 'holds', why: 'the declared target is already out of the fight' });
  }
}

function brokenRule(battle: Battle, attacker: Combatant): string | null {
  if (!canAct(battle.rules, attacker) || hasTrait(battle.rules.traitsOf(attacker.creature), 'cannotAttack'))
    return 'is in no state to attack';
  if (attacker.seat.acted) return 'has already acted this round';
  if (isCaughtOut(battle, attacker.seat.side)) return 'is surprised this round';
  if (!hasTurnIn(currentPhase(battle.rules, battle), attacker)) return 'is acting out of turn';
  const changedPlan = attacker.seat.intent !== null || !standingTarget(battle, attacker);
  return changedPlan && isBound(battle, attacker) ? 'declared something else this round' : null;
}

/** One creature attacks on the referee's word: a rule against it gets a warning, and the attack goes ahead. */
export function attackNow(battle: Battle, attacker: Combatant, ruling: Ruling): void {
  const { name } = attacker.creature;
  if (battle.rules.sheet.attacksOf(attacker.creature).length === 0) {
    throw new InputError(`${name} has no attack. Type its damage on its card to give it one.`);
  }
  const broken = brokenRule(battle, attacker);
  if (!targetFor(battle, attacker)) throw new InputError(`${name} has nobody left to attack.`);
  if (broken) battle.log?.({ who: name, did: 'attacks', warning: `${name} ${broken}.` });
  const arms = armsOf(attacker.creature, battle.rules);
  attackWith(battle, attacker, arms, targetNow(battle, attacker, arms), ruling);
}

/** A monster makes its own choices, as it does in the simulator. A character's are its player's. */
function takeTurn(battle: Battle, combatant: Combatant): void {
  const chooses = isFoe(combatant.creature);
  if (isReady(battle.rules, combatant)) {
    if (!chooses || chooseAction(battle, combatant)) attackInTurn(battle, combatant);
    return;
  }
  const wayOut = chooses ? wayOutFor(battle, combatant) : undefined;
  if (wayOut) carryOut(battle, combatant, wayOut);
}

export function attackWithSide(battle: Battle, side: Side): void {
  const phase = currentPhase(battle.rules, battle);
  const inTurn = phase.side === side;
  const attackers = battle.combatants.filter(
    (combatant) =>
      combatant.seat.side === side &&
      (isReady(battle.rules, combatant) || (isFoe(combatant.creature) && wayOutFor(battle, combatant))) &&
      (!inTurn || hasTurnIn(phase, combatant)),
  );
  const who = side === 'party' ? 'The party' : 'The monsters';
  if (attackers.length === 0) throw new InputError(`None of ${who.toLowerCase()} is left to attack. Space moves on.`);
  if (!battle.combatants.some((combatant) => combatant.seat.side !== side && isStanding(combatant))) {
    throw new InputError('Nobody is left standing on the other side.');
  }
  if (!inTurn)
    battle.log?.({
      who,
      did: side === 'party' ? 'attacks' : 'attack',
      warning: `Out of turn: this is the ${phase.label} phase.`,
    });
  for (const attacker of attackers) takeTurn(battle, attacker);
}
