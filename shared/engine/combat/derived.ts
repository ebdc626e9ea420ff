import type { Creature } from '../../model/campaign/creature';
import type { Profile } from '../../rules/api/profile';
import type { Ruleset } from '../../rules/api/ruleset';
import { canArmWith } from './arming';
import { helpFromPower, impactOfHit, impactOfPower } from './choices/impact';
import { repertoireOf } from './choices/power-estimate';
import { profileOf, statusOf } from './profile';
import { stridesOf } from './strides';
import { LineupSummary } from './summary';
import { surprisePhasesOf } from './surprise';

/** Adds `derived` to a ruleset. These versions compute on every call; the simulator replaces them with cached ones. */
export function withDerived(game: Omit<Ruleset, 'derived'>): Ruleset {
  const { combat, traitsOf } = game;
  const profile = (creature: Creature): Profile => profileOf(rules, creature);
  const rules: Ruleset = {
    ...game,
    derived: {
      status: (creature) => statusOf(traitsOf(creature), creature),
      profile,
      matchup: (attacker, defender, attack, situation) =>
        combat.matchup(profile(attacker), profile(defender), attack, situation),
      attackCycle: (attacker, target, routine) =>
        combat.attackCycle?.(profile(attacker), profile(target), routine) ?? [routine],
      strides: (creature) => stridesOf(rules, creature),
      hasOtherWeapon: (creature) => canArmWith(creature, !profile(creature).shoots),
      summary: (lineup) => new LineupSummary(rules, lineup),
      surprisePhases: (lineup) => surprisePhasesOf(rules, lineup),
      repertoire: (creature, clock) => repertoireOf(rules, creature, clock),
      impactOfHit: (attacker, defender, attack) => impactOfHit(rules, profile(attacker), profile(defender), attack),
      impactOfPower: (target, estimate, isFriend) => impactOfPower(rules, profile(target), estimate, isFriend),
      helpFromPower: (friend, enemy, estimate) => helpFromPower(rules, profile(friend), profile(enemy), estimate),
    },
  };
  return rules;
}
