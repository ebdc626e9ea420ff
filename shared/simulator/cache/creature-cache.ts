import { profileOf, statusOf } from '../../engine/combat/profile';
import type { Creature } from '../../model/campaign/creature';
import type { CreatureState } from '../../model/campaign/creature-state';
import type { Attack, Routine } from '../../model/content/monster';
import type { Situation, Strides } from '../../rules/api/battlefield';
import type { Impact, PowerEstimate, Repertoire } from '../../rules/api/derived';
import type { CreatureStatus, Matchup, Profile } from '../../rules/api/profile';
import type { Ruleset } from '../../rules/api/ruleset';

/** One link in a list, from the newest to the oldest. */
export interface MatchupEntry {
  readonly attack: Attack;
  readonly situation: Situation;
  readonly matchup: Matchup;
  readonly earlier: MatchupEntry | undefined;
}

/** What is known of a creature in one state against an opponent in one state. */
export class PairCache {
  matchups: MatchupEntry | undefined = undefined;
  attackCycle: { readonly routine: Routine; readonly cycle: readonly Routine[] } | undefined = undefined;
  impacts: WeakMap<Attack, Impact> | undefined = undefined;
  help: WeakMap<PowerEstimate, number> | undefined = undefined;
}

/** What is known of every creature that is in one state. */
export class CreatureCache {
  readonly status: CreatureStatus;
  readonly profile: Profile;
  /** By the index of the opponent's cache. */
  readonly pairs: (PairCache | undefined)[] = [];
  /** What each power does to this creature, as the user's friend and as its enemy. */
  readonly impactsAsFriend = new WeakMap<PowerEstimate, Impact>();
  readonly impactsAsEnemy = new WeakMap<PowerEstimate, Impact>();
  /** A power acts on its owner, so each creature has its own. They are listed by how many of `recharges` have passed. */
  readonly repertoires = new Map<Creature, Repertoire[]>();
  /** What a creature carries slows it, so each has its own. */
  readonly strides = new Map<Creature, Strides>();
  hasOtherWeapon: boolean | undefined = undefined;

  /**
   * @param index is unique in the simulation.
   * @param state must never change.
   * @param recharges are the times at which the powers that it has used come back.
   */
  constructor(
    readonly index: number,
    rules: Ruleset,
    state: CreatureState,
    readonly recharges: readonly number[],
  ) {
    this.profile = profileOf(rules, state);
    this.status = statusOf(this.profile.traits, state);
  }
}
