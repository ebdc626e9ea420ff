import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Effect } from '../../model/content/effect';
import type { Attack } from '../../model/content/monster';
import type { Combatant, FightContext, RulesContext } from '../../rules/api/context';
import type { Matchup } from '../../rules/api/profile';
import type { Ruleset } from '../../rules/api/ruleset';
import { isStanding } from '../combat/lineup';
import { applyEffect } from './apply';
import { hitDiceOf } from './bands';
import { hasCondition, logConditionEnded, setCondition } from './conditions';
import { endConditions } from './harm';
import { immunityTo } from './immunity';
import { sharesTag, traitsOfCondition, valuesOf } from './traits';
import { levelOf, withOwnHitPoints } from './use';

/* Where effects meet attacks: whom a creature can strike, and what follows from a hit besides its damage. */

interface Hit {
  readonly attacker: Creature;
  readonly defender: Creature;
  readonly matchup: Matchup;
  /** The d20, how many such hits this makes in the round, and the damage. */
  readonly face: number;
  readonly hits: number;
  readonly blow: number;
}

function isHighEnough({ rules }: RulesContext, { attacker, defender, matchup, face }: Hit, effect: Effect): boolean {
  const { onFace, byMargin } = effect;
  if (byMargin === undefined) return face >= (onFace ?? 0);
  return face >= Math.min(onFace ?? Infinity, rules.combat.needed(attacker, defender, matchup).face + byMargin);
}

/** Counts a blow towards an effect that needs a share of the defender's hit points. Returns whether it has that now. */
function hasTakenShare({ defender, matchup, blow }: Hit, { afterShare, name, condition }: Effect): boolean {
  if (afterShare === undefined) return true;
  if (blow <= 0 || (condition && hasCondition(defender, condition.name))) return false;
  const tally = `wounded by ${(name ?? matchup.attack.name).toLowerCase()}`.slice(0, 200);
  const points = blow + (defender.conditions.find((each) => each.name === tally)?.points ?? 0);
  setCondition(defender, { name: tally, rounds: null, points, traits: { endsWithFight: true } });
  return points >= afterShare * defender.maxHp;
}

export function applyHitEffects(context: RulesContext, hit: Hit): void {
  const { attacker, defender, matchup, hits, blow } = hit;
  // A dart that is caught delivers no poison.
  if (immunityTo(context, defender, matchup.tags)) return;
  const tableRolls = {};
  for (const effect of matchup.attack.onHit ?? []) {
    if (hits < (effect.afterHits ?? 0) || !isHighEnough(context, hit, effect) || !hasTakenShare(hit, effect)) continue;
    const rolled = effect.onRoll ? tableRolls : {};
    const cause = { name: matchup.attack.name, level: levelOf(attacker), isSpell: false, blow, rolled };
    const target = effect.on === 'self' ? attacker : defender;
    if (target.hp > 0 || !isFoe(target))
      applyEffect(context, { source: attacker, target, effect: withOwnHitPoints(effect, attacker), cause });
  }
}

/** Counts a captive's blow against its captor, and frees it once it has cut deep enough. */
export function cutAtHold(context: RulesContext, captive: Creature, holder: Creature, blow: number): void {
  const hold = captive.conditions.find(({ holderId, breaksAt }) => holderId === holder.id && breaksAt !== undefined);
  if (hold?.breaksAt === undefined) return;
  hold.cut = (hold.cut ?? 0) + blow;
  if (hold.cut < hold.breaksAt) return;
  endConditions(context, captive, (each) => each === hold);
  logConditionEnded(context, captive, hold.name, `cut free, with ${hold.cut} damage of the ${hold.breaksAt} needed`);
}

function bars(rules: Ruleset, warded: Creature, other: Creature): boolean {
  if (warded.conditions.length === 0) return false;
  const { traits, traitKeys } = rules.derived.status(warded);
  return traitKeys.has('bars') && sharesTag(valuesOf(traits, 'bars').flat(), rules.derived.profile(other).tags);
}

/** Whether a creature has been swallowed, or has a ward that this attacker cannot cross. */
export function isShielded(rules: Ruleset, attacker: Creature, defender: Creature): boolean {
  if (defender.conditions.length === 0) return false;
  if (rules.derived.status(defender).traitKeys.has('inside')) return true;
  return bars(rules, defender, attacker) && !rules.derived.profile(attacker).shoots;
}

/** Whether every ward that bars an attacker has spent its hit dice on weaker creatures. */
function isBeyondWards({ rules, fight }: RulesContext, warded: Creature, attacker: Creature): boolean {
  const isBarred = (tags: readonly string[] | undefined, creature: Creature): boolean =>
    sharesTag(tags, rules.derived.profile(creature).tags);
  return rules.traitsOf(warded).every(({ traits: { bars: tags, barsHitDice } }) => {
    if (!isBarred(tags, attacker)) return true;
    if (barsHitDice === undefined) return false;
    const pressing = Object.values(fight?.foes ?? {})
      .filter((foe) => foe.hp > 0 && fight?.seats[foe.id]?.left === null && isBarred(tags, foe))
      .sort((a, b) => hitDiceOf(a) - hitDiceOf(b));
    const ahead = pressing.slice(
      0,
      Math.max(
        0,
        pressing.findIndex(({ id }) => id === attacker.id),
      ),
    );
    return [...ahead, attacker].reduce((sum, each) => sum + Math.max(1, Math.floor(hitDiceOf(each))), 0) > barsHitDice;
  });
}

/** Whether a ward stops a blow. An attacker's own ward ends when it strikes at what that bars. */
export function meetsWard(context: RulesContext, attacker: Creature, defender: Creature, attack: Attack): boolean {
  const { rules, log } = context;
  if (attack.ranged === true) return false;
  if (bars(rules, attacker, defender))
    for (const { name } of endConditions(context, attacker, (each) => !!traitsOfCondition(rules, each).bars))
      logConditionEnded(context, attacker, name, 'having struck first');
  if (!bars(rules, defender, attacker) || isBeyondWards(context, defender, attacker)) return false;
  log?.({
    kind: 'no-effect',
    about: 'ward',
    who: attacker.name,
    did: 'cannot touch',
    what: defender.name,
    why: 'warded',
  });
  return true;
}

/** The target that a condition forces on a creature: whatever has swallowed it, or one of its own side. */
export function compelledTarget(context: FightContext, { seat, creature }: Combatant): Combatant | undefined {
  const { rules, combatants, dice } = context;
  const { traitKeys } = rules.derived.status(creature);
  if (traitKeys.has('inside')) {
    const { holderId } = creature.conditions.find((each) => traitsOfCondition(rules, each).inside) ?? {};
    return combatants.find((other) => other.creature.id === holderId && isStanding(other));
  }
  if (!traitKeys.has('turnsOnFriends')) return undefined;
  const friends = combatants.filter(
    (other) => other.seat.side === seat.side && other.creature.id !== creature.id && isStanding(other),
  );
  return friends[friends.length > 1 ? dice.roll(friends.length) - 1 : 0];
}
