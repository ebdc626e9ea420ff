import type { Creature } from '../../model/campaign/creature';
import type { Effect } from '../../model/content/effect';
import type { RulesContext } from '../../rules/api/context';
import type { Profile } from '../../rules/api/profile';
import type { Ruleset } from '../../rules/api/ruleset';
import { conditionRule } from './conditions';
import { sharesTag, valuesOf } from './traits';

/** What an effect that only gives a condition counts as for immunities, beyond its own tags. */
export function kindsOf(rules: Ruleset, { condition, damage }: Effect): string[] {
  const kind = condition && damage === undefined ? conditionRule(rules, condition.name)?.kind : undefined;
  return kind === undefined ? [] : [kind];
}

/** The first of these tags that the creature is immune to. */
export function immunityOf({ immunities, traits }: Profile, tags: readonly string[]): string | undefined {
  const immunity = immunities.find((tag) => tags.includes(tag));
  return immunity === undefined || sharesTag(valuesOf(traits, 'immuneUnless').flat(), tags) ? undefined : immunity;
}

export function immunityTo(
  { rules }: Pick<RulesContext, 'rules'>,
  creature: Creature,
  tags: readonly string[],
): string | undefined {
  return immunityOf(rules.derived.profile(creature), tags);
}
