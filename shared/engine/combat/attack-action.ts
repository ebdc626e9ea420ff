import { distance } from '../../geometry/shapes';
import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Attack, Routine } from '../../model/content/monster';
import type { Ruling } from '../../rules/api/combat';
import type { Combatant, FightContext } from '../../rules/api/context';
import type { Profile } from '../../rules/api/profile';
import { compelledTarget } from '../effects/blows';
import { withLivingHeads } from '../monsters/heads';
import { spendAction } from './actions';
import { canAttack, longestReach } from './battlefield';
import { pickInReach } from './engaging';
import { slaysOutright } from './helpless';
import { holdsOf, attacksNotHolding } from './holds';
import { captivesIn, findCombatant, isStanding } from './lineup';
import { attacksInRound, defenderRolls, matchupIn } from './matchup';
import { strike } from './strike';
import { currentTarget, pickTarget, standingTarget } from './targets';

/* The attacks of one action, from where the attacker stands. */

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
  const { attackRate: rate } = profile;
  const fullRoutine = profile.hasHeads ? withLivingHeads(creature, profile.attacks) : profile.attacks;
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

export function targetNow(context: FightContext, attacker: Combatant, { isBerserk }: Profile): Combatant | undefined {
  const compelled = attacker.creature.conditions.length > 0 ? compelledTarget(context, attacker) : undefined;
  if (compelled !== undefined) return compelled;
  if (isBerserk === true) return nearestTo(context, attacker) ?? standingTarget(context, attacker);
  return currentTarget(context, attacker);
}

/** The target of a further attack. It turns on another only if that one is within reach. */
function targetAfter(
  context: FightContext,
  attacker: Combatant,
  profile: Profile,
  last: Creature,
  attack: Attack,
): Combatant | undefined {
  const { rules, battlefield } = context;
  const target = targetNow(context, attacker, profile);
  const mayTurnOn = ({ creature }: Combatant): boolean =>
    isFoe(attacker.creature) || rules.combat.mayTurnOn(last, creature);
  if (battlefield.approach === undefined)
    return target !== undefined && mayTurnOn(target) ? target : pickTarget(context, attacker, mayTurnOn);
  if (target === undefined || !mayTurnOn(target)) return pickInReach(context, attacker, attack, mayTurnOn);
  const isAsBefore = target.creature === last && longestReach(attack) >= longestReach(profile.attacks[0] ?? attack);
  return isAsBefore || canAttack(battlefield, attacker.creature, target.creature, attack)
    ? target
    : pickInReach(context, attacker, attack, mayTurnOn);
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
export function attackWith(
  context: FightContext,
  attacker: Combatant,
  profile: Profile,
  first: Combatant | undefined,
  ruling: Ruling,
): void {
  const { seat, creature } = attacker;
  const attacks = attacksThisRound(context, creature, profile, first === undefined ? undefined : first.creature);
  const begun = seat.swings !== undefined;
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
    const attack = attacks[made] as Attack;
    const target = last === undefined ? first : targetAfter(context, attacker, profile, last, attack);
    if (target === undefined) break;
    last = target.creature;
    const finishing =
      last.conditions.length > 0 &&
      slaysOutright(context.rules, creature, last, matchupIn(context, creature, last, attack));
    makeAttack(context, creature, last, attack, ruling, hits);
    // Killing a sleeper takes the round.
    if (finishing) break;
    if (
      oneByOne &&
      made + 1 < attacks.length &&
      targetAfter(context, attacker, profile, last, attacks[made + 1] as Attack)
    ) {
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
