import type { Creature } from '../../model/campaign/creature';
import type { Effect } from '../../model/content/effect';
import type { RulesContext } from '../../rules/api/context';
import type { Profile } from '../../rules/api/profile';
import { sharesTag, valuesOf } from './traits';

/** The kind of harm that a condition is, whatever brings it on. */
const KIND_OF_CONDITION: ReadonlyMap<string, string> = new Map(
  Object.entries({
    paralysed: 'paralysis',
    held: 'hold',
    asleep: 'sleep',
    charmed: 'charm',
    afraid: 'fear',
    trembling: 'fear',
    poisoned: 'poison',
    diseased: 'disease',
    slowed: 'slow',
    petrified: 'petrification',
    blind: 'blindness',
    'in darkness': 'darkness',
  }),
);

/** What an effect that only gives a condition counts as for immunities, beyond its own tags. */
export function kindsOf({ condition, damage }: Effect): string[] {
  const kind = condition && damage === undefined ? KIND_OF_CONDITION.get(condition.name) : undefined;
  return kind === undefined ? [] : [kind];
}

/** The first of these tags that it is immune to. */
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
