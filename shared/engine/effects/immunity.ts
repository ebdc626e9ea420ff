import { type Creature, isFoe } from '../../model/campaign/creature';
import type { Effect } from '../../model/content/effect';
import type { RulesContext } from '../../rules/api/context';
import type { Ruleset } from '../../rules/api/ruleset';
import { recalled } from '../combat/recall';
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

const immunitiesOf = recalled((creature, rules: Ruleset) => {
  const sources = rules.traitsOf(creature);
  const own = valuesOf(sources, 'immune').flat();
  const natural = isFoe(creature) ? (rules.combat.naturalImmunities?.(creature) ?? []) : [];
  return { to: [...own, ...natural], unless: valuesOf(sources, 'immuneUnless').flat() };
});

export function immunityTo(
  { rules }: Pick<RulesContext, 'rules'>,
  creature: Creature,
  tags: readonly string[],
): string | undefined {
  const { to, unless } = immunitiesOf(creature, rules);
  const immunity = to.find((tag) => tags.includes(tag));
  return immunity === undefined || sharesTag(unless, tags) ? undefined : immunity;
}
