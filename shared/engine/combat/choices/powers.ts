import { type Creature, isFoe } from '../../../model/campaign/creature';
import type { Combatant, FightContext } from '../../../rules/api/context';
import type { PowerEstimate } from '../../../rules/api/derived';
import { hasHitPointsFor, hitDiceOf } from '../../effects/bands';
import { hasCondition } from '../../effects/conditions';
import { canAct, isDead, isStanding } from '../lineup';
import { canSee } from '../sight';
import { isSurprised } from '../surprise';
import { shoots, targetFor } from '../targets';
import { friendsInTheWay } from './areas';
import { worthOfAttacks } from './attacks';
import { shareStillToBuy } from './stalling';

/* Each possible action is given a worth in hit points, and a creature takes the one worth most. */

export interface PowerChoice {
  readonly estimate: PowerEstimate;
  readonly targets: readonly Creature[];
  readonly worth: number;
}

interface Option {
  readonly combatant: Combatant;
  readonly worth: number;
}

/** The worth of +1 on a d20, over a whole fight. */
const POINT_WORTH = 0.6;
/** Harm to a friend counts this many times as much as the same to an enemy. */
const FRIEND_WEIGHT = 2;
/** A friend counts as at risk if a roll of hit dice this share above its mean would reach it. */
const LUCKY_ROLL = 0.6;
const BADLY_HURT = 1 / 3;
const PROTECTING_ROUNDS = 2;
const ALWAYS_WORTH_IT = 1e6;
/** A power that does not say how many it takes catches half of the other side, and at least this many. */
const FEWEST_CAUGHT = 3;
/** The worth of each hit point of summoned help, and the size of fight in which nobody summons more. */
const SUMMONED_WORTH = 0.75;
const CROWDED_FIGHT = 40;

function worthOfHarm(
  context: FightContext,
  user: Combatant,
  estimate: PowerEstimate,
  { seat, creature }: Combatant,
): number {
  if (!estimate.effects.some((effect) => effect.on !== 'self' && hasHitPointsFor(creature, effect))) return 0;
  const { damage, share } = context.rules.derived.impactOfPower(creature, estimate, seat.side === user.seat.side);
  return Math.min(creature.hp, damage + share * creature.hp);
}

function worthOfHelp(context: FightContext, user: Combatant, estimate: PowerEstimate, friend: Combatant): number {
  const isFighting = context.fight.round > 1 || (friend.seat.acted && friend !== user);
  if (
    context.battlefield.isScreened(friend) ||
    (isFighting && estimate.effects.some(({ sparesFighters }) => sparesFighters))
  )
    return 0;
  const enemy = targetFor(context, user);
  return enemy ? POINT_WORTH * context.rules.derived.helpFromPower(friend.creature, enemy.creature, estimate) : 0;
}

function worthTo(context: FightContext, user: Combatant, estimate: PowerEstimate, other: Combatant): number {
  const { rules } = context;
  const { creature } = other;
  const { use } = estimate;
  if (use === 'heal') {
    const needy = creature.hp > 0 ? creature.hp <= creature.maxHp * BADLY_HURT : hasCondition(creature, 'dying');
    const reachable = other.seat.left === null && !isDead(rules, creature);
    return needy && reachable ? Math.min(creature.maxHp - creature.hp, estimate.healing) : 0;
  }
  if (!canAct(rules, other) || !isStanding(other)) return 0;
  if (use === 'summon') return context.combatants.length < CROWDED_FIGHT ? SUMMONED_WORTH * estimate.summoned : 0;
  if (use === 'protect') return worthOfHelp(context, user, estimate, other);
  if (use === 'turn') return rules.derived.profile(creature).tags.includes('undead') ? ALWAYS_WORTH_IT : 0;
  if (use === 'backstab') return context.battlefield.isScreened(user) ? 0 : ALWAYS_WORTH_IT;
  if (use !== 'attack' || (estimate.reach === 1 && !canSee(rules, user.creature, creature))) return 0;
  return worthOfHarm(context, user, estimate, other);
}

/** Adds up the worth of the targets. A pool of hit dice is spent on the weakest first. */
function choiceOf(estimate: PowerEstimate, options: readonly Option[]): PowerChoice {
  const diceOf = ({ combatant }: Option): number => hitDiceOf(combatant.creature);
  let pool = estimate.hitDice;
  let worth = 0;
  for (const each of pool === Infinity ? options : options.toSorted((a, b) => diceOf(a) - diceOf(b)))
    if (pool === Infinity || (pool -= diceOf(each)) >= (each.worth < 0 ? -LUCKY_ROLL * estimate.hitDice : 0))
      worth += each.worth;
  return { estimate, targets: options.map(({ combatant }) => combatant.creature), worth };
}

