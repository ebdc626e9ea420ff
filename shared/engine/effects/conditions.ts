import { perRecord } from '../../base/memo';
import type { Condition, Creature } from '../../model/campaign/creature';
import type { RulesContext } from '../../rules/api/context';
import type { ConditionRule, Ruleset } from '../../rules/api/ruleset';

export const CHARMED = 'charmed';
export const INVISIBLE = 'invisible';

type Conditions = Pick<Ruleset, 'conditions'>;

const byId = perRecord((conditions: readonly ConditionRule[]) => new Map(conditions.map((rule) => [rule.id, rule])));

/** A condition's entry in the packs. The `name` of a condition on a creature is the id of its entry. */
export function conditionRule({ conditions }: Conditions, id: string): ConditionRule | undefined {
  return byId(conditions).get(id);
}

/** The name to show for a condition. One that no pack declares is shown as it was typed. */
export function conditionName(rules: Conditions, id: string): string {
  return conditionRule(rules, id)?.name ?? id;
}

export function logConditionEnded({ rules, log }: RulesContext, { name }: Creature, id: string, why?: string): void {
  log?.({ kind: 'condition-ended', about: id, who: name, did: 'is no longer', what: conditionName(rules, id), why });
}

export function hasCondition(creature: Creature, name: string): boolean {
  return creature.conditions.some((condition) => condition.name === name);
}

/** Returns those that were removed. */
export function removeConditions(creature: Creature, matches: (condition: Condition) => boolean): Condition[] {
  const removed = creature.conditions.filter(matches);
  if (removed.length > 0) creature.conditions = creature.conditions.filter((held) => !removed.includes(held));
  return removed;
}

export function removeCondition(creature: Creature, name: string): void {
  removeConditions(creature, (held) => held.name === name);
}

export function setCondition(creature: Creature, condition: Condition): void {
  const kept = creature.conditions.filter(({ name }) => condition.stacks || name !== condition.name);
  creature.conditions = [...kept, condition];
}
