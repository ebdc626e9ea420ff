import type { Creature } from '../../model/campaign/creature';
import type { Effect } from '../../model/content/effect';
import type { RulesContext } from '../../rules/api/context';
import type { Profile } from '../../rules/api/profile';
import type { Ruleset } from '../../rules/api/ruleset';
import { conditionRule } from './conditions';
import { sharesTag } from './traits';

/** What an effect that only gives a condition counts as for immunities, beyond its own tags. */
export function kindsOf(rules: Ruleset, { condition, damage }: Effect): string[] {
  const kind = condition && damage === undefined ? conditionRule(rules, condition.name)?.kind : undefined;
  return kind === undefined ? [] : [kind];
}

/** The first of these tags that the creature is immune to. An exception opens only the immunities stated beside it. */
export function immunityOf({ immunities, traits }: Profile, tags: readonly string[]): string | undefined {
  return immunities.find((tag) => {
    if (!tags.includes(tag)) return false;
    const givers = traits.filter((source) => source.traits.immune?.includes(tag));
    return givers.length === 0 || givers.some((source) => !sharesTag(source.traits.immuneUnless, tags));
  });
}

export function immunityTo(
  { rules }: Pick<RulesContext, 'rules'>,
  creature: Creature,
  tags: readonly string[],
): string | undefined {
  return immunityOf(rules.derived.profile(creature), tags);
}
