import { type Creature, isFoe } from '../../campaign/creature';
import { exemption, hitDiceOf } from '../../effects/apply';
import { tagsOf } from '../../effects/traits';
import { hasCondition } from '../../rules/core/conditions';
import { isCaughtOut } from '../../rules/core/surprise';
import type { Battle, Combatant, Ruleset, Stage } from '../../rules/ruleset';
import { canAct, isDead, isStanding } from '../lineup';
import { recalled, recalledOfPair } from '../recall';
import { canSee } from '../sight';
import { shoots, targetFor } from '../targets';
import { type Appraisal, repertoireOf } from './appraisal';
import { friendsInTheWay } from './areas';
import { impactOn, worthOfBlows } from './blows';
import { benefitOf } from './worth';

/* Each thing that a creature could do is given a worth in hit points, and it does the one worth most. */

export interface Choice {
  readonly appraisal: Appraisal;
  readonly targets: readonly Creature[];
  readonly worth: number;
}

interface Option {
  readonly combatant: Combatant;
  readonly worth: number;
}

/** A point on a d20, over a whole fight. */
const POINT_WORTH = 0.6;
/** Harm to a friend counts this many times as much as the same to an enemy. */
const FRIEND_WEIGHT = 2;
/** A friend is at risk from a roll of hit dice this far above its mean. */
const LUCKY_ROLL = 0.6;
const BADLY_HURT = 1 / 3;
const PROTECTING_ROUNDS = 2;
const FOREMOST = 1e6;
/** A power that does not say how many it takes catches half of the other side, and at least this many. */
const FEWEST_CAUGHT = 3;

const causeOf = ({ usable: { power }, level }: Appraisal): { name: string; level: number; isSpell: boolean } => ({
  name: power.name,
  level,
  isSpell: power.isSpell ?? false,
});

const harmTo = (
  spared: 'allies' | 'enemies',
): ReturnType<typeof recalledOfPair<ReturnType<typeof impactOn>, Stage, Appraisal>> =>
  recalledOfPair((source, target, appraisal: Appraisal, stage: Stage) => {
    const effects = appraisal.effects.filter(({ on }) => on !== 'self' && on !== spared);
    return impactOn(stage, { source, target }, effects, causeOf(appraisal));
  });
const [harmToEnemy, harmToFriend] = [harmTo('allies'), harmTo('enemies')];

/** How much it would help a friend against this enemy. */
const helpTo = recalledOfPair((target, enemy, appraisal: Appraisal, stage: Stage) => {
  const cause = { ...causeOf(appraisal), rolled: {} };
  const facing = [...tagsOf(stage.rules.traitsOf(enemy), enemy), 'melee'];
  return appraisal.effects
    .filter(({ on, condition }) => on !== 'enemies' && !(condition && hasCondition(target, condition.name)))
    .filter(
      (effect) =>
        exemption(stage, { source: null, target, effect: { ...effect, sparesFighters: false }, cause }) === null,
    )
    .reduce((sum, effect) => sum + benefitOf(stage.rules, effect, facing), 0);
});

const isUndead = recalled((creature, rules: Ruleset) => tagsOf(rules.traitsOf(creature), creature).includes('undead'));

function worthOfHarm(battle: Battle, user: Combatant, appraisal: Appraisal, { seat, creature }: Combatant): number {
  const harm = seat.side === user.seat.side ? harmToFriend : harmToEnemy;
  const { damage, share } = harm(user.creature, creature, appraisal, battle);
  return Math.min(creature.hp, damage + share * creature.hp);
}

function worthOfHelp(battle: Battle, user: Combatant, appraisal: Appraisal, friend: Combatant): number {
  const isFighting = battle.fight.round > 1 || (friend.seat.acted && friend !== user);
  if (friend.behind === true || (isFighting && appraisal.effects.some(({ sparesFighters }) => sparesFighters)))
    return 0;
  const enemy = targetFor(battle, user);
  return enemy ? POINT_WORTH * helpTo(friend.creature, enemy.creature, appraisal, battle) : 0;
}

