import { canArmWith } from '../../engine/combat/arming';
import { helpFromPower, impactOfHit, impactOfPower } from '../../engine/combat/choices/impact';
import { repertoireOf } from '../../engine/combat/choices/power-estimate';
import { stridesOf } from '../../engine/combat/strides';
import { LineupSummary } from '../../engine/combat/summary';
import { surprisePhasesOf } from '../../engine/combat/surprise';
import type { Creature } from '../../model/campaign/creature';
import type { Attack, Routine } from '../../model/content/monster';
import type { Situation, Strides } from '../../rules/api/battlefield';
import type { Phase } from '../../rules/api/combat';
import type { Lineup } from '../../rules/api/context';
import type { Derived, FightSummary, Impact, PowerEstimate, Repertoire } from '../../rules/api/derived';
import type { CreatureStatus, Matchup, Profile } from '../../rules/api/profile';
import type { Ruleset } from '../../rules/api/ruleset';
import type { CacheStore } from './cache-store';
import { type CreatureCache, PairCache } from './creature-cache';
import { cacheOf } from './tracked-creature';

/** A pair's list of matchups starts again once it is this long. */
const MOST_MATCHUPS = 24;

/** An answer about a whole fight, and the store's version when it was worked out. */
interface FightEntry<Answer> {
  readonly answer: Answer;
  readonly combatants: Lineup['combatants'];
  readonly version: number;
}

function pairOf(one: CreatureCache, other: CreatureCache): PairCache {
  return (one.pairs[other.index] ??= new PairCache());
}

function isSameSituation(one: Situation, other: Situation): boolean {
  return (
    one.range === other.range &&
    one.cover === other.cover &&
    one.from === other.from &&
    one.light === other.light &&
    one.isApart === other.isApart &&
    one.blow === other.blow &&
    one.target === other.target
  );
}

/** A rule may make its attack anew for each roll, as a spell does its touch, so attacks are compared by content. */
function isSameAttack(one: Attack, other: Attack): boolean {
  return one === other || (one.name === other.name && JSON.stringify(one) === JSON.stringify(other));
}

/** Takes the same steps as the table, but only once for each state that the creatures come to be in. */
class CachedDerived implements Derived {
  /** The rules, with this in place of the table's `derived`. */
  readonly rules: Ruleset;
  private lastSummary: FightEntry<FightSummary> | undefined;
  private lastSurprise: FightEntry<readonly Phase[]> | undefined;

  constructor(
    private readonly plain: Ruleset,
    private readonly store: CacheStore,
  ) {
    // Whatever asks the ruleset for traits has a whole creature, though its type promises only the state.
    this.rules = { ...plain, derived: this, traitsOf: (creature) => this.profile(creature).traits };
  }

  status(creature: Creature): CreatureStatus {
    return cacheOf(this.store, creature).status;
  }

  profile(creature: Creature): Profile {
    return cacheOf(this.store, creature).profile;
  }

  matchup(attacker: Creature, defender: Creature, attack: Attack, situation: Situation): Matchup {
    const ours = cacheOf(this.store, attacker);
    const theirs = cacheOf(this.store, defender);
    const newest = ours.pairs[theirs.index]?.matchups;
    return newest !== undefined && newest.attack === attack && newest.situation === situation
      ? newest.matchup
      : this.findMatchup(ours, theirs, attack, situation);
  }

  attackCycle(attacker: Creature, target: Creature, routine: Routine): readonly Routine[] {
    const ours = cacheOf(this.store, attacker);
    const theirs = cacheOf(this.store, target);
    const pair = pairOf(ours, theirs);
    if (pair.attackCycle?.routine !== routine) {
      const cycle = this.plain.combat.attackCycle?.(ours.profile, theirs.profile, routine) ?? [routine];
      pair.attackCycle = { routine, cycle };
    }
    return pair.attackCycle.cycle;
  }