/** How many of some enemies a power takes, with no map. A wall parts them, so that half can be fought at a time. */
export function numberCaught({ usable, reach }: PowerEstimate, enemies: number): number {
  return usable.power.wall ? Math.floor(enemies / 2) : (reach ?? Math.max(FEWEST_CAUGHT, Math.ceil(enemies / 2)));
}

/** Aims an area where it does most even if it catches friends, or else at the enemies who stand clear of them. */
function aim(context: FightContext, user: Combatant, estimate: PowerEstimate, options: Option[]): PowerChoice {
  const { spillsOver, usable } = estimate;
  const reach = numberCaught(estimate, options.length);
  const best = options.sort((a, b) => b.worth - a.worth).slice(0, reach);
  if (!spillsOver) return choiceOf(estimate, best);
  const caughtWith = (chosen: readonly Option[]): Combatant[] =>
    friendsInTheWay(
      context,
      user,
      chosen.map(({ combatant }) => combatant),
      spillsOver,
      usable.power.isSpell ?? false,
    );
  const friends = caughtWith(best).map((combatant) => ({
    combatant,
    worth: -FRIEND_WEIGHT * worthOfHarm(context, user, estimate, combatant),
  }));
  const whole = choiceOf(estimate, [...best, ...friends]);
  if (friends.length === 0) return whole;
  const clear = choiceOf(estimate, options.filter((each) => caughtWith([each]).length === 0).slice(0, reach));
  return clear.worth >= whole.worth ? clear : whole;
}

/** The best targets for one power, or null if it would do no good. */
export function bestUse(context: FightContext, user: Combatant, estimate: PowerEstimate): PowerChoice | null {
  const { use, selfOnly } = estimate;
  const { side } = user.seat;
  if (use === 'protect' && context.fight.round > PROTECTING_ROUNDS) return null;
  if (use === 'backstab' && !isSurprised(context, side === 'party' ? 'monsters' : 'party')) return null;
  const friendly = use === 'heal' || use === 'protect' || use === 'summon';
  const others = selfOnly ? [user] : context.combatants;
  let options: Option[] | undefined;
  for (let at = 0; at < others.length; at++) {
    const combatant = others[at] as Combatant;
    const worth = (combatant.seat.side === side) === friendly ? worthTo(context, user, estimate, combatant) : 0;
    if (worth > 0) (options ??= []).push({ combatant, worth });
  }
  const choice = options ? aim(context, user, estimate, options) : null;
  if (!choice || choice.worth <= 0) return null;
  const { useChance, tags } = estimate.usable.power;
  if (useChance === undefined) {
    const share = shareStillToBuy(context, user, estimate);
    return share === 1 ? choice : { ...choice, worth: share * choice.worth };
  }
  const opens = context.fight.round === 1 && tags?.includes('opening') === true;
  return opens || context.dice.roll(100) <= useChance ? { ...choice, worth: ALWAYS_WORTH_IT } : null;
}

/** The best power to use, if any is worth more than attacking. */
export function choosePower(
  context: FightContext,
  user: Combatant,
  allowed: (estimate: PowerEstimate) => boolean,
): PowerChoice | null {
  let choice: PowerChoice | null = null;
  for (const estimate of context.rules.derived.repertoire(user.creature, context.clock).powers) {
    const option = allowed(estimate) ? bestUse(context, user, estimate) : null;
    if (!option) continue;
    const rounds = 1 + (estimate.usable.power.windUp ?? 0);
    if (option.worth / rounds > (choice?.worth ?? 0)) choice = { ...option, worth: option.worth / rounds };
  }
  if (!choice || (context.battlefield.isScreened(user) && !shoots(user.creature, context.rules))) return choice;
  const target = targetFor(context, user)?.creature;
  const { attacks } = context.rules.derived.profile(user.creature);
  const blows = target ? worthOfAttacks(context.rules, user.creature, target, attacks) : 0;
  return choice.worth > (isFoe(user.creature) ? blows : Math.min(blows, target?.hp ?? 0)) ? choice : null;
}