function worthTo(battle: Battle, user: Combatant, appraisal: Appraisal, other: Combatant): number {
  const { rules } = battle;
  const { creature } = other;
  const { use } = appraisal;
  if (use === 'heal') {
    const needy = creature.hp > 0 ? creature.hp <= creature.maxHp * BADLY_HURT : hasCondition(creature, 'dying');
    const reachable = other.seat.left === null && !isDead(rules, creature);
    return needy && reachable ? Math.min(creature.maxHp - creature.hp, appraisal.healing) : 0;
  }
  if (!canAct(rules, other) || !isStanding(other)) return 0;
  if (use === 'protect') return worthOfHelp(battle, user, appraisal, other);
  if (use === 'turn') return isUndead(creature, rules) ? FOREMOST : 0;
  if (use === 'backstab') return user.behind === true ? 0 : FOREMOST;
  if (use !== 'attack' || (appraisal.reach === 1 && !canSee(rules, user.creature, creature))) return 0;
  return worthOfHarm(battle, user, appraisal, other);
}

/** Where it affects so many hit dice, the weakest use them up first. */
function choiceOf(appraisal: Appraisal, options: readonly Option[]): Choice {
  const diceOf = ({ combatant }: Option): number => hitDiceOf(combatant.creature);
  let pool = appraisal.hitDice;
  let worth = 0;
  for (const each of pool === Infinity ? options : options.toSorted((a, b) => diceOf(a) - diceOf(b)))
    if (pool === Infinity || (pool -= diceOf(each)) >= (each.worth < 0 ? -LUCKY_ROLL * appraisal.hitDice : 0))
      worth += each.worth;
  return { appraisal, targets: options.map(({ combatant }) => combatant.creature), worth };
}

/** An area goes where it does most, friends and all, or else on enemies who stand clear of them. */
function aim(battle: Battle, user: Combatant, appraisal: Appraisal, options: Option[]): Choice {
  const { spillsOver, usable } = appraisal;
  const reach = appraisal.reach ?? Math.max(FEWEST_CAUGHT, Math.ceil(options.length / 2));
  const best = options.sort((a, b) => b.worth - a.worth).slice(0, reach);
  if (!spillsOver) return choiceOf(appraisal, best);
  const caughtWith = (chosen: readonly Option[]): Combatant[] =>
    friendsInTheWay(
      battle,
      user,
      chosen.map(({ combatant }) => combatant),
      spillsOver,
      usable.power.isSpell ?? false,
    );
  const friends = caughtWith(best).map((combatant) => ({
    combatant,
    worth: -FRIEND_WEIGHT * worthOfHarm(battle, user, appraisal, combatant),
  }));
  const whole = choiceOf(appraisal, [...best, ...friends]);
  if (friends.length === 0) return whole;
  const clear = choiceOf(appraisal, options.filter((each) => caughtWith([each]).length === 0).slice(0, reach));
  return clear.worth >= whole.worth ? clear : whole;
}

/** On whom it would use one power. Null if that would do no good. */
export function bestUse(battle: Battle, user: Combatant, appraisal: Appraisal): Choice | null {
  const { use, selfOnly } = appraisal;
  const { side } = user.seat;
  if (use === 'protect' && battle.fight.round > PROTECTING_ROUNDS) return null;
  if (use === 'backstab' && !isCaughtOut(battle, side === 'party' ? 'monsters' : 'party')) return null;
  const friendly = use === 'heal' || use === 'protect';
  const others = selfOnly ? [user] : battle.combatants;
  let options: Option[] | undefined;
  for (let at = 0; at < others.length; at++) {
    const combatant = others[at] as Combatant;
    const worth = (combatant.seat.side === side) === friendly ? worthTo(battle, user, appraisal, combatant) : 0;
    if (worth > 0) (options ??= []).push({ combatant, worth });
  }
  const choice = options ? aim(battle, user, appraisal, options) : null;
  return choice && choice.worth > 0 ? choice : null;
}

/** The power that it would do better to spend its action on than an attack, if it has one. */
export function choosePower(
  battle: Battle,
  user: Combatant,
  allowed: (appraisal: Appraisal) => boolean,
): Choice | null {
  let choice: Choice | null = null;
  for (const appraisal of repertoireOf(battle, user.creature).powers) {
    const option = allowed(appraisal) ? bestUse(battle, user, appraisal) : null;
    if (!option) continue;
    const rounds = 1 + (appraisal.usable.power.windUp ?? 0);
    if (option.worth / rounds > (choice?.worth ?? 0)) choice = { ...option, worth: option.worth / rounds };
  }
  if (!choice || (user.behind && !shoots(user.creature, battle.rules))) return choice;
  const target = targetFor(battle, user)?.creature;
  const blows = target ? worthOfBlows(battle, user.creature, target) : 0;
  return choice.worth > (isFoe(user.creature) ? blows : Math.min(blows, target?.hp ?? 0)) ? choice : null;
}
