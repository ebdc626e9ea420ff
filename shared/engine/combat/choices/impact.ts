import type { Cause } from '../../../model/campaign/cause';
import type { Effect } from '../../../model/content/effect';
import type { Attack } from '../../../model/content/monster';
import type { Impact, PowerEstimate } from '../../../rules/api/derived';
import type { Profile } from '../../../rules/api/profile';
import type { Ruleset } from '../../../rules/api/ruleset';
import { canAffect } from '../../effects/apply';
import { hasCondition } from '../../effects/conditions';
import { resistedBy } from '../../effects/harm';
import { magicResistanceOf } from '../../effects/spell-defences';
import { hasTrait } from '../../effects/traits';
import { causeOf, levelOf } from '../../effects/use';
import { tagsOfAttack } from '../weapon-tags';
import { onlyBuysTime } from './stalling';
import { benefitOf, impactOf, meanOf } from './worth';

/* What one hit or one power is expected to do to one living creature. */

export function canHurt(attack: Attack, defender: Profile): boolean {
  return resistedBy(defender, { damage: 1, why: '' }, tagsOfAttack(attack)).damage > 0;
}

/** Leaves out the effects that cannot touch the target, and the conditions that it already has. */
function impactOn(rules: Ruleset, target: Profile, effects: readonly Effect[], cause: Cause, roundsSpent = 0): Impact {
  const touching = effects
    .filter((effect) => canAffect(rules, target, effect, cause))
    .map((effect) =>
      effect.condition && hasCondition(target.creature, effect.condition.name)
        ? { ...effect, condition: undefined, changesSide: false }
        : effect,
    );
  const isDisabled = hasTrait(target.traits, 'helpless') || hasTrait(target.traits, 'cannotAttack');
  return impactOf(rules, touching, cause.level, isDisabled, roundsSpent);
}

export function impactOfHit(rules: Ruleset, attacker: Profile, defender: Profile, attack: Attack): Impact {
  if (!canHurt(attack, defender)) return { damage: 0, share: 0 };
  const riders = (attack.onHit ?? []).filter(({ on }) => on !== 'self');
  const cause = { name: attack.name, level: levelOf(attacker.creature), isSpell: false, rolled: {} };
  const { damage, share } = impactOn(rules, defender, riders, cause);
  return { damage: meanOf(attack.damage, 1) + damage, share };
}

export function impactOfPower(rules: Ruleset, target: Profile, estimate: PowerEstimate, isFriend: boolean): Impact {
  const effects = estimate.effects.filter(({ on }) => on !== 'self' && on !== (isFriend ? 'enemies' : 'allies'));
  const cause = causeOf(rules, estimate.usable.power, estimate.level, 1);
  const { damage, share } = impactOn(rules, target, effects, cause, Number(onlyBuysTime(estimate)));
  const passes = cause.isSpell && !isFriend ? 1 - magicResistanceOf(rules, target.traits, cause.level) / 100 : 1;
  return { damage: damage * passes, share: share * passes };
}

export function helpFromPower(rules: Ruleset, friend: Profile, enemy: Profile, estimate: PowerEstimate): number {
  const facing = [...enemy.tags, 'melee'];
  return estimate.effects
    .filter(({ on, condition }) => on !== 'enemies' && !(condition && hasCondition(friend.creature, condition.name)))
    .filter((effect) => canAffect(rules, friend, effect, causeOf(rules, estimate.usable.power, estimate.level, 1)))
    .reduce((sum, effect) => sum + benefitOf(rules, effect, facing), 0);
}