  strides(creature: Creature): Strides {
    const { strides } = cacheOf(this.store, creature);
    let own = strides.get(creature);
    if (!own) strides.set(creature, (own = stridesOf(this.plain, creature)));
    return own;
  }

  hasOtherWeapon(creature: Creature): boolean {
    const cache = cacheOf(this.store, creature);
    return (cache.hasOtherWeapon ??= canArmWith(creature, !cache.profile.shoots));
  }

  summary(lineup: Lineup): FightSummary {
    const { combatants } = lineup;
    const { version } = this.store;
    const last = this.lastSummary;
    if (last !== undefined && last.version === version && last.combatants === combatants) return last.answer;
    return (this.lastSummary = { answer: new LineupSummary(this.rules, lineup), combatants, version }).answer;
  }

  /** The roll opens the fight, so a change after the first phase has no bearing on it. */
  surprisePhases(lineup: Lineup): readonly Phase[] {
    const { combatants, fight } = lineup;
    const { version } = this.store;
    const last = this.lastSurprise;
    if (last?.combatants === combatants && (last.version === version || fight.phase !== null)) return last.answer;
    return (this.lastSurprise = { answer: surprisePhasesOf(this.rules, lineup), combatants, version }).answer;
  }

  /** The clock matters only in that it brings back a power that has been used. */
  repertoire(creature: Creature, clock: number): Repertoire {
    const { repertoires, recharges } = cacheOf(this.store, creature);
    let recharged = 0;
    for (const time of recharges) if (time <= clock) recharged++;
    let own = repertoires.get(creature);
    if (!own) repertoires.set(creature, (own = []));
    return (own[recharged] ??= repertoireOf(this.rules, creature, clock));
  }

  impactOfHit(attacker: Creature, defender: Creature, attack: Attack): Impact {
    const ours = cacheOf(this.store, attacker);
    const theirs = cacheOf(this.store, defender);
    const known = (pairOf(ours, theirs).impacts ??= new WeakMap());
    let impact = known.get(attack);
    if (!impact) known.set(attack, (impact = impactOfHit(this.plain, ours.profile, theirs.profile, attack)));
    return impact;
  }

  impactOfPower(target: Creature, estimate: PowerEstimate, isFriend: boolean): Impact {
    const cache = cacheOf(this.store, target);
    const known = isFriend ? cache.impactsAsFriend : cache.impactsAsEnemy;
    let impact = known.get(estimate);
    if (!impact) known.set(estimate, (impact = impactOfPower(this.plain, cache.profile, estimate, isFriend)));
    return impact;
  }

  helpFromPower(friend: Creature, enemy: Creature, estimate: PowerEstimate): number {
    const ours = cacheOf(this.store, friend);
    const theirs = cacheOf(this.store, enemy);
    const known = (pairOf(ours, theirs).help ??= new WeakMap());
    let help = known.get(estimate);
    if (help === undefined)
      known.set(estimate, (help = helpFromPower(this.plain, ours.profile, theirs.profile, estimate)));
    return help;
  }

  private findMatchup(ours: CreatureCache, theirs: CreatureCache, attack: Attack, situation: Situation): Matchup {
    const pair = pairOf(ours, theirs);
    let length = 0;
    for (let entry = pair.matchups; entry !== undefined; entry = entry.earlier, length++)
      if (
        (entry.situation === situation || isSameSituation(entry.situation, situation)) &&
        isSameAttack(entry.attack, attack)
      )
        return entry.matchup;
    const matchup = this.plain.combat.matchup(ours.profile, theirs.profile, attack, situation);
    pair.matchups = { attack, situation, matchup, earlier: length < MOST_MATCHUPS ? pair.matchups : undefined };
    return matchup;
  }
}

/** The same rules, for the creatures that a store tracks. */
export function withCache(rules: Ruleset, store: CacheStore): Ruleset {
  return new CachedDerived(rules, store).rules;
}
